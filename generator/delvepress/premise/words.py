"""The names that a premise's texts share, each drawn once."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import get_args

from delvepress import grammar
from delvepress.dice.stream import Stream
from delvepress.dice.table import Table
from delvepress.premise.choosing import Chosen
from delvepress.premise.model import anchor
from delvepress.source.plain import plain
from delvepress.source.sites import Band
from delvepress.source.situation import Person
from delvepress.source.theme import Theme
from delvepress.source.vocabulary import THRESHOLD, Need
from delvepress.text.expand import Expander
from delvepress.text.rewording import reworded

_OF_A_BAND = ("band", "member", "leader")


def band_word(name: str, band: int) -> str:
    return f"{name}-{band + 1}" if band else name


def draw_words(
    chosen: Chosen,
    theme: Theme,
    tables: Mapping[str, Table],
    stream: Stream,
    taken: set[str],
    people: list[Person],
) -> dict[str, str]:
    """`taken` are the names that earlier regions have."""

    def fresh(options: list[str]) -> str:
        return stream.pick([option for option in options if option not in taken] or options)

    idea, site, trouble = chosen.idea, chosen.site, chosen.trouble
    words = plain().words | theme.words
    if site:
        words |= {"place": grammar.the(grammar.common(site.name))} | site.words
        told = set(re.findall(r"\w+", trouble.about.lower())) if trouble and not trouble.open else set()
        for key, options in site.choices.items():
            words[key] = idea.take(options) or stream.pick([it for it in options if it in told] or options)
    elif idea.places:
        words["place"] = grammar.the(grammar.common(idea.places[0]))
    words["site-name"] = idea.name or (fresh(site.names) if site and site.names else words["place"].title())
    for number, band in enumerate(chosen.bands):
        own = {
            "band": grammar.definite(grammar.common(band.name)),
            "member": band.ranks[0].name,
            **band.words,
        }
        if band.leader:
            own["leader"] = fresh(band.leader.names or [band.leader.name or "<person>"])
        words |= {band_word(key, number): text for key, text in own.items()}
    if trouble:
        words |= {person.id: person.name for person in trouble.people} | trouble.names
    words |= {person.id: person.name for person in people}
    expand = Expander(tables, stream, names=words, avoid=taken)
    return {key: expand.phrase(f"<{key}>") if "<" in text else text for key, text in words.items()}


def with_own_names(chosen: Chosen, words: Mapping[str, str]) -> Chosen:
    """Its texts with the drawn words put in, and each room that they speak of called by its anchor.

    An author's tables can then have any names without changing what our texts mean.
    """
    rooms = {name: f"<{anchor(name)}>" for name in (*get_args(Need), "entrance", THRESHOLD)}
    rooms |= {room.id: f"<{anchor(room.id)}>" for room in (chosen.trouble.rooms if chosen.trouble else ())}
    return replace(
        chosen,
        site=reworded(chosen.site, words),
        bands=[
            reworded(band, {**words, **rooms, **_of(band, n, words)}) for n, band in enumerate(chosen.bands)
        ],
        trouble=reworded(chosen.trouble, {**words, **rooms}),
    )


def _of(band: Band, number: int, words: Mapping[str, str]) -> dict[str, str]:
    own = {key: words.get(band_word(key, number), band.name) for key in _OF_A_BAND}
    return own | {need: f"<{anchor(need, number)}>" for need in get_args(Need)}
