"""Finds what the dice left in a site's rooms a room where it belongs, and a name."""

from delvepress.context import Context
from delvepress.grammar import match_key
from delvepress.premise.facts import facts_in
from delvepress.premise.model import LARGE
from delvepress.source.entries import Creature, Thing, Trap
from delvepress.source.lists import Usual
from delvepress.source.vocabulary import SIZES, Category
from delvepress.stock.contents import Choice, Contents, Stock
from delvepress.stock.lists.stocker import own_list
from delvepress.stock.space import Space
from delvepress.story.beats import is_safe
from delvepress.story.ground import Ground
from delvepress.story.staging import bustle
from delvepress.story.story import faction_name
from delvepress.text.picker import Picker, belonging, suits

_BUSY = 3
_ROOMS_FOR_EACH_REPEAT = 12


class Belonging:
    """No trap would have lasted where the occupants walk every day, and no beast where they live."""

    def __init__(
        self, context: Context, stock: Stock, spaces: dict[str, Space], ground: Ground, open_: list[str]
    ) -> None:
        """`open_` are the rooms that no lock or secret door shuts off."""
        self._open = set(open_)
        self._context, self._stock, self._spaces, self._ground = context, stock, spaces, ground
        self._picker = Picker(context.stream("belonging"))
        premise = context.premise
        self._sides = {rank.name: faction_name(band) for band in premise.bands for rank in band.ranks}
        self._taken: set[str] = set()
        """The rooms that have a trap or a creature of the trouble's own."""
        self._set_once = {trap.name for trap in premise.trouble.traps} if premise.trouble else set()
        self._hoarders = [band for band in premise.bands if "hands" in band.traits]

    def applies_to(self, category: Category) -> bool:
        """An author's own lists are left as the dice gave them."""
        context = self._context
        is_ours = own_list(context, category).entries is None and not context.spec.expected.get(category)
        return bool(context.premise.site) and is_ours

    def settle_encounters(self) -> None:
        """What does not belong in its room gives way to something that does."""
        if not self.applies_to("encounters"):
            return
        self._put_the_troubles_own()
        for room_id, contents in self._stock.items():
            rolled = [choice for choice in contents.encounters if choice.gives_way]
            if (
                rolled
                and room_id not in self._taken
                and contents.place
                and is_safe(contents)
                and not contents.is_authored
            ):
                contents.encounters = [choice for choice in contents.encounters if not choice.gives_way]
                if not self.guard(room_id, rolled[0]):
                    self._context.roller().remark(
                        f"Nothing that was rolled belongs in {room_id}: nobody is here"
                    )

    def guard_captives(self) -> None:
        """Whoever is held has a keeper, unless a lock does that work."""
        for room_id, contents in self._stock.items() if self.applies_to("encounters") else ():
            is_held = "captives" in contents.parts and any(note.kind == "person" for note in contents.notes)
            if is_held and room_id in self._open and not contents.encounters:
                self.guard(room_id)

    def _put_the_troubles_own(self) -> None:
        """Each of its traps and creatures that says where it belongs is met, in the best room that is free."""
        trouble, stock = self._context.premise.trouble, self._stock
        own = (
            [*trouble.traps, *(it for it in trouble.creatures if isinstance(it, Creature))] if trouble else []
        )
        for entry in (it for it in (*self._context.theme.traps, *self._context.theme.creatures) if it.at):
            ranks = {
                id_: stock[id_].rank_in(entry.at) for id_ in stock if any(it.name == entry.name for it in own)
            }
            free = [
                id_
                for id_, rank in ranks.items()
                if rank is not None
                and not (stock[id_].brief or stock[id_].is_authored or id_ in self._taken)
                and (rank == 0 or (is_safe(stock[id_]) and all(it.gives_way for it in stock[id_].encounters)))
            ]
            if room_id := min(free, key=lambda id_: (ranks[id_], bustle(stock[id_])), default=""):
                kept = [choice for choice in stock[room_id].encounters if not choice.gives_way]
                stock[room_id].encounters = [
                    *kept,
                    Choice(Usual(name=self._picker.use(entry).name), sought=True),
                ]
                self._taken.add(room_id)

    def guard(self, room_id: str, rolled: Choice | None = None, strays: bool = False) -> bool:
        """Give it a creature or a trap, if any belongs there: the one that was rolled, or one of that sort.

        With `strays`, a wanderer may be in any thoroughfare, and in a large region anything may be anywhere.
        """
        choice, options = rolled or Choice(), self._dangers(room_id, strays)
        name = match_key(choice.element.name) if choice.element else None
        options = [
            it for it in options if name in (match_key(it.name), "trap" * isinstance(it, Trap))
        ] or options
        if drawn := self._picker.draw(options):
            choice.element, choice.added = Usual(name=drawn.name), None
            if isinstance(drawn, Creature) and drawn.role == "bystander":
                choice.twist = None
            self._stock[room_id].encounters.append(choice)
        return drawn is not None

    def settle_objects(self) -> None:
        """One that has nothing to be in its room moves to another. A large region goes on to the theme's things."""
        stock, homeless = self._stock, []
        for contents in stock.values() if self.applies_to("objects") else ():
            rolled = [choice for choice in contents.objects if choice.gives_way]
            if contents.place and not contents.is_authored and (self._fresh_things() or len(stock) <= LARGE):
                contents.objects = [choice for choice in contents.objects if not choice.gives_way]
                homeless += [choice for choice in rolled if not self._furnish(contents, choice)]
        for contents in sorted(stock.values(), key=bustle):
            is_free = not (
                any(it.gives_way for it in contents.objects) or contents.brief or contents.is_authored
            )
            if homeless and contents.place and is_free and self._furnish(contents, homeless[-1]):
                homeless.pop()

    def _dangers(self, room_id: str, strays: bool = False) -> list[Creature | Trap]:
        contents, space, ground = self._stock[room_id], self._spaces[room_id], self._ground
        if contents.brief or contents.is_lair or not contents.place:
            return []
        theme, tags = self._context.theme, [*contents.settings[0].tags, space.zone]
        is_beaten, is_behind_watch = room_id in ground.beaten, ground.is_behind_the_watch(room_id)

        is_public = contents.place.is_thoroughfare or len(self._stock) > LARGE
        is_open = room_id in self._open and (is_public or not contents.place.by_name)
        may_stray = strays and is_open and is_public

        def lives_here(creature: Creature) -> bool:
            side = self._sides.get(creature.name)
            if contents.held_by or side:
                is_theirs = is_behind_watch and ground.is_by_the_beaten_way(room_id) and is_open
                return side == contents.held_by if contents.held_by else is_theirs
            is_at_home = belonging([creature], contents.names) or (may_stray and creature.wandering)
            return bool(is_at_home) and not (is_beaten and is_behind_watch)

        def is_set_here(trap: Trap) -> bool:
            is_roofless = "outdoors" in contents.facts and "roofed" in facts_in(trap.tell, trap.effect)
            return not (trap.name in self._set_once or is_beaten or contents.held_by or is_roofless)

        traps = belonging(theme.traps, contents.names)
        if strays and len(self._stock) > LARGE:
            traps = theme.traps
        size = SIZES.index(space.size or "large")
        options: list[Creature | Trap] = [
            *(
                it
                for it in theme.creatures
                if suits(it, tags) and SIZES.index(it.room) <= size and lives_here(it)
            ),
            *(it for it in traps if suits(it, tags) and is_set_here(it)),
        ]
        return list(filter(self._is_left, options))

    def _is_left(self, entry: Creature | Trap) -> bool:
        uses, repeats = self._picker.uses(entry), len(self._stock) // _ROOMS_FOR_EACH_REPEAT
        if isinstance(entry, Creature):
            return not uses or (not entry.unique and uses < 2 * repeats)
        return uses < max(repeats, 1)

    def _fresh_things(self, worn: bool = False) -> list[Thing]:
        things = self._context.theme.objects
        return [it for it in things if it.worn == worn and not (it.by_name or self._picker.uses(it))]

    def _furnish(self, contents: Contents, choice: Choice) -> bool:
        things = belonging(self._fresh_things(), contents.names)
        trouble = self._context.premise.trouble
        if self._hoarders and (
            "store" in contents.parts or (contents.is_lair and not (trouble and trouble.villain))
        ):
            # They have gathered in what was worth having.
            things += [it for it in self._fresh_things() if it.kind == "treasure" and not it.used]
        elif bustle(contents) >= _BUSY and not contents.is_lair:
            return False
        met = {self._sides.get(it.element.name) for it in contents.encounters if it.element}
        carried = {it.name for band in self._hoarders if faction_name(band) in met for it in band.loot}
        things += [it for it in self._fresh_things(worn=True) if it.name in carried]
        things = [it for it in things if suits(it, contents.settings[0].tags)]
        name = match_key(choice.element.name) if choice.element else ""
        if thing := self._picker.fresh(
            [it for it in things if name in (match_key(it.name), it.kind)] or things
        ):
            choice.element, choice.added = Usual(name=thing.name), None
            contents.objects.append(choice)
        return thing is not None
