"""Being a service: one instance for each cell, and systemd's watchdog."""

import fcntl
import os
import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from weldwatch.domain.errors import ConfigError


@contextmanager
def sole_user_of(*folders: Path) -> Iterator[None]:
    """The lock is on each folder itself, so a crash leaves nothing behind."""
    with ExitStack() as stack:
        for folder in dict.fromkeys(folder.resolve() for folder in folders):
            folder.mkdir(parents=True, exist_ok=True)
            stack.callback(os.close, handle := os.open(folder, os.O_RDONLY))
            try:
                fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError as error:
                raise ConfigError(
                    f"Another weldwatch is already running on {folder}.",
                    "Stop it first: Ctrl-C in its terminal, or `systemctl stop weldwatch`.",
                ) from error
        yield


def tell_systemd(state: str) -> None:
    """Does nothing unless systemd started this process."""
    if address := os.environ.get("NOTIFY_SOCKET"):
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as notifier, suppress(OSError):
            notifier.sendto(state.encode(), socket.MSG_DONTWAIT, "\0" + address[1:] if address[0] == "@" else address)
