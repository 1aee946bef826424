"""weldwatch beside what a user would pick instead."""

import weldwatch  # noqa: F401  It switches off the runtimes' usage reports, in the peers' processes too.
