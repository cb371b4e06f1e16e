"""Fills a room: the one way from what it was dealt to its entry in the key, for assembly, play and reroll."""

import re
from collections.abc import Mapping
from itertools import takewhile

from delvepress.adventure.places import Detail, Room
from delvepress.adventure.story import Creature
from delvepress.context import Context
from delvepress.grammar import match_key
from delvepress.locales import current_locale, phrase
from delvepress.source.vocabulary import IN_SPACE, Walls
from delvepress.stock.cards.dealer import Dealer
from delvepress.stock.contents import Contents
from delvepress.stock.place_chooser import PlaceChooser
from delvepress.stock.space import Space
from delvepress.story.story import Story
from delvepress.writing.as_drawn import set_drawn
from delvepress.writing.fixtures import read_fixtures
from delvepress.writing.furnishings import furnish
from delvepress.writing.outdoor_ways import picture_from_text
from delvepress.writing.prose import SharedProse
from delvepress.writing.rooms import RoomWriter

RECENT_ROOMS = 12
"""How far back an omen's thread may run."""
_HARM = "<harm"
_MODIFIERS = ("supersize", "barely-there", "bad", "good")
_OF_THE_PLACE = ("feature", "omen", "use", "keeper")


class RoomFiller:
    """A region's story, with what chooses its places and what writes them.

    `said` is text that is not to be repeated, and `names` are those that are fixed already, such as `villain`.
    """

    def __init__(
        self, context: Context, story: Story | None, said: str, names: Mapping[str, str] | None = None
    ) -> None:
        self.context, self.story = context, story
        self.chooser = PlaceChooser(context, story.situation.tags if story else [], said)
        self.prose = SharedProse(context, said=said, names=names)
        self.writer = RoomWriter(self.prose, self.chooser, story)
        self.is_annotated = True
        """Whether the plan will show the rooms' lesser things."""

    @property
    def creatures(self) -> list[Creature]:
        """The bestiary's entries for all that has been written."""
        return sorted(self.writer.creatures.bestiary.entries.values(), key=lambda creature: creature.name)

    def fill_room(
        self, room: Room, contents: Contents, space: Space, earlier: list[Room], usual_walls: Walls
    ) -> None:
        """The story's beats are in `contents` by now. `earlier` are the rooms that this one may refer to."""
        self.chooser.choose_if_due(contents, space)
        room.zone = space.zone
        room.hand = contents.hand or room.hand
        self.writer.write(room, contents, space.size or "large", earlier or [room])
        if self.context.map_kind.outdoors:
            looks = [look for setting in contents.settings[:1] for look in setting.looks]
            picture_from_text(room, self.context, [mark for look in looks for mark in look.marks])
        elif room.rect or self.context.map_kind.floor_plan:
            self._furnish(room, contents)
        if room.walls == usual_walls:
            room.walls = None

    def _furnish(self, room: Room, contents: Contents) -> None:
        context = self.context
        # In the lair, the rule is the party's weapon.
        if not contents.is_lair and any(it.kind == "rule" and _HARM in it.text for it in contents.notes):
            room.tags = list(dict.fromkeys([*room.tags, "trapped"]))
        is_one_place = not any(it.name for it in contents.settings[1:])
        things = contents.place.drawn if contents.place and is_one_place else None
        chosen = [it.element for it in contents.locations if it.element and not it.is_usual]
        # The author's "Flooded ballroom" is not the story's ballroom.
        own = contents.place.names if contents.place else set()
        if things is not None and all(not it.marks and match_key(it.name) in own for it in chosen):
            furnish(room, context.form, context.motif, False, True)
            set_drawn(room, things, context, self.prose.expand)
            return
        if room.first_look and current_locale().is_english:
            kept = room.marks if contents.bare else [mark for element in chosen for mark in element.marks]
            read_fixtures(room, contents.props, kept, context.motif in IN_SPACE, self.is_annotated)
        if not contents.bare:
            is_cave = (room.walls or context.spec.walls or context.theme.walls) == "cave"
            furnish(room, context.form, context.motif, is_cave, contents.is_of_story)

    def refill_room(
        self, room: Room, contents: Contents, space: Space, earlier: list[Room], kept: list[Detail]
    ) -> None:
        """Write `contents` in place of all but the `kept` details. If they are `bare`, the place stays what it is."""
        walls, room.details = room.walls, []
        if not contents.bare:
            room.glance, room.prompt, room.marks, room.tags = "", "", [], []
            room.lone, room.furniture, room.drawn = [], [], None
            contents.hand = room.hand
            contents.omens = Dealer(self.context).omens(room.hand) if room.hand else []
            kept = [self._moved(detail) for detail in kept]
        self.fill_room(room, contents, space, earlier, "built")
        features = len(list(takewhile(lambda detail: detail.kind in ("feature", *_MODIFIERS), room.details)))
        room.details[features:features], room.walls = kept, walls

    def _moved(self, detail: Detail) -> Detail:
        """Treasure that outlasts its room cannot stay in the old furniture."""
        if detail.keep or detail.kind not in ("treasure", "object"):
            return detail
        text = re.sub(
            r"^(\*\*.+?\*\*(?: \([^()]*\))?), [^.]*\.", rf"\1, {phrase('found-in-sight')}.", detail.text
        )
        return detail.model_copy(update={"text": text})


def kept_details(details: list[Detail], only: str | None, moves: bool) -> list[Detail]:
    """What outlasts a reroll of `only` one kind, or of all. A modifier shares the fate of the detail before it."""
    kept, keeping = [], not moves
    for detail in details:
        if detail.kind not in _MODIFIERS:
            goes = moves if detail.kind in _OF_THE_PLACE else only in (None, detail.kind)
            keeping = detail.keep or detail.kind in ("clue", "key", "goal") or not goes
        if keeping:
            kept.append(detail)
    return kept
