global:
  scrape_interval: 10s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: breakwater
    static_configs:
      - targets: ['127.0.0.1:8080']
