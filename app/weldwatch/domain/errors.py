"""Errors that a user can act on."""

import errno


class WeldwatchError(Exception):
    """A cause and its remedy, shown without a traceback."""

    def __init__(self, cause: str, remedy: str) -> None:
        super().__init__(cause, remedy)
        self.cause = cause
        self.remedy = remedy

    def __str__(self) -> str:
        return f"{self.cause}\n  Remedy: {self.remedy}"


class ConfigError(WeldwatchError):
    """The config or a command's options cannot be used."""


class BundleError(WeldwatchError):
    """A bundle is missing, damaged or too new."""


class EngineError(WeldwatchError):
    """An engine cannot load, run or reproduce a model."""


class CameraError(WeldwatchError):
    """A camera cannot be opened, or has been lost."""


class DataError(WeldwatchError):
    """An image, video or label file cannot be used."""


class LinkError(WeldwatchError):
    """A port or a link to the PLC cannot be opened."""


class RecordsError(WeldwatchError):
    """The records cannot be read or written."""


class WorkerError(WeldwatchError):
    """One of the running line's threads died or hung. The process must end."""


class EndOfFootage(Exception):
    """A replay has played its last frame."""


def cannot_listen(what: str, key: str, host: str, port: int, error: OSError) -> LinkError:
    remedy = {
        errno.EADDRINUSE: f"Stop the program that has the port (`ss -ltnp` names it), or change `{key}.port`.",
        errno.EACCES: f"Ports below 1024 need CAP_NET_BIND_SERVICE: grant it, or change `{key}.port`.",
    }.get(error.errno or 0, f"Set `{key}.host` to an address of this machine.")
    why = "the port is already in use" if error.errno == errno.EADDRINUSE else error.strerror
    return LinkError(f"The {what} cannot listen on {host}:{port}: {why}.", remedy)
