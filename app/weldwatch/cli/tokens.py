"""The commands that say who may use the page and its API."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Option, Typer

from weldwatch.cli.options import CellOption

app = Typer(help="Make and remove tokens for the page and its API.", no_args_is_help=True, rich_markup_mode=None)


@app.command()
def add(
    name: str,
    role: Annotated[Literal["viewer", "operator", "engineer"], Option(case_sensitive=False)] = "viewer",
    config: CellOption = Path("config.yaml"),
) -> None:
    """Print a new token. It cannot be shown again."""
    from weldwatch.config.source import Source
    from weldwatch.web.tokens import add_token

    print(add_token(Source(config).path, name, role))


@app.command()
def remove(name: str, config: CellOption = Path("config.yaml")) -> None:
    """Withdraw a token, at once."""
    from weldwatch.config.source import Source
    from weldwatch.web.tokens import remove_token

    remove_token(Source(config).path, name)


@app.command("list")
def list_all(config: CellOption = Path("config.yaml")) -> None:
    """Show who has a token."""
    from weldwatch.config.source import Source
    from weldwatch.web.tokens import read_tokens

    for holder in read_tokens(Source(config).path).holders:
        print(f"{holder.role:<9} {holder.name}")
