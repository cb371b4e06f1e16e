"""Writes a room's treasure, tools, traps and oddities."""

import re
from collections.abc import Collection, Sequence

from delvepress import grammar
from delvepress.adventure.places import Detail
from delvepress.locales import keyword, phrase
from delvepress.premise import glossary
from delvepress.premise.facts import facts_in
from delvepress.source.entries import Look, Oddity, Thing, Trap
from delvepress.source.lists import Element
from delvepress.source.plain import plain
from delvepress.stock.contents import Choice
from delvepress.stock.lists.stocker import elements
from delvepress.story.story import Story
from delvepress.text.picker import Index, belonging, is_at_home, liking, suits
from delvepress.writing.prose import SharedProse
from delvepress.writing.whereabouts import Whereabouts, hidden

_KINDS = {"treasure": "treasure", "tool": "object", "cursed": "treasure", "clue": "object"}
_KEYWORDS = (*_KINDS, "trap", "oddity")
_KINDS_IN_THE_GLOSSARY = {"fixture": "feature", "evidence": "object", "tool": "object", "loot": "treasure"}


def look_details(prose: SharedProse, look: Look, kind: str = "feature") -> list[Detail]:
    """A look that is added to a room: its glance rides on its first detail."""
    if not look.details:
        return []
    glance, *texts = prose.expand.together(look.glance, *look.details)
    return [Detail(kind=kind, text=text, seen="" if number else glance) for number, text in enumerate(texts)]


def is_bare(element: Element) -> bool:
    return not (element.glance or element.details)


class Things:
    def __init__(self, prose: SharedProse, story: Story | None) -> None:
        self.prose = prose
        self.story = story
        theme = prose.theme
        self._objects, self._traps, self._oddities = (
            Index(theme.objects),
            Index(theme.traps),
            Index(theme.oddities),
        )
        listed = [*elements(prose.context, "objects"), *elements(prose.context, "encounters")]
        self._listed: set[int] = set()
        self._added: dict[int, Thing] = {}
        self.reserve(
            [e.name for e in listed if e.name.lower() not in _KEYWORDS and (e.unique or type(e) is Element)]
        )

    def reserve(self, names: Sequence[str]) -> None:
        indexes = (self._objects, self._traps, self._oddities)
        self._listed |= {
            id(entry) for name in names for index in indexes for entry in index.exactly(name)[:1]
        }

    def is_trap(self, element: Element) -> bool:
        return bool(self._traps.exactly(element.name) or grammar.pattern("names-a-trap").search(element.name))

    def can_describe(self, name: str) -> bool:
        known = name.lower() in _KEYWORDS or self._objects.exactly(name) or self._oddities.exactly(name)
        return bool(known or self._word_for(name))

    def _word_for(self, name: str) -> glossary.ObjectWord | None:
        return None if self.prose.context.premise.authors_words_only else glossary.thing(name)

    def trap_for(self, element: Element, tags: list[str], names: Collection[str] = ()) -> Trap | None:
        """The trap that an entry names, or any fitting one for a plain `Trap`."""
        if grammar.match_key(element.name) == "trap" and is_bare(element):
            traps = self.prose.theme.traps
            return self.any_trap(belonging(traps, names), tags) or self.any_trap(traps, tags)
        named = [trap for trap in self._traps.exactly(element.name) if is_bare(element)]
        return self.prose.picker.draw(named)

    def any_trap(self, traps: Sequence[Trap], tags: list[str]) -> Trap | None:
        fitting = [trap for trap in traps if suits(trap, tags) and id(trap) not in self._listed]
        if "outdoor" in tags:
            fitting = [trap for trap in fitting if "roofed" not in facts_in(trap.tell, trap.effect)]
        return self.prose.picker.draw(fitting, liking(tags))

    def trap(self, trap: Trap, name: str = "") -> Detail:
        expand = self.prose.expand
        name = grammar.capital(expand(keyword(name) or trap.name))
        tell = expand(trap.tell)
        # "The paint is **blistered in a circle**" has no noun to point back at.
        sign = None if grammar.pattern("bold-predicate").search(tell) else re.search(r"\*\*(.+?)\*\*", tell)
        steps = {
            "tell": phrase("trap-sign", sign=grammar.common(sign[1])) if sign else grammar.plain(tell),
            "trigger": trap.trigger,
            "effect": trap.effect,
            "bypass": trap.bypass,
        }
        text = phrase(
            "trap-workings", **{step: grammar.sentence(expand(words)) for step, words in steps.items()}
        )
        return Detail(kind="trap", name=name, text=f"**{name}.** {text}", seen=tell)

    def own_trap(self, element: Element) -> Detail:
        """An author's trap. A bare one has the workings of the theme's trap of that sort, if there is one."""
        words = set(grammar.match_key(element.name).split()) - {"trap"}
        alike = [trap for key, traps in self._traps.items() if words & set(key.split()) for trap in traps]
        usual = [] if words or self.prose.context.premise.authors_words_only else plain().traps
        if not element.details and (trap := self.prose.picker.draw(alike or usual)):
            return self.trap(trap.model_copy(update={"tell": element.glance or trap.tell}), element.name)
        name = grammar.capital(self.prose.expand(keyword(element.name)))
        seen, *texts = self.prose.expand.together(element.glance, *element.details)
        return Detail(
            kind="trap", name=name, text=" ".join([f"**{name}.**", *map(grammar.sentence, texts)]), seen=seen
        )

    def oddity_for(self, element: Element, tags: list[str]) -> Oddity | None:
        if grammar.match_key(element.name) == "oddity":
            return self.any_oddity(tags)
        named = self._oddities.exactly(element.name) if is_bare(element) else []
        return self.prose.picker.fresh(
            o for o in named if grammar.match_key(o.name) == grammar.match_key(element.name)
        )

    def any_oddity(self, tags: list[str]) -> Oddity | None:
        oddities = self.prose.theme.oddities
        return self.prose.picker.draw(
            [o for o in oddities if is_at_home(o, tags) and id(o) not in self._listed], liking(tags)
        )

    def object(
        self, choice: Choice, tags: list[str], where: Whereabouts, names: Collection[str] = ()
    ) -> Detail | None:
        if choice.role and self.story:
            return self._goal(self.story)
        element = choice.element
        kind = element.name.strip().lower() if element and is_bare(element) else ""
        if element and kind not in _KINDS:
            return self._authored(element, where)
        if choice.added in self._added:
            # An added element that comes up again is another of its kind, and not the very same thing.
            kind, choice.prompt = self._added[choice.added].kind, ""
        picker, is_asked = self.prose.picker, element is not None and not choice.is_usual
        unlisted = [
            it for it in self.prose.theme.objects if id(it) not in self._listed and is_at_home(it, tags)
        ]
        unlisted = [it for it in unlisted if where.bearer or not it.worn]
        here = [it for it in unlisted if not it.by_name]
        # The theme's own things serve once the site's are spent, or for a kind that the author asks for.
        thing = (
            picker.fresh([it for it in belonging(here, names) if kind in ("", it.kind)], liking(tags))
            or picker.fresh([it for it in here if it.kind == kind], liking(tags))
            or (picker.draw([it for it in unlisted if it.kind == kind], liking(tags)) if is_asked else None)
            or picker.fresh(here, liking(tags))
            or picker.draw([it for it in unlisted if it.kind == (kind or "treasure")] or here, liking(tags))
        )
        if thing is None:
            return self._authored(element, where) if element and is_asked else None
        if choice.added is not None:
            self._added.setdefault(choice.added, thing)
        return self.found(
            _KINDS[thing.kind], thing.name, thing.value, [thing.text], where.of(self.prose, thing)
        )

    def found(
        self, kind: str, name: str, value: str, texts: list[str], where: str = "", seen: str = ""
    ) -> Detail:
        prose = self.prose
        name, value = grammar.capital(prose.expand(keyword(name))), prose.expand.figure(value)
        lead = f"**{name}**" + (f" ({value})" if value else "") + (f", {where}" if where else "")
        parts = [lead, *(prose.expand(text) for text in texts)]
        text = " ".join(grammar.sentence(part) for part in parts if part)
        return Detail(kind=kind, name=name, value=value, text=text, seen=grammar.sentence(prose.expand(seen)))

    def _authored(self, element: Element, where: Whereabouts) -> Detail:
        """It gets a text, a price and a place only from something that is known to be the same sort of thing."""
        prose, dressing, name = self.prose, self.prose.theme.dressing, element.name
        same = [thing for thing in self._objects.exactly(name) if _is_about(thing, name)]
        texts, value, is_priced = list(element.details), element.value, re.search(r"\d|<", name)
        if thing := prose.picker.fresh(same) if is_bare(element) else None:
            called = (
                thing.name
                if grammar.is_plural(thing.name)
                else grammar.indefinite(grammar.common(thing.name))
            )
            texts = [*[called] * (grammar.match_key(thing.name) != grammar.match_key(name)), thing.text]
            kind = "treasure" if value else _KINDS[thing.kind]
            return self.found(kind, name, value or thing.value, texts, where.of(prose, thing))
        if is_bare(element) and (word := self._word_for(name)):
            value = value or ("" if is_priced else word.value)
            spot = where.of(prose, None) if word.kind in ("tool", "loot") else ""
            return self.found(
                "treasure" if element.value else _KINDS_IN_THE_GLOSSARY[word.kind],
                name,
                value,
                [word.text],
                spot,
            )
        if is_bare(element):
            texts, value = (
                [prose.picker.text(dressing.objects)],
                value or ("" if is_priced else prose.picker.text(dressing.values)),
            )
        spot = hidden(prose.any_of(dressing.hiding)) if dressing.hiding and not element.glance else ""
        return self.found("treasure" if value else "object", name, value, texts, spot, element.glance)

    def _goal(self, story: Story) -> Detail:
        own, given = story.situation.goal, story.goal
        texts = list(given.details) if given else [own.text] if own else []
        texts = texts or [self.prose.picker.text(self.prose.theme.dressing.goals)]
        sought, is_ours = grammar.sought(story.goal_name), not self.prose.context.premise.authors_words_only
        aim = phrase("goal-sought") if sought == story.goal_name else story.goal_name if sought else ""
        value = next((it.value for it in (given, own) if it), "")
        return self.found(
            "goal",
            sought or story.goal_name,
            value,
            [aim * is_ours, *texts],
            seen=given.glance if given else "",
        )


def _is_about(thing: Thing, name: str) -> bool:
    """Whether the theme's text can stand under the author's name: `Lamp` may be a `Miner's lamp`, not a `Torch`."""
    return grammar.match_key(thing.name).endswith(grammar.match_key(name))
