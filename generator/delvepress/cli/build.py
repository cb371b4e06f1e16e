"""`delvepress build`."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from delvepress.cli.common import (
    About,
    File,
    Game,
    Levels,
    PartyLevel,
    PartySize,
    Request,
    Rolls,
    Rooms,
    Seed,
    System,
    Theme,
    say,
    show,
)
from delvepress.problems import UsageError
from delvepress.seeds import file_word, parse_seeds


def _flag(panel: str, text: str, *names: str) -> Any:
    return typer.Option(*names, help=text, rich_help_panel=panel)


def build(
    file: File = None,
    out: Annotated[Path, typer.Option("--out", "-o", help="The folder to write into.")] = Path("build"),
    formats: Annotated[str, typer.Option("--format", help="pdf, html or both.")] = "pdf,html",
    strict: Annotated[bool, typer.Option("--strict", help="Fail on any warning.")] = False,
    edition: Annotated[
        str,
        _flag("Book", "referee, players, kit, onepage, pamphlet, cards, sheets; or several, with commas."),
    ] = "referee",
    paper: Annotated[
        str | None, _flag("Book", "The finished page: a5, half-letter, 6x9, a4 or letter.")
    ] = None,
    style: Annotated[str | None, _flag("Book", "classic, zine or plain.")] = None,
    large_print: Annotated[bool, _flag("Book", "Set nothing under 12 pt.", "--large-print")] = False,
    impose: Annotated[str | None, _flag("Printing", "booklet (to staple) or zine (one sheet).")] = None,
    flip: Annotated[str, _flag("Printing", "The edge that your printer flips on: short or long.")] = "short",
    manual_duplex: Annotated[
        bool, _flag("Printing", "Fronts and backs as two files.", "--manual-duplex")
    ] = False,
    signature: Annotated[int | None, _flag("Printing", "Pages to each folded set, such as 16.")] = None,
    creep: Annotated[float, _flag("Printing", "The thickness of a sheet in mm; 0 for no creep.")] = 0.1,
    separate_cover: Annotated[
        bool, _flag("Printing", "The booklet's cover on a sheet of its own.", "--separate-cover")
    ] = False,
    printer: Annotated[
        str | None, _flag("Print shop", "The files for drivethru, lulu or mixam, or for your own preset.")
    ] = None,
    press: Annotated[
        bool, _flag("Print shop", "For any shop: bleed, cover and preflight.", "--press")
    ] = False,
    binding: Annotated[
        str | None, _flag("Print shop", "stapled or glued. The page count chooses if you do not.")
    ] = None,
    stock: Annotated[
        str | None, _flag("Print shop", "The shop's paper, or one leaf's thickness in mm.")
    ] = None,
    greyscale: Annotated[
        bool, _flag("Print shop", "The inside pages in black ink only.", "--greyscale", "--grayscale")
    ] = False,
    about: About = None,
    seed: Seed = None,
    seeds: Annotated[str | None, _flag("Rolling", "One book for each seed: 1-50, or 3,8,owl.")] = None,
    rooms: Rooms = None,
    levels: Levels = None,
    system: System = None,
    theme: Theme = None,
    rolls: Rolls = None,
    game: Game = None,
    party_level: PartyLevel = None,
    party_size: PartySize = None,
) -> None:
    """Print a definition or a saved adventure as PDF and HTML."""
    # Nothing here multiplies matrices, and numpy's idle threads would spin on the other core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if seed is not None and seeds is not None:
        raise UsageError("--seed and --seeds cannot both be given", "Put all the seeds in --seeds.")
    options = {
        **{
            "formats": formats,
            "strict": strict,
            "paper": paper,
            "style": style,
            "large_print": large_print or None,
        },
        **{"impose": impose, "flip": flip, "manual_duplex": manual_duplex, "signature": signature},
        **{"creep": creep, "press": press, "separate_cover": separate_cover},
        **{"printer": printer, "binding": binding, "stock": stock, "greyscale": greyscale},
    }
    request = Request(file, seed, rooms, levels, system, theme, rolls, game, party_level, party_size, about)
    if "," in (game or ""):
        _build_for_each_game(request, out, edition, seeds, options)
    elif seeds is None and "," not in edition:
        with _no_tidying_up():
            _build_one(request, out, edition.strip(), options)
    else:
        _build_several(request, out, edition, seeds, options)


def _build_one(request: Request, out: Path, edition: str, options: dict[str, Any]) -> None:
    from delvepress import api
    from delvepress.cli.aside import work_aside

    def load_the_press() -> Iterator[object]:
        from delvepress.book.build import warm_up

        return warm_up(pdf="pdf" in options["formats"].lower())

    result = api.build(work_aside(request.adventure, load_the_press), out, edition=edition, **options)
    show([*result.warnings, *result.advice])
    for note in result.notes:
        say(note)
    print(*result.files, sep="\n")


def _editions(typed: str) -> tuple[str, ...]:
    from delvepress.book.editions import EDITIONS
    from delvepress.book.options import names_in, require

    editions = names_in(typed) or ("",)
    for name in editions:
        require("edition", name, EDITIONS)
    return editions


def _build_for_each_game(
    request: Request, out: Path, edition: str, seeds: str | None, options: dict[str, Any]
) -> None:
    """The same rooms in each, so all take one seed."""
    from delvepress.cli.batch import Job, run_all

    editions, games = (
        _editions(edition),
        dict.fromkeys(filter(None, map(str.strip, (request.game or "").split(",")))),
    )
    if not games:
        raise UsageError("--game names no game", "Such as 5e,cairn.")
    loaded = [replace(request, game=game).load() for game in games][-1]
    if seeds is None and loaded.seed is None:
        request = replace(request, seed=replace(request, game=next(iter(games))).adventure().seed)
    named = {f"-{word}": one for word, one in parse_seeds(seeds).items()} if seeds else {"": request.seed}
    run_all(
        [
            Job(
                replace(request, seed=seed, game=game),
                out,
                {
                    **options,
                    "edition": name,
                    "name": f"{loaded.stem}{word}-{file_word(game.removesuffix('.yaml'))}",
                },
            )
            for word, seed in named.items()
            for game in games
            for name in editions
        ]
    )


def _build_several(
    request: Request, out: Path, edition: str, seeds: str | None, options: dict[str, Any]
) -> None:
    from delvepress.cli.batch import Job, run_all

    editions = _editions(edition)
    if seeds is None:
        adventure = request.adventure()
        run_all([Job(adventure, out, {**options, "edition": name}) for name in editions])
    else:
        named = parse_seeds(seeds)
        stem = replace(request, seed=next(iter(named.values()))).load().stem
        run_all(
            [
                Job(replace(request, seed=one), out, {**options, "edition": name, "name": f"{stem}-{word}"})
                for word, one in named.items()
                for name in editions
            ]
        )


@contextmanager
def _no_tidying_up() -> Iterator[None]:
    """The process is about to end, so searching its millions of objects for garbage is time wasted."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
