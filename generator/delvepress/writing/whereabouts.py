"""Says where in a room a thing is: worn, in use or in plain sight more often than hidden."""

import re
from dataclasses import dataclass, field

from delvepress import grammar
from delvepress.locales import phrase
from delvepress.source.entries import Thing
from delvepress.writing.prose import SharedProse

_FORTUNE = re.compile(r"\b(?:rich|princely)\b")
"""Nobody leaves that much lying about."""
_SHOWING = ("surface", "shelving", "container", "post")


@dataclass
class Whereabouts:
    """What one room offers. Each spot is used once."""

    hiding: list[str] = field(default_factory=list)
    props: dict[str, str] = field(default_factory=dict)
    bearer: str = ""
    """Someone here who could be carrying it."""

    def of(self, prose: SharedProse, thing: Thing | None) -> str:
        if thing and thing.used:
            return prose.expand.phrase(thing.used)
        is_small = not (thing and thing.bulky)
        if self.bearer and is_small and ((thing and thing.worn) or prose.stream.chance(1, 2)):
            bearer, self.bearer = self.bearer, ""
            return phrase("found-carried", who=bearer)
        roles = [role for role in _SHOWING if role in self.props and is_small]
        spots = self.hiding if is_small else []
        is_a_fortune = bool(thing and _FORTUNE.search(thing.value))
        if spots and (prose.stream.chance(1 if roles else 2, 4) or is_a_fortune):
            return hidden(prose.expand.phrase(spots.pop(0)))
        if roles:
            return phrase(f"found-{roles[0]}", prop=self.props.pop(roles[0]))
        usual = prose.theme.dressing.hiding if is_small else prose.theme.dressing.large_hiding
        return (
            hidden(prose.any_of(usual)) if usual and prose.stream.chance(1, 3) else phrase("found-in-sight")
        )


def hidden(place: str) -> str:
    """A hiding place may bring its own verb: `sunk in the tallow`."""
    is_verb = grammar.pattern("participle").match(place)
    return place if is_verb else phrase("room-hidden", place=place)
