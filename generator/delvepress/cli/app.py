"""The `delvepress` command."""

import atexit
import io
import os
import sys
from contextlib import suppress
from typing import Annotated

import typer

from delvepress.cli.ask import ask
from delvepress.cli.assemble import assemble
from delvepress.cli.build import build
from delvepress.cli.check import check
from delvepress.cli.common import show
from delvepress.cli.export import export
from delvepress.cli.import_table import import_table
from delvepress.cli.listing import list_
from delvepress.cli.new import new
from delvepress.cli.odds import odds
from delvepress.cli.play import play
from delvepress.cli.reroll import reroll
from delvepress.cli.roll import roll
from delvepress.cli.schema import schema
from delvepress.cli.serve import serve
from delvepress.cli.sheet import sheet
from delvepress.problems import DelvepressError, Position, Problem, UsageError

app = typer.Typer(
    add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode="markdown"
)
for command in (new, build, assemble, reroll, check, odds, play, ask, roll, sheet, export, serve):
    app.command()(command)
app.command("list")(list_)
app.command("import")(import_table)
app.command()(schema)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"delvepress {version('delvepress')}")
        raise typer.Exit


@app.callback()
def _about(
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Turn a short YAML file into an adventure location that you can print and run tonight."""


def main(arguments: list[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        # Windows pipes default to a code page that cannot hold every name.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(arguments, prog_name="delvepress")
    except DelvepressError as error:
        show(error.problems)
        sys.exit(2 if isinstance(error, UsageError) else 1)
    except OSError as error:
        show(
            [Problem(error.strerror or str(error), Position(str(error.filename)) if error.filename else None)]
        )
        sys.exit(1)


def run() -> None:
    """The command as a process of its own. If all went well, it ends without freeing its objects one by one."""
    succeeded = False

    @atexit.register  # The first to be registered is the last to be called.
    def leave() -> None:
        if succeeded:
            with suppress(OSError):
                sys.stdout.flush()
                sys.stderr.flush()
                os._exit(0)

    try:
        main()
    except SystemExit as ending:
        succeeded = not ending.code
        raise
