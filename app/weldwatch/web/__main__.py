"""The line starts this, and gives it the number of the socket between them."""

import signal
import sys

# A service manager signals both processes. The desk ends when the line tells it to, or has gone.
for number in (signal.SIGINT, signal.SIGTERM, signal.SIGTTOU):
    signal.signal(number, signal.SIG_IGN)

from weldwatch.web.desk import serve_line  # noqa: E402

serve_line(int(sys.argv[1]))
