"""The command line. Commands parse, call and print; each imports what it needs, to keep `--help` quick."""

import logging
import os
import sys
import threading

import typer

from weldwatch.cli import augmenting, changing, history, line, models, setup, teaching, tokens
from weldwatch.domain.errors import WeldwatchError, WorkerError
from weldwatch.domain.logs import set_up_logging

app = typer.Typer(
    help="Real-time weld inspection: from melt-pool camera to PLC.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for command in (
    line.demo,
    line.run,
    setup.init,
    setup.check,
    setup.io_test,
    setup.record,
    setup.calibrate,
    history.review,
    teaching.train,
    teaching.evaluate,
    teaching.simulate,
    changing.compare,
    changing.deploy,
    changing.rollback,
    history.export,
    history.backup,
    models.inspect,
    models.build,
    models.bench,
):
    app.command()(command)
app.add_typer(augmenting.app, name="augment")
app.add_typer(tokens.app, name="token")


def main() -> None:
    """Exits with 2 for bad input, and with 1 if the running line fails."""
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    set_up_logging(as_json=False)
    log = logging.getLogger(__name__)
    code = 0
    try:
        app()
    except SystemExit as done:
        code = done.code if isinstance(done.code, int) else int(done.code is not None)
    except WeldwatchError as error:
        log.error("Error: %s", error)
        code = 1 if isinstance(error, WorkerError) else 2
    except OSError as error:
        log.error("Error: %s\n  Remedy: Check the path, its permissions and the free space.", error)
        code = 2
    if any(thread.name in ("capture", "inference", "alarm", "link") for thread in threading.enumerate()):
        # A thread that is stuck in a driver would hang the interpreter's own exit, or crash it.
        sys.stdout.flush()
        os._exit(code)
    sys.exit(code)
