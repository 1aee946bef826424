"""The commands that make more images of a rare defect."""

import typer

app = typer.Typer(help="Make more images of a rare defect.", no_args_is_help=True, rich_markup_mode=None)
