global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files:
  - recording.yml
  - alerts.yml

# One entry for each cell. docs/monitoring.md shows one on another machine.
scrape_configs:
  - job_name: this-cell
    static_configs:
      - targets: ["{address}"]
        labels:
          # The rules and dashboards find cells by this job.
          job: weldwatch
          # Each cell's own name: any text without a backtick.
          cell: {cell}
          # Where the dashboard's link leads.
          page: http://{address}/
