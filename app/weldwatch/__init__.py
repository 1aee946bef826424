"""Real-time weld inspection.

Importing the package switches off its dependencies' usage reports, for this process only. It has to
happen here, because they start reporting as they are imported.
"""

import os
import sys

from weldwatch.domain.limits import MOST_PIXELS

# OpenVINO and NNCF fall back to a silent stub when this module cannot be imported. Their own opt-out
# is a file in the user's home.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

# OpenCV reads this as it loads, and then refuses a larger image by its header.
os.environ["OPENCV_IO_MAX_IMAGE_PIXELS"] = str(MOST_PIXELS)
