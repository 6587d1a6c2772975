groups:
  - name: jobfleet
    # Several processes report each jobfleet_fleet_ gauge alike, so rules take its max and never its sum.
    rules:
      - alert: JobfleetSourcesStale
        expr: max(jobfleet_fleet_stale_sources) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $value }} scheduled sources have had no complete run for three intervals."
          description: '"jobfleet sources list" marks them, and "jobfleet runs" says why their runs stopped.'

      - alert: JobfleetSourcesHalted
        expr: max(jobfleet_fleet_halted_sources) > 0
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: "{{ $value }} sources halted, because their rows failed validation and no repair passed."
          description: '"jobfleet runs" names the rule that each one broke.'

      - alert: JobfleetRunsAwaitHuman
        expr: max(jobfleet_fleet_runs_awaiting_human) > 0
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: "{{ $value }} runs wait for a person."
          description: '"jobfleet runs" says what stopped each one.'

      - alert: JobfleetRoleMissing
        expr: max by (role) (jobfleet_fleet_processes{role=~"scheduler|worker"}) == 0
        for: 3m
        labels: { severity: critical }
        annotations:
          summary: No {{ $labels.role }} is alive.
          description: Start one, or read the log of the one that ended.

      - alert: JobfleetFleetUnseen
        expr: absent(jobfleet_fleet_processes)
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: Nothing reports the fleet's state, so most alerts cannot fire.
          description: Check that a scheduler runs with a metrics port, and can reach the store.

      - alert: JobfleetProcessDown
        expr: up{job="jobfleet"} == 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} does not answer scrapes."
          description: Read its log, and restart it.

      - alert: JobfleetDependencyDown
        expr: min by (dependency) (jobfleet_dependency_up) == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: A process cannot reach the {{ $labels.dependency }}.
          description: '"jobfleet doctor" names the cause and the fix.'

      - alert: JobfleetWorkStalled
        expr: max(jobfleet_fleet_pages{state="queued"}) > 0 unless sum(rate(jobfleet_pages_total[10m])) > 0
        for: 15m
        labels: { severity: critical }
        annotations:
          summary: Pages are queued, and no worker has visited one for a while.
          description: Read the logs of the workers.

      - alert: JobfleetBacklog
        expr: max(jobfleet_fleet_queue_age_seconds) > 3 * 3600
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: A page has been due for over three hours.
          description: Add workers, or harvest less often if a provider's pace is the limit.

      - alert: JobfleetPagesFailing
        expr: |
          sum(rate(jobfleet_pages_total{outcome=~"failed|retried"}[15m]))
          / sum(rate(jobfleet_pages_total{outcome!="postponed"}[15m])) > 0.25
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: Over a quarter of all visits fail.
          description: '"jobfleet runs" gives the causes. Check the network and the proxy first.'

      - alert: JobfleetBreakerOpen
        expr: |
          sum by (kind) (jobfleet_breakers{phase!="closed"}) > 0
          and on (kind) sum by (kind) (increase(jobfleet_breaker_transitions_total{to="open"}[15m])) > 0
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: The {{ $labels.kind }} breaker keeps opening.
          description: The log has the failure that opened it; see also "jobfleet doctor".
