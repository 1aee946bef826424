# A cell that is running but idle raises none of these. Each `for` outlasts a restart, and the window
# of a rate where one bad moment could otherwise fire it.
groups:
  - name: weldwatch-alerts
    rules:
      - alert: WeldwatchCellDown
        expr: cell:weldwatch_state:code == 4
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.cell }} does not answer."
          remedy: Check the cell PC, its network and `systemctl status weldwatch`. Prometheus's Targets page shows a refused token or certificate.

      # A cell whose PLC is switched off has no recipe, which matters only if it has been welding.
      - alert: WeldwatchNotReady
        expr: >-
          cell:weldwatch_state:code == 3
          or cell:weldwatch_state:code == 2 and on (cell) cell_verdict:weldwatch_welds:sum_30m
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.cell }} cannot judge welds."
          remedy: See the cause on the cell's page or in its log. Check the camera, and that the PLC requests a known recipe.

      - alert: WeldwatchRecordsFailing
        expr: max by (cell) (weldwatch_records_failing) == 1
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.cell }} cannot write weld records, so it releases no weld."
          remedy: Free space on the disk that holds the records, and check that it is mounted and writable.

      # Only if a weld has ended since it went down: a module may be switched off with its machine.
      - alert: WeldwatchLinkDown
        expr: >-
          max by (cell, link) (max_over_time(weldwatch_link_up[5m])) == 0
          and on (cell) sum_over_time(cell:weldwatch_welds:new[4m])
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.cell }} is welding while {{ $labels.link }} is down."
          remedy: Check the I/O module's power, cable and address, then run `weldwatch io-test`.

      - alert: WeldwatchLinkFlapping
        expr: sum by (cell, link) (increase(weldwatch_link_failures_total[15m])) > 2.5
        for: 1m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.link }} of {{ $labels.cell }} keeps failing."
          remedy: Check its cable and switch port, and route the cable away from the welding leads.

      - alert: WeldwatchFramesDropped
        expr: cell:weldwatch_frames_dropped:ratio_5m > 0.01
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.cell }} drops {{ $value | humanizePercentage }} of its frames."
          remedy: If the camera drops them, check its cable, the MTU and the inter-packet delay. If the queue does, run `weldwatch bench`.

      - alert: WeldwatchLatencyNearBudget
        expr: cell:weldwatch_latency_seconds:p99_5m > 0.025
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.cell }} takes {{ $value | humanizeDuration }} at p99, of a budget of 33 ms."
          remedy: Find the slow stage on the cell's dashboard. Stop other work on the cell PC, or use a smaller network.

      - alert: WeldwatchRejectsRising
        expr: cell_verdict:weldwatch_welds:rising{verdict="nok"}
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $value | humanizePercentage }} of the welds of {{ $labels.cell }} are NOK."
          remedy: Open the rejected welds on the cell's page. Check current, gas, travel speed, fit-up and the electrode.

      - alert: WeldwatchNotInspectedRising
        expr: cell_verdict:weldwatch_welds:rising{verdict="not_inspected"}
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $value | humanizePercentage }} of the welds of {{ $labels.cell }} could not be judged."
          remedy: Find the commonest reason on the cell's dashboard, and follow that reason's remedy.

      - alert: WeldwatchDrift
        expr: cell_recipe:weldwatch_novelty:mean_15m > 0.8
        for: 20m
        labels: {severity: warning}
        annotations:
          summary: "Recipe {{ $labels.recipe }} of {{ $labels.cell }} looks less and less like its training data."
          remedy: Look for a change of material, gas, torch or view. If the change is meant, train on recent welds.

      - alert: WeldwatchGlassDirty
        expr: cell_cause:weldwatch_image_severity:mean_15m{cause=~"blocked|defocused|underexposed"} > 0.35
        for: 20m
        labels: {severity: warning}
        annotations:
          summary: "The image of {{ $labels.cell }} is getting {{ $labels.cause }}."
          remedy: Clean or change the protective glass at the next stop. If that does not help, check focus and exposure.

      - alert: WeldwatchViewChanged
        expr: cell_cause:weldwatch_image_severity:mean_15m{cause=~"moved|overexposed"} > 0.35
        for: 20m
        labels: {severity: warning}
        annotations:
          summary: "The image of {{ $labels.cell }} is {{ $labels.cause }}."
          remedy: Check the camera's mount, filter and aperture. If the change is meant, run `weldwatch calibrate`.

      - alert: WeldwatchDiskFilling
        expr: >-
          cell:weldwatch_disk_free:ratio < 0.05
          or cell:weldwatch_disk_free:ratio < 0.2 and predict_linear(cell:weldwatch_disk_free:ratio[2h], 86400) < 0
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.cell }} has {{ $value | humanizePercentage }} of its disk left."
          remedy: Find what else writes to the disk that holds the records, or lower `records.clips.quota_gb`.
