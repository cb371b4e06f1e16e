"""A creature's numbers on one line."""

import re

from markupsafe import Markup, escape

from delvepress.adventure.model import Adventure, Region
from delvepress.adventure.story import Creature
from delvepress.problems import Report

_BLANK = re.compile(r"\{([^{}]+)\}")


class Stats:
    def __init__(self, adventure: Adventure, report: Report) -> None:
        self._template = adventure.stats.strip()
        self._by_region = {
            region.id: {creature.name.casefold(): creature for creature in region.creatures}
            for region in adventure.regions
        }
        self._anywhere = {name: one for named in self._by_region.values() for name, one in named.items()}
        known = {key.casefold() for creature in self._anywhere.values() for key in creature.stats}
        for blank in _BLANK.findall(self._template):
            if known and blank.strip().casefold() not in known | {"name", "wants", "special"}:
                hint = f"They have: {', '.join(sorted(known))}."
                report.warn(f"no creature has the stat {{{blank}}}", ("stats",), hint)

    def creature(self, name: str, region: Region) -> Creature | None:
        return self._by_region[region.id].get(name.casefold()) or self._anywhere.get(name.casefold())

    def line(self, creature: Creature) -> Markup:
        """Nothing under `stats: none`; a dash for a stat that the template names and the creature lacks."""
        if self._template.lower() == "none" or not creature.stats:
            return Markup()
        if not self._template:
            return Markup(" · ").join(escape(f"{key}\u00a0{value}") for key, value in creature.stats.items())
        values = {"name": creature.name, "wants": creature.wants, "special": creature.special}
        values |= {key.casefold(): value for key, value in creature.stats.items()}
        return escape(_BLANK.sub(lambda blank: values.get(blank[1].strip().casefold(), "–"), self._template))
