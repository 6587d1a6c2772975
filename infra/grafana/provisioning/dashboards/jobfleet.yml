apiVersion: 1
providers:
  - name: jobfleet
    type: file
    options:
      path: /etc/grafana/dashboards
