"""`delvepress serve`."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from delvepress.cli.common import File, say
from delvepress.problems import DelvepressError, Position, Problem


def serve(
    file: File = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="If left out, the first free one from 8420.")
    ] = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open a browser.")] = False,
) -> None:
    """Open the studio in a browser: roll, reroll and edit rooms, see the pages, and download them."""
    import signal
    import threading
    import webbrowser

    from delvepress.studio.server import address_of, studio

    if file and not file.is_file():
        hint = "Check how it is spelt, or leave it out to roll something new."
        raise DelvepressError([Problem("there is no such file", Position(str(file)), hint)])
    file = file and file.resolve()
    folder = file.parent if file else Path.cwd()
    with suppress(KeyboardInterrupt), studio(folder, file, port) as server:
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        print(address_of(server), flush=True)
        say(f"The studio is open at that address, and keeps its files in {folder}. Ctrl-C stops it.")
        if not no_open:
            # A browser that runs in the terminal would not return until it was closed.
            threading.Thread(target=webbrowser.open, args=(address_of(server),), daemon=True).start()
        server.serve_forever()
