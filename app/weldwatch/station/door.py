"""The page's port."""

import socket
import ssl

from weldwatch.config.keeping import HttpSettings
from weldwatch.domain.errors import ConfigError, cannot_listen


def open_door(settings: HttpSettings) -> socket.socket:
    """The line opens it itself, so that a port in use or a bad certificate stops it at the start."""
    if settings.certificate:
        try:
            # Without a password of its own, OpenSSL would ask for one on the terminal.
            ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(settings.certificate, settings.key, "")
        except OSError as error:
            raise ConfigError(
                f"The certificate {settings.certificate}, or its key, cannot be used: {error.strerror}.",
                "Under `http`, name a `certificate` and its `key` in PEM form, without a passphrase.",
            ) from error
    host, family = str(settings.host), socket.AF_INET6 if settings.host.version == 6 else socket.AF_INET
    try:
        door = socket.create_server((host, settings.port), family=family)
    except OSError as error:
        raise cannot_listen("page", "http", host, settings.port, error) from error
    door.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return door
