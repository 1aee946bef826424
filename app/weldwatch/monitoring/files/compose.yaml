# Prometheus and Grafana for this cell. In this folder:
#   docker compose up -d
# Then open http://localhost:3000. Both listen on loopback alone, and Grafana is read-only, with no account.
# They share the host's network, because the cell's /metrics is on the host's loopback.
name: weldwatch-monitoring

services:
  prometheus:
    image: prom/prometheus:v3.5.0
    network_mode: host
    restart: unless-stopped
    command:
      - --config.file=/etc/prometheus/prometheus.yml
      - --web.listen-address=127.0.0.1:9090
      - --storage.tsdb.path=/prometheus
      - --storage.tsdb.retention.time=90d
      # It may share a disk with the weld records. Raise this for a plant.
      - --storage.tsdb.retention.size=2GB
    volumes:
      - ./prometheus:/etc/prometheus:ro
      - prometheus:/prometheus
    # The line comes first when the cores are busy.
    cpu_shares: 64

  grafana:
    image: grafana/grafana:11.6.14
    network_mode: host
    restart: unless-stopped
    environment:
      GF_SERVER_HTTP_ADDR: 127.0.0.1
      GF_SERVER_HTTP_PORT: "3000"
      # A web page that points its own name at loopback gets a redirect, and no data.
      GF_SERVER_DOMAIN: localhost
      GF_SERVER_ENFORCE_DOMAIN: "true"
      GF_SECURITY_DISABLE_INITIAL_ADMIN_CREATION: "true"
      GF_AUTH_DISABLE_LOGIN_FORM: "true"
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_AUTH_ANONYMOUS_ORG_ROLE: Viewer
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/weldwatch/dashboards/plant.json
      GF_PATHS_PROVISIONING: /etc/weldwatch/provisioning
      # Each of these would call grafana.com or gravatar.com.
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_ANALYTICS_CHECK_FOR_UPDATES: "false"
      GF_ANALYTICS_CHECK_FOR_PLUGIN_UPDATES: "false"
      GF_NEWS_NEWS_FEED_ENABLED: "false"
      GF_PLUGINS_PREINSTALL_DISABLED: "true"
      GF_PLUGINS_PUBLIC_KEY_RETRIEVAL_DISABLED: "true"
      GF_SECURITY_DISABLE_GRAVATAR: "true"
    volumes:
      - ./grafana:/etc/weldwatch:ro
      - grafana:/var/lib/grafana
    cpu_shares: 64

volumes:
  prometheus:
  grafana:
