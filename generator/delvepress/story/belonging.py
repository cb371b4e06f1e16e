"""Finds what the dice left in a site's rooms a room where it belongs, and a name."""

from collections.abc import Iterable

from delvepress.context import Context
from delvepress.grammar import match_key
from delvepress.premise.facts import facts_in
from delvepress.source.entries import Creature, Thing, Trap
from delvepress.source.lists import Usual
from delvepress.source.vocabulary import SIZES, Category
from delvepress.stock.contents import Choice, Contents, Stock
from delvepress.stock.lists.stocker import own_list
from delvepress.stock.space import Space
from delvepress.story.beats import is_safe
from delvepress.story.ground import Ground
from delvepress.story.staging import bustle
from delvepress.text.picker import Picker, belonging, suits

_BUSY = 3
_ROOMS_FOR_EACH_REPEAT = 12


class Belonging:
    """No trap would have lasted where the occupants walk every day, and no beast where they live."""

    def __init__(self, context: Context, stock: Stock, spaces: dict[str, Space], ground: Ground) -> None:
        self._context, self._stock, self._spaces, self._ground = context, stock, spaces, ground
        self._picker = Picker(context.stream("belonging"))
        premise = context.premise
        self._ranks = {rank.name for band in premise.bands for rank in band.ranks}
        self._of_story = {trap.name for trap in premise.trouble.traps} if premise.trouble else set()

    def applies_to(self, category: Category) -> bool:
        """An author's own lists are left as the dice gave them."""
        context = self._context
        is_ours = own_list(context, category).entries is None and not context.spec.expected.get(category)
        return bool(context.premise.site) and is_ours

    def settle_encounters(self) -> None:
        """The trouble's own traps come first. What does not belong in its room gives way to something that does."""
        for room_id, contents in self._stock.items() if self.applies_to("encounters") else ():
            rolled = [choice for choice in contents.encounters if choice.gives_way]
            own = [it for it in self._dangers(room_id) if it.name in self._of_story]
            if (rolled or own) and contents.place and is_safe(contents) and not contents.is_authored:
                contents.encounters = [choice for choice in contents.encounters if not choice.gives_way]
                choice = rolled[0] if rolled else Choice()
                if not self.guard(room_id, choice):
                    self._context.roller().remark(
                        f"Nothing that was rolled belongs in {room_id}: nobody is here"
                    )

    def guard(self, room_id: str, rolled: Choice | None = None) -> bool:
        """Give it a creature or a trap, if any belongs there: the one that was rolled, or one of that sort."""
        choice, options = rolled or Choice(), self._dangers(room_id)
        name = match_key(choice.element.name) if choice.element else ""
        options = (
            [it for it in options if it.name in self._of_story]
            or [it for it in options if name in (match_key(it.name), "trap" * isinstance(it, Trap)) and name]
            or options
        )
        if drawn := self._picker.draw(options):
            choice.element, choice.added = Usual(name=drawn.name), None
            self._stock[room_id].encounters.append(choice)
        return drawn is not None

    def settle_objects(self) -> None:
        """One that has nothing to be in its room moves to another. Once the site's are spent, they stay as rolled."""
        stock, homeless = self._stock, []
        for contents in stock.values() if self.applies_to("objects") else ():
            rolled = [choice for choice in contents.objects if choice.gives_way]
            if contents.place and not contents.is_authored and self._fresh_things():
                contents.objects = [choice for choice in contents.objects if not choice.gives_way]
                homeless += [choice for choice in rolled if not self._furnish(contents, choice)]
        for contents in sorted(stock.values(), key=bustle):
            is_free = contents.place and not (contents.objects or contents.brief or contents.is_authored)
            if homeless and is_free and self._furnish(contents, homeless[-1]):
                homeless.pop()

    def _dangers(self, room_id: str) -> list[Creature | Trap]:
        contents, space, theme = self._stock[room_id], self._spaces[room_id], self._context.theme
        if contents.brief or contents.held_by or contents.is_lair or not contents.place:
            return []
        is_beaten, tags = room_id in self._ground.beaten, [*contents.settings[0].tags, space.zone]
        is_theirs = self._ground.is_behind_the_watch(room_id) and self._ground.is_by_the_beaten_way(room_id)
        size = SIZES.index(space.size or "large")
        creatures = [it for it in theme.creatures if SIZES.index(it.room) <= size and self._is_left(it)]
        creatures = [
            it for it in creatures if (is_theirs if it.name in self._ranks else not (is_theirs and is_beaten))
        ]
        traps = [
            it for it in theme.traps if self._is_left(it) and (it.name in self._of_story or not is_beaten)
        ]
        if "outdoors" in contents.facts:
            traps = [trap for trap in traps if "roofed" not in facts_in(trap.tell, trap.effect)]
        options: list[Creature | Trap] = [*creatures, *traps]
        return [it for it in belonging(options, contents.names) if suits(it, tags)]

    def _is_left(self, entry: Creature | Trap) -> bool:
        uses, repeats = self._picker.uses(entry), len(self._stock) // _ROOMS_FOR_EACH_REPEAT
        if isinstance(entry, Creature):
            return not uses or (not entry.unique and uses < 2 * repeats)
        return not uses or (entry.name not in self._of_story and uses < repeats)

    def _fresh_things(self) -> list[Thing]:
        return [
            it for it in self._context.theme.objects if not (it.by_name or it.worn or self._picker.uses(it))
        ]

    def _furnish(self, contents: Contents, choice: Choice) -> bool:
        is_full = bustle(contents) >= _BUSY and not contents.is_lair
        worn = self._worn(contents.encounters)
        things = [*belonging(self._fresh_things(), contents.names), *worn] if not is_full else []
        things = [it for it in things if suits(it, contents.settings[0].tags)]
        name = match_key(choice.element.name) if choice.element else ""
        if thing := self._picker.fresh(
            [it for it in things if name in (match_key(it.name), it.kind)] or things
        ):
            choice.element, choice.added = Usual(name=thing.name), None
            contents.objects.append(choice)
        return thing is not None

    def _worn(self, met: Iterable[Choice]) -> list[Thing]:
        names = {choice.element.name for choice in met if choice.element}
        bands = [band for band in self._context.premise.bands if "hands" in band.traits]
        carried = {
            it.name for band in bands if names & {rank.name for rank in band.ranks} for it in band.loot
        }
        return [
            it
            for it in self._context.theme.objects
            if it.worn and it.name in carried and not self._picker.uses(it)
        ]
