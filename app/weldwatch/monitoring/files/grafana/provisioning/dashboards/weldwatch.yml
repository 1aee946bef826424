apiVersion: 1
providers:
  - name: weldwatch
    type: file
    options:
      path: /etc/weldwatch/dashboards
