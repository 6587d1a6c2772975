rule_files:
  - alerts.yml

tests:
  - name: stale sources are counted once, though two processes report them
    interval: 1m
    input_series:
      - { series: 'jobfleet_fleet_stale_sources{instance="a"}', values: 0x9 3x10 0x9 }
      - { series: 'jobfleet_fleet_stale_sources{instance="b"}', values: 0x9 3x10 0x9 }
    alert_rule_test:
      - { alertname: JobfleetSourcesStale, eval_time: 12m }
      - { alertname: JobfleetSourcesStale, eval_time: 25m }
      - alertname: JobfleetSourcesStale
        eval_time: 16m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: 3 scheduled sources have had no complete run for three intervals.
              description: '"jobfleet sources list" marks them, and "jobfleet runs" says why their runs stopped.'

  - name: a halt alerts until a later run ends otherwise
    interval: 1m
    input_series:
      - { series: "jobfleet_fleet_halted_sources", values: 2x20 0x9 }
    alert_rule_test:
      - { alertname: JobfleetSourcesHalted, eval_time: 10m }
      - { alertname: JobfleetSourcesHalted, eval_time: 25m }
      - alertname: JobfleetSourcesHalted
        eval_time: 16m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: 2 sources halted, because their rows failed validation and no repair passed.
              description: '"jobfleet runs" names the rule that each one broke.'

  - name: a run that waits for a person alerts until it goes on
    interval: 1m
    input_series:
      - { series: "jobfleet_fleet_runs_awaiting_human", values: 2x20 0x9 }
    alert_rule_test:
      - { alertname: JobfleetRunsAwaitHuman, eval_time: 10m }
      - { alertname: JobfleetRunsAwaitHuman, eval_time: 25m }
      - alertname: JobfleetRunsAwaitHuman
        eval_time: 16m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: 2 runs wait for a person.
              description: '"jobfleet runs" says what stopped each one.'

  - name: a fleet needs a worker, and no server
    interval: 1m
    input_series:
      - { series: 'jobfleet_fleet_processes{role="worker"}', values: 2x4 0x9 }
      - { series: 'jobfleet_fleet_processes{role="server"}', values: 0x14 }
    alert_rule_test:
      - { alertname: JobfleetRoleMissing, eval_time: 6m }
      - alertname: JobfleetRoleMissing
        eval_time: 9m
        exp_alerts:
          - exp_labels: { severity: critical, role: worker }
            exp_annotations:
              summary: No worker is alive.
              description: Start one, or read the log of the one that ended.

  - name: the silence of every scheduler and server alerts
    interval: 1m
    input_series:
      - { series: 'jobfleet_fleet_processes{role="worker"}', values: 1x4 stale }
    alert_rule_test:
      - { alertname: JobfleetFleetUnseen, eval_time: 4m }
      - { alertname: JobfleetFleetUnseen, eval_time: 8m }
      - alertname: JobfleetFleetUnseen
        eval_time: 11m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: Nothing reports the fleet's state, so most alerts cannot fire.
              description: Check that a scheduler runs with a metrics port, and can reach the store.

  - name: a restart does not alert, and a process that stays down does
    interval: 1m
    input_series:
      - { series: 'up{job="jobfleet",instance="a"}', values: 1 0 0 1 0x9 }
    alert_rule_test:
      - { alertname: JobfleetProcessDown, eval_time: 2m }
      - { alertname: JobfleetProcessDown, eval_time: 6m }
      - alertname: JobfleetProcessDown
        eval_time: 10m
        exp_alerts:
          - exp_labels: { severity: warning, job: jobfleet, instance: a }
            exp_annotations:
              summary: a does not answer scrapes.
              description: Read its log, and restart it.

  - name: one process that cannot reach the queue is enough
    interval: 1m
    input_series:
      - { series: 'jobfleet_dependency_up{dependency="queue",instance="a"}', values: 1x9 }
      - { series: 'jobfleet_dependency_up{dependency="queue",instance="b"}', values: 1x2 0x6 }
    alert_rule_test:
      - { alertname: JobfleetDependencyDown, eval_time: 4m }
      - alertname: JobfleetDependencyDown
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: critical, dependency: queue }
            exp_annotations:
              summary: A process cannot reach the queue.
              description: '"jobfleet doctor" names the cause and the fix.'

  - name: queued pages alert only while none is visited
    interval: 1m
    input_series:
      - { series: 'jobfleet_fleet_pages{state="queued"}', values: 5x60 }
      - { series: 'jobfleet_pages_total{outcome="done"}', values: 0+10x20 200x40 }
    alert_rule_test:
      - { alertname: JobfleetWorkStalled, eval_time: 20m }
      - alertname: JobfleetWorkStalled
        eval_time: 50m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: Pages are queued, and no worker has visited one for a while.
              description: Read the logs of the workers.

  - name: a backlog alerts once it is hours old
    interval: 1m
    input_series:
      - { series: "jobfleet_fleet_queue_age_seconds", values: 10000+60x40 }
    alert_rule_test:
      - { alertname: JobfleetBacklog, eval_time: 20m }
      - alertname: JobfleetBacklog
        eval_time: 35m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: A page has been due for over three hours.
              description: Add workers, or harvest less often if a provider's pace is the limit.

  - name: a few failures do not alert, and many do
    interval: 1m
    input_series:
      - { series: 'jobfleet_pages_total{outcome="done"}', values: 0+10x100 }
      - { series: 'jobfleet_pages_total{outcome="failed"}', values: 0+1x39 40+10x60 }
    alert_rule_test:
      - { alertname: JobfleetPagesFailing, eval_time: 39m }
      - alertname: JobfleetPagesFailing
        eval_time: 90m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: Over a quarter of all visits fail.
              description: '"jobfleet runs" gives the causes. Check the network and the proxy first.'

  - name: a breaker alerts while it keeps opening, and not when it only awaits its trials
    interval: 1m
    input_series:
      - { series: 'jobfleet_breakers{kind="model",phase="half_open"}', values: 1x60 }
      - { series: 'jobfleet_breaker_transitions_total{kind="model",to="open"}', values: 0+1x20 20x40 }
    alert_rule_test:
      - { alertname: JobfleetBreakerOpen, eval_time: 10m }
      - { alertname: JobfleetBreakerOpen, eval_time: 50m }
      - alertname: JobfleetBreakerOpen
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: warning, kind: model }
            exp_annotations:
              summary: The model breaker keeps opening.
              description: The log has the failure that opened it; see also "jobfleet doctor".
