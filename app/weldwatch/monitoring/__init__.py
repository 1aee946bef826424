"""What Prometheus and Grafana need in order to watch one cell, or a plant of them."""
