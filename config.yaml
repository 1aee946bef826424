# One weldwatch cell. As it stands, this runs the simulated cell:  weldwatch run config.yaml
# Paths are relative to this file. A key that is commented out shows its default, unless it is marked
# as an example. docs/config.md explains every key.

camera:
  type: simulator             # simulator, basler, usb, rtsp or replay
  # seed: 0
  # impairment:               # blocked, spattered, defocused, overexposed, underexposed, moved or frozen
  # impairment_strength: 1

# Examples of the other cameras. Keep one `camera` section.
# camera:
#   type: basler
#   serial: "40123456"
#   pixel_format: Mono8       # or Mono12, BayerRG8, RGB8, ...
#   exposure_us: 2000
#   gain: 0
#   fps: 30
#   sensor_roi: {x: 0, y: 0, width: 640, height: 320}
#   pfs: camera.pfs           # saved by pylon Viewer; the keys above override it
# camera: {type: usb, device: /dev/video0, width: 640, height: 480, fps: 30}
# camera: {type: rtsp, url: "rtsp://192.0.2.10/stream", fps: 30}
# camera: {type: replay, path: weld.avi, loop: false}

bundle: engines/demo          # a folder written by `weldwatch train`
# defect_bundle: engines/ec   # example: a second network, run on the same frames

# The melt pool, in pixels of the frame. Unset, it is the region that the bundle was trained on. Example:
# roi: {x: 134, y: 0, width: 371, height: 320}

# This station's ROI, arc levels and image-health reference, from `weldwatch calibrate`. Example:
# calibration: calibration/station.json

# Gives an alarm's place along the seam. Example:
# travel_speed_mm_s: 4

# Judges, but keeps READY, WELD_OK and the alarms low: for the first weeks on a line.
shadow: false

engine:
  type: openvino              # openvino (CPU) or tensorrt (NVIDIA GPU)
  precision: auto             # the fastest that passed the accuracy gate; or fp32, fp16, int8
  # threads: 0                # 0 chooses by the size of the network
  # gpu: 0

# queue_ms: 100               # frames that wait longer for the network are dropped, and counted

# The defaults of the next three sections come from the bundle. These are the demo bundle's.
arc:
  # on_level: 0.045           # mean brightness of the ROI, 0 to 1, from which a frame is lit
  # fade_level: 0.145         # below this, the arc is ending
  # confirm_ms: 100           # a shorter flash is no weld
  # pulse_ms: 100             # a pulsed arc may be dark for this long; longer counts as blind
  # out_ms: 400               # dark for this long, the weld is over

weld:
  # min_ms: 1000              # from arc-on to the end phase; a shorter weld is NOT_INSPECTED
  # start_cap_ms: 2000        # no penetration by then is NOK
  # end: fade                 # what marks the end phase: fade, downslope or time
  # time_ms: 0                # for `end: time`: from arc-on to the end phase
  # min_end_ms: 200           # an arc that stops faster than this is NOT_INSPECTED
  # end_cap_ms: 2000          # a longer end phase is NOT_INSPECTED
  # min_coverage: 0.9         # the share of the steady phase that must have been seen
  # pre_flow_ms: 1000         # the longest from WELD_ACTIVE rising to the arc
  # post_flow_ms: 500         # the longest from the arc's end to WELD_ACTIVE falling
  # signal_lag_ms: 250        # how long the arc may burn while WELD_ACTIVE is low

alarms:
  penetration:
    # threshold: 0.5          # the score from which a frame is bad
    # debounce_ms: 150        # this much evidence raises the alarm
    # drain: 0.25             # the evidence that a good frame takes away, against what a bad one adds
    # blank_ms: 400           # nothing counts this soon after arc-on
  defect:
    # threshold: 0.5
    # debounce_ms: 150
    # drain: 0.25
    # blank_ms: 400

# Part types, which the PLC chooses by number. Each takes what it leaves out from above. Example:
# recipes:
#   1: {name: 6 mm plate}
#   2:
#     name: 8 mm plate
#     bundle: engines/thick
#     roi: {x: 100, y: 0, width: 400, height: 320}
#     camera: {exposure_us: 1500, gain: 0}
#     weld: {start_cap_ms: 3000}

plc:
  modbus_server:
    host: 127.0.0.1           # for a PLC, this PC's address on the cell network
    port: 5020
    # write_from: []          # off loopback, only these addresses may write
    # inputs: []              # the coils that the PLC drives: weld_active, ack, downslope
  # allow_simulated_camera_to_drive_outputs: false
# Examples of wired signals, which can be used together. `weldwatch init` writes presets for I/O modules.
#  remote_io:
#    - host: 192.0.2.20
#      outputs: {ready: 0, heartbeat: 1, result_valid: 2, weld_ok: 3, alarm_penetration: 4, alarm_defect: 5}
#      inputs: {weld_active: 0, ack: {address: 1, inverted: true}}
#  gpio:
#    - {chip: /dev/gpiochip0, outputs: {alarm_penetration: 17}, inputs: {downslope: 27}}
#  camera_lines:
#    outputs: {alarm_defect: 2}

records:
  # folder: records
  clips:
    # quota_gb: 10            # then the oldest go, unless they are labelled or pinned; 0 writes none
    # good_every: 20          # one good weld in this many gets a clip too
    # around_s: 3             # of a weld too long for memory_mb, what is kept before and after each alarm
    # memory_mb: 200

http:                         # the page, its API and /metrics
  host: 127.0.0.1             # any other address needs tokens: `weldwatch token add`
  port: 8080
  # certificate:              # with `key`, for TLS
  # key:
  # language: en              # or zh
  # shifts: ["06:00", "14:00", "22:00"]
