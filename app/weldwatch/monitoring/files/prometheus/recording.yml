# What the dashboards and the alerts read.
groups:
  # Exact counts. increase() extrapolates, and misses a restart unless the counter is seen to fall. So each
  # evaluation notes the counters, labelled with the start time of their process, and records what has been added
  # since the last note. sum_over_time() of that is a whole number, over any range. The order of these rules matters.
  - name: weldwatch-counts
    rules:
      - record: run:weldwatch:info
        expr: count_values by (cell) ("started", process_start_time_seconds{job="weldwatch"})

      # A counter with no earlier note counts from 0, unless its cell is new to us and has long been running:
      # those welds would all fall on one moment.
      - record: cell:weldwatch:followed
        expr: >-
          group by (cell) (
            last_over_time(run:weldwatch:info[1h] offset 1ms)
            or time() - process_start_time_seconds{job="weldwatch"} < 3600
          )

      - record: run:weldwatch_welds:total
        expr: >-
          max by (cell, recipe, verdict, reason) (weldwatch_weld_reasons_total > 0)
          * on (cell) group_left (started) topk by (cell) (1, run:weldwatch:info)
      - record: cell:weldwatch_welds:new
        expr: >-
          sum without (started) (
            run:weldwatch_welds:total - last_over_time(run:weldwatch_welds:total[1h] offset 1ms)
            or run:weldwatch_welds:total and on (cell) cell:weldwatch:followed
          ) > 0

      - record: run:weldwatch_alarms:total
        expr: >-
          max by (cell, alarm) (weldwatch_alarms_total > 0)
          * on (cell) group_left (started) topk by (cell) (1, run:weldwatch:info)
      - record: cell:weldwatch_alarms:new
        expr: >-
          sum without (started) (
            run:weldwatch_alarms:total - last_over_time(run:weldwatch_alarms:total[1h] offset 1ms)
            or run:weldwatch_alarms:total and on (cell) cell:weldwatch:followed
          ) > 0

  # Each comparison with 0 drops the NaN of an idle cell.
  - name: weldwatch-cells
    rules:
      # 0 ready, 1 shadow, 2 no recipe, 3 not ready, 4 down.
      - record: cell:weldwatch_state:code
        expr: >-
          max by (cell) (
            0 * weldwatch_state{state="ready"}
            or 1 * weldwatch_state{state="shadow"}
            or 2 * weldwatch_state{state="no_recipe"}
            or 3 * weldwatch_state{state="not_ready"}
            or 4 * (1 - up{job="weldwatch"})
          )
      - record: cell:weldwatch_latency_seconds:p99_5m
        expr: histogram_quantile(0.99, sum by (cell, le) (rate(weldwatch_latency_seconds_bucket[5m]))) >= 0
      # A frame that the queue dropped had been received. One that the camera lost had not.
      - record: cell:weldwatch_frames_dropped:ratio_5m
        expr: >-
          sum by (cell) (rate(weldwatch_frames_dropped_total[5m]))
          / sum by (cell) (rate(weldwatch_frames_total[5m]) or rate(weldwatch_frames_dropped_total{cause="camera"}[5m]))
          >= 0
      - record: cell:weldwatch_disk_free:ratio
        expr: max by (cell) (weldwatch_disk_free_bytes / weldwatch_disk_size_bytes) >= 0

  - name: weldwatch-trends
    interval: 1m
    rules:
      - record: cell_verdict:weldwatch_welds:sum_30m
        expr: sum by (cell, verdict) (sum_over_time(cell:weldwatch_welds:new[30m]))
      - record: cell_verdict:weldwatch_welds:ratio_30m
        expr: >-
          cell_verdict:weldwatch_welds:sum_30m
          / on (cell) group_left sum by (cell) (cell_verdict:weldwatch_welds:sum_30m)
      - record: cell_verdict:weldwatch_welds:sum_previous_8h
        expr: sum by (cell, verdict) (sum_over_time(cell:weldwatch_welds:new[8h] offset 30m))
      # Three welds or more, and over 10% of the last half hour's; or over 2%, if that is three times the usual.
      - record: cell_verdict:weldwatch_welds:rising
        expr: >-
          cell_verdict:weldwatch_welds:ratio_30m{verdict!="ok"} > 0.02
          and cell_verdict:weldwatch_welds:sum_30m >= 3
          unless (
            cell_verdict:weldwatch_welds:ratio_30m <= 0.1
            and cell_verdict:weldwatch_welds:ratio_30m
              <= 3 * cell_verdict:weldwatch_welds:sum_previous_8h
              / on (cell) group_left sum by (cell) (cell_verdict:weldwatch_welds:sum_previous_8h)
          )
      - record: cell_recipe:weldwatch_novelty:mean_15m
        expr: >-
          sum by (cell, recipe) (rate(weldwatch_novelty_sum[15m]))
          / sum by (cell, recipe) (rate(weldwatch_novelty_count[15m])) >= 0
      - record: cell_cause:weldwatch_image_severity:mean_15m
        expr: >-
          sum by (cell, cause) (rate(weldwatch_image_severity_sum[15m]))
          / sum by (cell, cause) (rate(weldwatch_image_severity_count[15m])) >= 0
