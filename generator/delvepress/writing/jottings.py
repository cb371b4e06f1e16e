"""Picks the lesser things of a room's first look that the referee's plan marks and names."""

import re
from collections.abc import Mapping

from delvepress import grammar
from delvepress.adventure.furniture import MANY, Furniture, Outline, Standing
from delvepress.adventure.places import Room
from delvepress.writing.sightings import Sighting, cue, lexicon, sightings

_OF_THE_PLACE = ("feature", "use", "rule", "trap", "goal", "oddity")
_SQUARES_FOR_EACH = 14
_MOST = 3


def jottings(room: Room, drawn: Mapping[str, Furniture]) -> list[Furniture]:
    """`drawn` is what the plan has already, by noun."""
    texts = [room.glance, *(one.seen for one in room.details if one.kind in _OF_THE_PLACE)]
    found: dict[str, Furniture] = {}
    for text in texts:
        others: list[Furniture] = []
        for sentence in re.split(r"(?<=[.!?])\s+", text):
            seen = sightings(sentence)
            last = others[-1:] if cue("by-the-last").search(sentence.lower()) else []
            others = [drawn[it.noun] for it in seen if it.noun in drawn] or last
            for it in (it for it in seen if it.is_bold and not _is_shown(it, room, drawn)):
                is_wanted = text is room.glance and not (found or others) and len(drawn) < 2
                if outline := _outline(it, sentence.lower(), is_wanted):
                    base = drawn.get(it.near) or next(iter(others), None)
                    key, is_on = base.mark or base.name if base else "", it.is_on and it.near in drawn
                    upon, beside = (key, "") if is_on else ("", key)
                    thing = Furniture(name=it.name, outline=outline, where=it.where, upon=upon, beside=beside)
                    thing.count = MANY if it.count == MANY and outline == "spot" and it.rests else 0
                    found.setdefault(it.noun, thing)
            if ring := _ring(grammar.plain(sentence).lower(), drawn):
                found = {ring.name: ring, **found}
    area = room.rect[2] * room.rect[3] if room.rect else 0
    return list(found.values())[: min(1 + area // _SQUARES_FOR_EACH, _MOST)]


def _is_shown(it: Sighting, room: Room, drawn: Mapping[str, Furniture]) -> bool:
    return it.noun in drawn or any(mark in room.marks for mark in lexicon().calls_for.get(it.noun, ()))


def _outline(it: Sighting, sentence: str, is_wanted: bool) -> Outline | None:
    """A thing that is not listed may be small, so it is marked only in a room with little else."""
    listed = lexicon().jotted.get(it.name) or lexicon().jotted.get(it.noun)
    if listed == "panel":
        is_out = (
            it.rests or it.is_on or it.where not in (None, "wall") or cue("off-the-walls").search(sentence)
        )
        return "spot" if is_out and not it.is_on_a_wall else "panel"
    if listed == "trail" and cue("circling").search(sentence):
        return None
    if listed:
        return "panel" if it.is_on_a_wall else listed
    if it.where in ("way", "across", "doorway"):
        return "spot"
    return ("panel" if it.is_on_a_wall else "spot" if it.rests else None) if is_wanted else None


def _ring(sentence: str, drawn: Mapping[str, Furniture]) -> Furniture | None:
    """A ring on the floor is seldom in bold, but it shows where the danger ends."""
    found = cue("floor-ring").search(sentence)
    if not found:
        return None
    before, inside = sentence[: found.start()], cue("ring-round").match(sentence[found.end() :])
    within = inside[1] if inside and inside[1] not in ("each", "each.", "it.") else before
    is_round_them = inside or cue("in-a-ring").search(before)
    base = next((drawn[it.noun] for it in sightings(within) if it.noun in drawn and is_round_them), None)
    where: Standing | None = "everywhere" if cue("wide").search(sentence) else None
    where = where or ("way" if cue("over-the-way").search(sentence) else None)
    return Furniture(name=found[0], outline="patch", where=where, upon=base.mark or base.name if base else "")
