"""Carries rails and running water on to the rooms that the key sends them to."""

from delvepress.adventure.mentions import REFERENCE
from delvepress.adventure.model import Region
from delvepress.source.vocabulary import Mark
from delvepress.writing.sightings import cue

_RUNS: dict[str, Mark] = {"mine": "rails", "sewer": "channel"}
_HAS_ITS_OWN = {"water", "stream", "chasm"}


def carry_runs(region: Region) -> None:
    """The map joins up the rooms that have the mark."""
    mark = _RUNS.get(region.motif) if region.form == "dug" else None
    if mark is None:
        return
    rooms = {room.id: room for room in region.rooms}
    for room in region.rooms:
        for detail in room.details:
            for found in cue(f"sent-by-{mark}").finditer(detail.text):
                target = REFERENCE.match(detail.text, found.end())
                far = rooms.get(target[1]) if target else None
                for end in (room, far) if far else ():
                    if not {mark, *_HAS_ITS_OWN} & set(end.marks):
                        end.marks = [*end.marks, mark]
