apiVersion: 1
datasources:
  - name: Prometheus
    uid: weldwatch-prometheus
    type: prometheus
    access: proxy
    url: http://127.0.0.1:9090
    isDefault: true
    jsonData:
      # The same as scrape_interval in prometheus.yml: Grafana works out the windows of its rates from it.
      timeInterval: 15s
