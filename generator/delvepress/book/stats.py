"""A creature's numbers as a line or a block, and what a book says of its game."""

import re

from markupsafe import Markup, escape

from delvepress import grammar
from delvepress.adventure.model import Adventure, Region
from delvepress.adventure.stat_lines import BLANK, as_markdown, stat_block, stat_line
from delvepress.adventure.story import Creature
from delvepress.adventure.tables import PrintedTable
from delvepress.locales import phrase
from delvepress.problems import Report

_BESIDE_A_NUMBER = re.compile(r"(?<=\w) (?=\{)|(?<=\}) (?=\w)")
"""The space in `AC {AC}` or `{HP} HP`, at which a line must not break."""


class Stats:
    def __init__(self, adventure: Adventure, report: Report) -> None:
        self._template, self._forms = adventure.stats, adventure.forms
        if self._forms:
            parts = [_BESIDE_A_NUMBER.sub("\u00a0", part) for part in self._forms.line]
            self._forms = self._forms.model_copy(update={"line": parts})
        self._by_region = {
            region.id: {creature.name.casefold(): creature for creature in region.creatures}
            for region in adventure.regions
        }
        self._anywhere = {name: one for named in self._by_region.values() for name, one in named.items()}
        known = {key.casefold() for creature in self._anywhere.values() for key in creature.stats}
        for blank in BLANK.findall(self._template):
            if known and blank.strip().casefold() not in known | {"name", "wants", "special"}:
                hint = f"They have: {', '.join(sorted(known))}."
                report.warn(f"no creature has the stat {{{blank}}}", ("stats",), hint)

    def creature(self, name: str, region: Region) -> Creature | None:
        return self._by_region[region.id].get(name.casefold()) or self._anywhere.get(name.casefold())

    def line(self, creature: Creature) -> Markup:
        name, wants, special = creature.name, creature.wants, creature.special
        line = stat_line(
            self._template, creature.stats, name=name, wants=wants, special=special, forms=self._forms
        )
        return escape(
            phrase("game-ranked", rank=creature.rank, stats=line) if line and creature.rank else line
        )

    def block(self, creature: Creature) -> list[list[str]]:
        """Rows of cells in Markdown, or none if the line says it all."""
        return stat_block(self._template, creature.stats, self._forms)

    def in_rows(self, table: PrintedTable, region: Region) -> PrintedTable:
        """A copy in which each row that brings a creature ends with its stat line."""
        rows = dict(table.rows)
        for roll, name in table.creatures.items():
            creature = self.creature(name, region)
            if rows.get(roll) and creature and (line := self.line(creature).unescape()):
                rows[roll] = [*rows[roll][:-1], f"{rows[roll][-1]} *{as_markdown(line)}*"]
        return table.model_copy(update={"rows": rows})


def played_with(adventure: Adventure) -> str:
    """The game and the party, as a cover says them."""
    party, title = adventure.party, adventure.forms.title if adventure.forms else ""
    key = "game-party-of-level" if party and party.level else "game-party"
    who = grammar.spelt(key, party.size, level=party.level) if party else ""
    return phrase("game-for-party", game=title, party=who) if title and who else grammar.capital(who) or title


def game_credits(adventure: Adventure) -> list[str]:
    """What the game's file asks for, and the attribution that the SRD's licence requires."""
    forms = adventure.forms
    from_srd = any(creature.source == "srd" for region in adventure.regions for creature in region.creatures)
    lines = [
        forms.credit if forms else "",
        phrase("game-credit-srd") if from_srd or (forms and forms.srd) else "",
    ]
    return [line for line in lines if line]
