global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files:
  - alerts.yml

scrape_configs:
  - job_name: jobfleet
    # Docker answers a service's name with the address of each of its containers, so new workers are found.
    dns_sd_configs:
      - names: [scheduler, worker, server]
        type: A
        port: 9464
        refresh_interval: 10s
    relabel_configs:
      - source_labels: [__meta_dns_name]
        target_label: service
