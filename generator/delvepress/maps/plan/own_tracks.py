"""The lines that a region's own rails take on one level, and what stands on them."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from delvepress.adventure.exits import far_end
from delvepress.adventure.places import Link
from delvepress.adventure.runs import Run
from delvepress.maps.pen import Drawing, box_around, middle_of
from delvepress.maps.plan.fittings import Fitting
from delvepress.maps.plan.run_legs import from_the_threshold, links_along, squares_between, way_outside
from delvepress.maps.plan.scene import Chamber, RunLabel
from delvepress.maps.storeys import Storey
from delvepress.maps.symbols.ways import IN_THE_FLOOR, draw_symbol

Track = tuple[list[str], list[list[complex]]]
"""Its rooms, and the squares from each to the next. Outside is the place with no name."""


def own_tracks(storey: Storey, chambers: Mapping[str, Chamber], runs: list[Run]) -> Iterator[Track]:
    """A line breaks at a stair, and no tunnel has two."""
    laid: set[frozenset[str]] = set()
    for run in runs:
        walk: list[str] = []
        legs: list[list[complex]] = []
        for one, other, squares in _stretches(storey, chambers, run):
            if frozenset((one, other)) in laid:
                continue
            if walk[-1:] != [one]:
                yield from [(walk, legs)] if legs else []
                walk, legs = [one], []
            laid.add(frozenset((one, other)))
            walk, legs = [*walk, other], [*legs, squares]
        yield from [(walk, legs)] if legs else []


def _stretches(
    storey: Storey, chambers: Mapping[str, Chamber], run: Run
) -> Iterator[tuple[str, str, list[complex]]]:
    def way_out(name: str) -> list[complex]:
        way = way_outside(storey, name, (*IN_THE_FLOOR, "crawl")) if name in chambers else []
        return way and from_the_threshold(way, chambers, name)

    if run.rooms and run.start and (way := way_out(run.rooms[0])):
        yield "", run.rooms[0], way[::-1]
    for start, end in pairwise(run.rooms):
        here, links = start, list[Link]()
        for link in links_along(storey, run, start, end) if {start, end} <= chambers.keys() else ():
            here, links = far_end(link, here), [*links, link]
            if here in chambers:
                way = from_the_threshold(squares_between(storey, start, links), chambers, start)
                yield start, here, from_the_threshold(way[::-1], chambers, here)[::-1]
                start, links = here, []
    if run.rooms and run.end and (way := way_out(run.rooms[-1])):
        yield run.rooms[-1], "", way


def on_the_tracks(
    storey: Storey, chambers: Mapping[str, Chamber], runs: list[Run], run_labels: list[RunLabel]
) -> Iterator[Fitting]:
    for run in runs:
        railed = [chambers[name] for name in run.rooms if name in chambers and chambers[name].rails]
        if run.name and railed:
            run_labels.append(RunLabel(run.name, [at for at, _ in railed[-1].rails[::2]], 0.3))
        for part, chamber in ((it, room) for it in run.parts for room in railed if room.room.id == it.room):
            at, along = _plainest(chamber)
            drawing = Drawing()
            draw_symbol(drawing.pen(at, along), part.kind)
            chamber.keep_clear.append(box_around(at, 1.7, 1.5))
            run_labels.append(RunLabel(part.name or storey.words(part.kind).lower(), [at], 0.8))
            yield box_around(at, 2, 2), drawing


def _plainest(chamber: Chamber) -> tuple[complex, complex]:
    """Towards the middle, on straight track and clear of the points."""
    middle = middle_of(chamber.box)
    has_turntable = "turntable" in chamber.built_in

    def dislike(spot: tuple[complex, complex]) -> float:
        at, along = spot
        askew = sum(abs(((other - at) / along).imag) for other, _ in chamber.rails if abs(other - at) < 1.2)
        return abs(at - middle) + 2 * askew + 9 * (has_turntable and abs(at - middle) < 1.4)

    return min(chamber.rails, key=dislike)
