"""The desk's threads: one hears the line, one writes clips and one serves the page."""

import os
import socket
import threading
from multiprocessing.connection import Connection
from pathlib import Path

import cv2

from weldwatch.config.schema import Config
from weldwatch.domain.logs import set_up_logging
from weldwatch.records.clips import Clips
from weldwatch.station.messages import Welcome
from weldwatch.web.clipper import Clipper
from weldwatch.web.context import Context
from weldwatch.web.live import Live
from weldwatch.web.scrapes import Scrapes


def serve_line(handle: int) -> None:
    channel = socket.socket(fileno=handle)
    try:
        channel.sendall(b".")
        doors = socket.recv_fds(channel, 1, 1)[1]
        line = Connection(channel.detach())
        welcome: Welcome = line.recv()
        set_up_logging(welcome.json_logs)
        cv2.setNumThreads(1)
        threading.excepthook = _die
        config = welcome.config
        clips, live, scrapes = Clips(config.records.folder), Live(), Scrapes(lambda: line.send_bytes(b"?"))
        clipper = Clipper(config.records, clips)
        for door in doors:
            context = Context(config, welcome.path, clips, live, scrapes)
            threading.Thread(target=serve_page, args=(context, socket.socket(fileno=door)), daemon=True).start()
        while (batch := line.recv()) is not None:
            live.hear(batch)
            for news in batch.news:
                clipper.hear(news)
            if batch.metrics is not None:
                scrapes.answer(batch.metrics)
        clipper.finish()
    except (EOFError, OSError):
        pass  # The line was killed, perhaps in the middle of a message. Its successor needs the port now.
    os._exit(0)


def serve_records(config: Config, path: Path, door: socket.socket) -> None:
    """The page without a line, until Ctrl-C."""
    serve_page(Context(config, path, Clips(config.records.folder), None, None), door)


def serve_page(context: Context, door: socket.socket) -> None:
    import uvicorn

    from weldwatch.web.app import make_app

    http = context.config.http
    settings = uvicorn.Config(
        make_app(context),
        ssl_certfile=http.certificate,
        ssl_keyfile=http.key,
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        lifespan="off",
        ws="none",
        timeout_graceful_shutdown=1,
    )
    uvicorn.Server(settings).run([door])


def _die(failure: threading.ExceptHookArgs) -> None:
    """The line starts a new desk."""
    threading.__excepthook__(failure)
    os._exit(1)
