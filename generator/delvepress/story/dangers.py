"""Keeps a site's creatures and traps to the rooms where they would be."""

from delvepress.context import Context
from delvepress.grammar import match_key
from delvepress.premise.facts import facts_in
from delvepress.premise.model import LARGE
from delvepress.source.entries import Creature, Trap
from delvepress.source.lists import Usual
from delvepress.source.vocabulary import SIZES
from delvepress.stock.contents import Choice, Contents, Stock
from delvepress.stock.space import Space
from delvepress.story.beats import clear, is_safe
from delvepress.story.ground import Ground
from delvepress.story.staging import bustle
from delvepress.story.story import faction_name, is_the_sites_list
from delvepress.text.picker import Picker, belonging, suits

_ROOMS_FOR_EACH_REPEAT = 12


class Dangers:
    """No trap would have lasted where the occupants walk every day, and no beast where they live."""

    def __init__(
        self, context: Context, stock: Stock, spaces: dict[str, Space], ground: Ground, open_: list[str]
    ) -> None:
        """`open_` are the rooms that no lock or secret door shuts off."""
        self._context, self._stock, self._spaces, self._ground = context, stock, spaces, ground
        self._open, self._picker = set(open_), Picker(context.stream("dangers"))
        self.applies = is_the_sites_list(context, "encounters")
        bands, trouble = context.premise.bands, context.premise.trouble
        self._sides = {rank.name: faction_name(band) for band in bands for rank in band.ranks}
        own = [*trouble.traps, *trouble.creatures] if trouble else []
        self._is_planned = context.premise.is_planned(len(stock))
        self._of_trouble = {it.name for it in own if not isinstance(it, str) and it.at}

    def settle(self) -> None:
        """The trouble's own come first. What was rolled gives way, if it does not belong, to something that does."""
        if not self.applies:
            return
        theme, taken = self._context.theme, set[str]()
        entries: list[Creature | Trap] = [*theme.traps, *theme.creatures]
        for entry in (it for it in entries if it.name in self._of_trouble):
            if room_id := self._home_of(entry, taken):
                taken.add(room_id)
                clear(self._stock[room_id])
                self._stock[room_id].encounters.append(
                    Choice(Usual(name=self._picker.use(entry).name), sought=True)
                )
        for room_id, contents in self._stock.items():
            rolled = [choice for choice in contents.encounters if choice.gives_way]
            if rolled and contents.place and is_safe(contents) and not contents.is_authored:
                clear(contents)
                if not self.guard(room_id, rolled[0]):
                    self._context.roller().remark(
                        f"Nothing that was rolled belongs in {room_id}: nobody is here"
                    )

    def guard(self, room_id: str, rolled: Choice | None = None, strays: bool = False) -> bool:
        """Give it a creature or a trap, if any belongs there: the one that was rolled, or one of that sort.

        With `strays`, a wanderer may be in any thoroughfare, and in a large region anything may be anywhere.
        """
        contents, choice = self._stock[room_id], rolled or Choice()
        if contents.brief or contents.is_lair or contents.has_post or not contents.place:
            return False
        tags = [*contents.settings[0].tags, self._spaces[room_id].zone]
        options: list[Creature | Trap] = [*self._creatures(room_id, strays), *self._traps(room_id, strays)]
        options = [it for it in options if suits(it, tags) and self._is_wanted(it, contents)]
        name = match_key(choice.element.name) if choice.element else None
        alike = [it for it in options if name in (match_key(it.name), "trap" * isinstance(it, Trap))]
        if drawn := self._picker.draw(alike or options):
            choice.element, choice.added = Usual(name=drawn.name), None
            if isinstance(drawn, Creature) and drawn.role == "bystander":
                choice.twist = None
            contents.encounters.append(choice)
        return drawn is not None

    def _is_wanted(self, entry: Creature | Trap, contents: Contents) -> bool:
        """A planned place has the occupants in their own rooms, and one of the site's dangers where it belongs."""
        if not self._is_planned or (contents.held_by and entry.name in self._sides):
            return True
        if entry.name in self._sides or not entry.at or contents.rank_in(entry.at) is None:
            return False
        theme = self._context.theme
        others = [it for it in (*theme.creatures, *theme.traps) if self._picker.uses(it)]
        return not self._picker.uses(entry) and (
            entry.name in self._of_trouble
            or all(it.name in {*self._of_trouble, *self._sides} for it in others)
        )

    def guard_captives(self) -> None:
        """Whoever is held has a keeper, unless a lock does that work."""
        for room_id, contents in self._stock.items() if self.applies else ():
            is_held = "captives" in contents.parts and any(note.kind == "person" for note in contents.notes)
            if is_held and room_id in self._open and not contents.encounters:
                self.guard(room_id, Choice(sought=True))

    def _home_of(self, entry: Creature | Trap, taken: set[str]) -> str | None:
        """It shares a room with others only if that is the one that it asks for first."""
        costs = {}
        for room_id, contents in self._stock.items():
            rank = contents.rank_in(entry.at)
            is_empty = is_safe(contents) and all(choice.gives_way for choice in contents.encounters)
            is_free = not (contents.brief or contents.is_authored or room_id in taken)
            if rank is not None and is_free and (is_empty or rank == 0):
                costs[room_id] = rank, bustle(contents)
        return min(costs, key=costs.__getitem__, default=None)

    def _creatures(self, room_id: str, strays: bool) -> list[Creature]:
        contents, ground = self._stock[room_id], self._ground
        assert contents.place is not None
        is_public = contents.place.is_thoroughfare or len(self._stock) > LARGE
        is_open = room_id in self._open and (is_public or not contents.place.by_name)
        is_behind_watch, names = ground.is_behind_the_watch(room_id), contents.names

        def lives_here(creature: Creature) -> bool:
            side = self._sides.get(creature.name)
            if contents.held_by:
                return side == contents.held_by and room_id in self._open
            if side:
                return is_open and is_behind_watch and ground.is_by_the_beaten_way(room_id)
            is_passing = strays and is_open and is_public and creature.wandering
            is_lived_in = is_behind_watch and room_id in ground.beaten
            return bool(belonging([creature], names) or is_passing) and not is_lived_in

        size = SIZES.index(self._spaces[room_id].size or "large")
        left = [it for it in self._context.theme.creatures if self._picker.uses(it) < self._meetings(it)]
        return [it for it in left if SIZES.index(it.room) <= size and lives_here(it)]

    def _meetings(self, creature: Creature) -> int:
        """Short of a large region, it is met only while it has something new to be doing."""
        most = 2 * self._repeats if len(self._stock) > LARGE else min(2 * self._repeats, len(creature.doing))
        return 1 if creature.unique else max(most, 1)

    def _traps(self, room_id: str, strays: bool) -> list[Trap]:
        contents, traps = self._stock[room_id], self._context.theme.traps
        if contents.held_by or room_id in self._ground.beaten:
            return []
        if not (strays and len(self._stock) > LARGE):
            traps = belonging(traps, contents.names)
        if "outdoors" in contents.facts:
            traps = [trap for trap in traps if "roofed" not in facts_in(trap.tell, trap.effect)]
        return [
            it
            for it in traps
            if it.name not in self._of_trouble and self._picker.uses(it) < max(self._repeats, 1)
        ]

    @property
    def _repeats(self) -> int:
        return len(self._stock) // _ROOMS_FOR_EACH_REPEAT
