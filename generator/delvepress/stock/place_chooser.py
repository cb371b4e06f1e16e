"""Chooses the place, and the look of it, that each location becomes."""

import re
from collections.abc import Callable

from delvepress.context import Context
from delvepress.grammar import match_key
from delvepress.premise import glossary
from delvepress.premise.facts import Facts, agree, facts_of_element, facts_of_look, facts_of_place
from delvepress.source.entries import Look, Place
from delvepress.source.lists import Element
from delvepress.source.vocabulary import SIZES, Category, Purpose
from delvepress.stock.contents import Choice, Contents, Setting
from delvepress.stock.lists.stocker import common_entries, elements
from delvepress.stock.space import Space
from delvepress.text.picker import Index, Picker, liking

PURPOSES: tuple[Purpose, ...] = ("passage", "everyday", "living", "refined", "hub")
"""By the count of hearts."""
_FULL_TABLE = 6
_ENDS = frozenset({"fore", "aft"})
"""A hull has only one forecastle and one wheelhouse."""
_HUGE = Place(name="", facts=["huge"])
_THEME_PARTS = {"locations": "places", "encounters": "creatures", "objects": "objects"}


def own_expected(
    context: Context, category: Category, picker: Picker, suits: Callable[[Element], bool] = lambda _: True
) -> Element | None:
    """From the author's `expected:` table. A short one is used once over, and then the site takes its turn.

    Where there is no site either, the author's own list says what to expect.
    """
    table = context.spec.expected.get(category, [])
    options = list(filter(suits, table))
    is_supplied = any(not entry.by_name for entry in getattr(context.theme, _THEME_PARTS[category]))
    if len(table) < _FULL_TABLE and is_supplied:
        return picker.fresh(options)
    options = options or [it for it in common_entries(context, category) if it.kind == "custom" and suits(it)]
    return picker.draw([element for element in options if not (element.unique and picker.uses(element))])


class PlaceChooser:
    def __init__(self, context: Context, favoured_tags: list[str], said: str = "") -> None:
        self.context = context
        self.picker = Picker(context.stream("places"), said)
        self._index = Index(context.theme.places)
        self._liking = liking(favoured_tags)
        self._added: dict[int, Place] = {}
        self._known: dict[str, list[Place]] = {}
        own = [element for element in elements(context, "locations") if not Choice(element).is_usual]
        # A place that the author's list names turns up when the dice say so, and not as Expected besides.
        spoken_for = {
            id(context.premise.lair),
            *(id(it) for element in own for it in self.matches(element)[:1]),
        }
        places = [place for place in context.theme.places if not place.by_name]
        self._unlisted = [place for place in places if id(place) not in spoken_for] or places
        scenes = context.premise.trouble.scenes if context.premise.trouble else []
        self._with_scenes = {match_key(home) for scene in scenes for home in scene.at}
        self._hosts = {
            id(place): [kin for name in place.adjoins for kin in self._index.exactly(name)]
            for place in self._unlisted
        }
        self.pays_as_it_goes = False
        """No room has been kept for what is owed, so Expected becomes that first."""

    def matches(self, element: Element) -> list[Place]:
        """The site's places that it may mean, or else the glossary's."""
        name = element.name
        if name not in self._known:
            self._known[name] = self._index.loosely(name) if element.kind == "custom" else []
            self._known[name] = self._known[name] or self._in_glossary(element)
        return self._known[name]

    def _in_glossary(self, element: Element) -> list[Place]:
        is_wanted = element.kind == "custom" and not (
            element.glance or self.context.premise.authors_words_only
        )
        word = glossary.place(element.name) if is_wanted else None
        return [word.as_place()] if word else []

    def floors_for(self, element: Element) -> list[str]:
        """The floors that it belongs on, or none if any will do."""
        floors = self.context.theme.floors
        if element.floor:
            return [
                it.id for it in floors if element.floor.casefold() in (it.id.casefold(), it.name.casefold())
            ]
        named = [floor.id for floor in floors if floor.id.casefold() in element.name.casefold().split()]
        matches = self.matches(element)
        return named or (matches[0].floor if matches else [])

    def misfit(self, element: Element, space: Space) -> int:
        """0 if the element suits the room; the more, the worse."""
        usual = [size for place in self.matches(element) for size in place.size or SIZES]
        floors = self.floors_for(element)
        return (
            space.size_misfit([element.size] if element.size else usual)
            + 2 * bool(floors and space.floor and space.floor not in floors)
            + 4 * bool(element.zone and space.zone and element.zone != space.zone)
        )

    def choose_if_due(self, contents: Contents, space: Space) -> None:
        """A story's beats need to know the place, so it may have been chosen before the room is filled."""
        if not (contents.settings or contents.bare):
            self.choose(contents, space)

    def choose(self, contents: Contents, space: Space) -> None:
        purpose = PURPOSES[contents.hand.hearts] if contents.hand else None
        first, *others = contents.locations
        contents.settings = [self._setting(first, space, purpose)]
        for choice in others:
            is_own = (
                choice.element is not None and choice.element is not first.element and not choice.is_usual
            )
            contents.settings.append(
                self._setting(choice, space, None) if is_own else Setting("", self.dressing(), choice=choice)
            )

    def spare_places(self) -> list[Place]:
        """Those that an Expected room may be."""
        premise = self.context.premise
        owed = [place for place in premise.owed if place.by_name and place is not premise.lair]
        heart = [premise.lair] if premise.lair and premise.hearts else []
        return [*owed, *heart, *self._unlisted]

    def give_back(self, contents: Contents) -> None:
        """Its place and looks are free for another room."""
        for item in (contents.place, *(look for setting in contents.settings for look in setting.looks)):
            self.picker.give_back(item)

    def dressing(self, beside: str = "") -> list[Look]:
        """A trace from a user's theme that has none of the bold things of the glance `beside` it."""
        taken = [thing.casefold() for thing in re.findall(r"\*\*.+?\*\*", beside)]
        looks = self.context.theme.dressing.locations
        look = self.picker.draw(
            [it for it in looks if not any(thing in it.glance.casefold() for thing in taken)]
        )
        return [look] if look else []

    def _setting(self, choice: Choice, space: Space, purpose: Purpose | None) -> Setting:
        if choice.is_usual:
            self._take_as_place(choice, space)
        if not (choice.element or choice.place or choice.random):
            choice.element = own_expected(
                self.context, "locations", self.picker, lambda it: not self.misfit(it, space)
            )
        if choice.element:
            return self._authored(choice, choice.element, space)
        place = (
            choice.place or self._again(choice, space) or self._owed(space) or self._ordinary(space, purpose)
        )
        if place is None:
            return Setting("", self.dressing(), choice=choice)
        if choice.added is not None:
            self._added[choice.added] = place
        roomy = not space.sides or space.misfit(_HUGE) == 0
        look = self.picker.fresh(it for it in place.looks if roomy or "huge" not in it.facts)
        looks = [look] if look else [*filter(None, [self.picker.draw(place.looks)]), *self.dressing()]
        return Setting(place.name, looks, place, choice)

    def _take_as_place(self, choice: Choice, space: Space) -> None:
        """A site's own entry counts as Expected if it has been met, or if it does not belong in this room."""
        place = next(iter(self.matches(choice.element)), None) if choice.element else None
        choice.element = None
        is_fresh = (
            place is not None and place is not self.context.premise.lair and not self.picker.uses(place)
        )
        if (
            place
            and is_fresh
            and space.takes(place)
            and place.zone in ("", space.zone)
            and not space.entrance
        ):
            choice.place = self.picker.use(place)

    def _again(self, choice: Choice, space: Space) -> Place | None:
        """An added element is the same sort of place each time, while it has a look left."""
        place = self._added.get(choice.added) if choice.added is not None else None
        if place and (place.entrance or place.must or place.heart or place.by_name):
            return None
        return place if place and space.takes(place) and not all(map(self.picker.uses, place.looks)) else None

    def _owed(self, space: Space) -> Place | None:
        premise = self.context.premise
        reached = premise.zone_number(space.zone) or 0
        for place in premise.owed if self.pays_as_it_goes else ():
            zone = premise.zone_number(place.zone)
            is_due = zone is None or zone == reached or (place.by_name and zone < reached)
            fits = space.misfit(place) <= place.by_name and place.entrance == space.entrance
            is_free = place.by_name or any(place is other for other in self._unlisted)
            if is_due and fits and is_free and not self.picker.uses(place):
                return self.picker.use(place)
        return None

    def _authored(self, choice: Choice, element: Element, space: Space) -> Setting:
        own = Look(glance=element.glance, details=element.details, marks=element.marks)
        if element.glance:
            repeat = self.picker.uses(f"glance of {element.name}")
            self.picker.use(f"glance of {element.name}")
            return Setting(element.name, [own, *(self.dressing() if repeat else ())], None, choice)
        facts = facts_of_element(element)
        matches = sorted(self.matches(element), key=space.misfit)
        for place in matches:
            if look := self._look_that_agrees(place, facts):
                return Setting(element.name, [look, own], self.picker.use(place), choice)
        for place in self._in_glossary(element) if matches and not self.picker.uses(element.name) else ():
            if look := self._look_that_agrees(place, facts):
                return Setting(self.picker.use(element.name), [look, own], place, choice)
        return Setting(element.name, [Look(glance=choice.lead), *self.dressing(), own], None, choice)

    def _look_that_agrees(self, place: Place, facts: Facts) -> Look | None:
        return self.picker.fresh(
            it for it in place.looks if agree(facts, facts_of_place(place) | facts_of_look(it))
        )

    def _ordinary(self, space: Space, purpose: Purpose | None) -> Place | None:
        """The least wrong of the places. It is worse to repeat a description than to stray a zone or a size."""
        premise, picker = self.context.premise, self.picker
        here = premise.zone_number(space.zone) or 0

        def cost(place: Place) -> int:
            zone = premise.zone_number(place.zone)
            astray = 0 if zone is None else abs(zone - here)
            uses, hosts = picker.uses(place), self._hosts[id(place)]
            return (
                4 * space.misfit(place)
                + 2 * space.traffic_misfit(place)
                + (40 if premise.authors_zones else 5) * astray
                + 30 * (place.entrance != space.entrance)
                + (3 if place.common else 11) * min(uses, 1)
                + 60 * bool(uses and not _ENDS.isdisjoint(place.tags))
                + (20 + uses) * (uses >= len(place.looks) or all(map(picker.uses, place.looks)))
                + 3 * bool(hosts and not any(map(picker.uses, hosts)))
                - 4 * (not uses and match_key(place.name) in self._with_scenes)
                + (purpose is not None and place.purpose != purpose)
            )

        costs = [cost(place) for place in self._unlisted]
        least = min(costs, default=0)
        return picker.draw(
            [it for it, c in zip(self._unlisted, costs, strict=True) if c == least], self._liking
        )
