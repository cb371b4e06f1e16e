"""Writes the creatures of a room: what they are seen doing, and the referee's note."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from delvepress import grammar, terms
from delvepress.adventure.places import Detail
from delvepress.dice.expression import parse
from delvepress.locales import counted, phrase
from delvepress.source.entries import Creature
from delvepress.source.lists import Element, Usual
from delvepress.source.vocabulary import SIZES, Size
from delvepress.stock.contents import Choice
from delvepress.stock.lists.stocker import elements
from delvepress.story.story import Story
from delvepress.text.picker import belonging, liking, suits
from delvepress.writing.bestiary import Bestiary, is_group
from delvepress.writing.prose import SharedProse

_MOST_IN = {"tiny": 3, "small": 6}


class Creatures:
    def __init__(self, prose: SharedProse, story: Story | None) -> None:
        self.prose = prose
        self.story = story
        self.bestiary = Bestiary(prose)
        self._added: dict[int, Creature] = {}
        self.at_large = [creature for creature in prose.theme.creatures if not creature.by_name]
        """Those that no list, faction, quest or roster names."""
        self.reserve(
            [
                it.name
                for it in elements(prose.context, "encounters")
                if it.unique or not isinstance(it, Usual)
            ]
        )
        if story:
            self.reserve(
                [story.villain_name, *(faction.creature_name for faction in story.situation.factions)]
            )

    def reserve(self, names: Sequence[str]) -> None:
        taken = {id(creature) for name in names for creature in self.bestiary.kin(name)}
        self.at_large = [creature for creature in self.at_large if id(creature) not in taken]

    def detail(
        self, choice: Choice, tags: list[str], size: Size, names: Collection[str] = ()
    ) -> Detail | None:
        creature = self._creature(choice, tags, size, names)
        if creature is None:
            return None
        prose, element = self.prose, choice.element
        count = max(parse(creature.number).roll(prose.stream).total, 1)
        if not self.prose.context.spec.creatures.get(creature.name):
            # Its sentences are written for several.
            fewest = 1 + (is_group(creature) and any("<count>" in text for text in creature.doing))
            count = max(min(count, _MOST_IN.get(size, count)), fewest)
        several = count > 1 or (not is_group(creature) and grammar.is_plural(creature.name))
        title = _plural(creature) if count > 1 else creature.name
        is_its_name = not element or grammar.match_key(element.name) == grammar.match_key(creature.name)
        lead = f"**{grammar.capital(prose.expand(title if is_its_name or not element else element.name))}**"
        varies = count > 1 and not self.bestiary.is_numbered(creature)
        number = terms.COUNT if varies else grammar.number_word(count)
        asides = [terms.TALLY if varies else str(count)] if count > 1 else []
        if element and not (is_its_name or _shares_a_word(title, element.name)):
            asides = [" ".join([*asides, grammar.common(title)])]
        lead += "".join(f" ({aside})" for aside in asides)
        if choice.faction and not _shares_a_stem(choice.faction.name, title):
            faction = grammar.mid_sentence(prose.expand(choice.faction.name))
            lead = phrase("room-of-faction", who=lead, faction=faction)
        note = self._note(choice, creature, several)
        return Detail(
            kind="creature",
            text=f"{lead}. {note}".strip(),
            seen=self._seen(creature, choice, number if count > 1 else "", several),
            name=self.bestiary.enter(creature),
            count=count,
        )

    def _note(self, choice: Choice, creature: Creature, several: bool) -> str:
        prose, element = self.prose, choice.element
        if choice.is_posted and element:
            look = prose.picker.fresh([creature.look]) or ""
            return " ".join(filter(None, map(prose.expand, [look, *element.details])))
        wants = prose.expand.phrase(choice.faction.wants if choice.faction else choice.wants)
        wants = wants or prose.any_of(creature.wants)
        parts = [
            prose.expand(creature.look) if choice.role or creature.unique else "",
            # These speak of the scene, so nothing may come between them and it.
            *(grammar.sentence(prose.expand(text)) for text in (element.details if element else ())),
            grammar.sentence(phrase("room-they-want", wants=wants))
            if wants and several and element and element.details
            else wanting(wants, several),
            # The bestiary has it too, so the key says it once.
            prose.expand(prose.picker.fresh([creature.special]) or creature.special * creature.unique),
        ]
        return " ".join(filter(None, parts))

    def native(self, choice: Choice, tags: list[str], size: Size, is_flooded: bool) -> Detail | None:
        """In a flooded room, only what swims. In a deadly one, nothing."""
        swimmers = [it for it in self.at_large if is_flooded and "swim" in it.moves and suits(it, tags)]
        drawn = self.prose.picker.fresh(swimmers)
        return self.detail(replace(choice, element=Usual(name=drawn.name)), tags, size) if drawn else None

    def bearer(self, detail: Detail) -> str:
        """What to call whichever of them could be carrying something, if they are occupants with hands."""
        bands = [band for band in self.prose.context.premise.bands if "hands" in band.traits]
        rank = next((rank for band in bands for rank in band.ranks if rank.name == detail.name), None)
        if rank is None:
            return ""
        return counted(
            "found-bearer", detail.count, who=grammar.common(_plural(rank) if detail.count > 1 else rank.name)
        )

    def _creature(
        self, choice: Choice, tags: list[str], size: Size, names: Collection[str]
    ) -> Creature | None:
        if choice.role and self.story:
            return self._villain(self.story)
        if choice.faction:
            return self.bestiary.named(choice.faction.creature_name)
        if choice.element:
            creature = self.bestiary.named(self.prose.expand(choice.element.name), choice.element.unique)
            is_astray = creature.needs and not any(tag in tags for tag in creature.needs)
            is_stale = bool(creature.doing) and all(map(self.prose.picker.uses, creature.doing))
            if not choice.gives_way or not (
                is_astray or is_stale or SIZES.index(creature.room) > SIZES.index(size)
            ):
                return creature
            choice.element = None
        if choice.added in self._added:
            return self._added[choice.added]
        picker = self.prose.picker
        options = [
            creature
            for creature in self.at_large
            if suits(creature, tags)
            and SIZES.index(creature.room) <= SIZES.index(size)
            and not (creature.unique and (picker.uses(creature) or choice.added is not None))
        ]
        options = belonging(options, names) or options
        options = [it for it in options if not all(map(picker.uses, it.doing))] or options
        favoured = [*tags, *(self.story.situation.tags if self.story else ())]
        drawn = picker.draw(
            options or [c for c in self.prose.theme.creatures if not (c.unique or c.by_name or c.needs)],
            liking(favoured),
        )
        if drawn is None:
            return None
        creature = self.bestiary.of_theme(drawn)
        if choice.added is not None:
            self._added[choice.added] = creature
        return creature

    def _villain(self, story: Story) -> Creature:
        own = story.situation.villain
        name = self.prose.expand("<villain>")
        if story.villain is None and own:
            return self.bestiary.named(name, base=own.model_copy(update={"name": name}))
        dressing, picker = self.prose.theme.dressing, self.prose.picker
        if not (dressing.villain_doing or dressing.villain_stats):
            return self.bestiary.named(name, unique=True)
        doing = picker.text(dressing.villain_doing)
        dressed = Creature(
            name=name,
            unique=True,
            doing=[is_doing(f"**{name}**", doing, grammar.is_plural(name))] if doing else [],
            special="" if story.villain and story.villain.details else picker.text(dressing.villain_tricks),
            stats=dressing.villain_stats,
        )
        return self.bestiary.named(name, base=dressed)

    def event(self, element: Element) -> Detail | None:
        """Something that happens, such as a storm, which has no stats and wants nothing."""
        word = None if self.bestiary.is_known(element.name) else self.bestiary.word_for(element.name)
        if word is None or word.kind != "event":
            return None
        name = grammar.capital(self.prose.expand(element.name))
        seen, *texts = self.prose.expand.together(
            element.glance or word.glance, *(element.details or [word.special])
        )
        return Detail(kind="event", name=name, text=" ".join([f"**{name}.**", *texts]), seen=seen)

    def _seen(self, creature: Creature, choice: Choice, count: str, several: bool) -> str:
        """`count` is how many there are, in words, or nothing if there is one."""
        prose, element = self.prose, choice.element
        number = count or grammar.number_word(1)
        if choice.is_posted and element:
            return grammar.sentence(
                is_doing(_subject(creature, count), prose.expand(element.glance), several)
            )
        if element and element.glance and not prose.picker.uses(element.glance):
            return grammar.sentence(prose.expand(prose.picker.use(element.glance), count=number))
        doing = prose.expand(prose.picker.fresh(creature.doing) or "", count=number)
        if "**" in doing or doing[:1].isupper():
            return grammar.sentence(doing)
        doing = doing or prose.any_of(prose.theme.dressing.doing)
        if not doing:
            return grammar.sentence(counted("room-here", 1 + several, who=_subject(creature, count)))
        return grammar.sentence(is_doing(_subject(creature, count), doing, several))


def wanting(wants: str, several: bool) -> str:
    return wants and grammar.sentence(counted("room-wants", 1 + several, wants=wants))


def is_doing(who: str, doing: str, several: bool) -> str:
    return counted("room-doing", 1 + several, who=who, doing=doing)


def _shares_a_word(name: str, other: str) -> bool:
    return bool(set(grammar.match_key(name).split()) & set(grammar.match_key(other).split()))


def _shares_a_stem(name: str, other: str) -> bool:
    """As `jurors` and `jury` do."""
    stems = [{word[:3] for word in grammar.match_key(it).split() if len(word) > 3} for it in (name, other)]
    return _shares_a_word(name, other) or bool(stems[0] & stems[1])


def _plural(creature: Creature) -> str:
    return creature.plural or grammar.plural(creature.name)


def _subject(creature: Creature, count: str) -> str:
    name = creature.name
    if count:
        if not (creature.plural or grammar.rule("plural") or grammar.is_plural(name)):
            return phrase("room-several", count=terms.TALLY if count == terms.COUNT else count, name=name)
        return f"{count} **{grammar.common(_plural(creature))}**"
    noun = grammar.common(name)
    if grammar.has_article(name) or grammar.is_plural(name) or (noun == name and name[:1].isupper()):
        return f"**{name}**"
    if creature.unique:
        return phrase("room-the-creature", noun=noun) if " " in name else f"**{name}**"
    return grammar.indefinite(f"**{noun}**")
