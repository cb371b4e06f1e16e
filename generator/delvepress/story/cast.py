"""Everything of a story's and its occupants' that needs a room: uses, people, factions and the rule."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import get_args

from delvepress.context import Context
from delvepress.premise.model import DEPTHS, anchor
from delvepress.premise.words import band_word
from delvepress.source.sites import Band
from delvepress.source.situation import ELSEWHERE, Faction, Person
from delvepress.source.vocabulary import Need
from delvepress.stock.contents import Contents
from delvepress.story import beats
from delvepress.story.story import Story, faction_name
from delvepress.text.picker import Picker
from delvepress.text.rewording import draws_in

_NEEDS: dict[Need, float] = {"watch": 0.08, "sleep": 0.5, "store": 0.6, "eat": 0.35, "captives": 0.68}
"""How deep each lies. A small region has only the first few."""
_SERVED_BY = {"watch": "view", "sleep": "rest", "store": "goods", "eat": "food"}
_UNSUITED = -100


@dataclass(frozen=True)
class Beat:
    anchor: str
    depth: float
    put: Callable[[Contents], None]
    within: str = ""
    """The anchor of the room that it must share, if there is such a room."""
    group: str = ""
    """The faction that takes the room over."""
    zones: Sequence[str] = ()
    liking: Callable[[Contents], int] = lambda _: 0
    homes: Sequence[str] = ()
    """Its `at`."""
    is_essential: bool = False
    """It is put in even where no room suits."""
    is_base: bool = False
    """It is the one room of a faction who are not the occupants."""
    is_on_the_way: bool = False
    """A party that goes straight to the lair should meet it."""
    need: Need | None = None


def cast_of(context: Context, story: Story | None, picker: Picker, rooms: int) -> list[Beat]:
    """In the order that they should choose their rooms."""
    people = [person for person in story.situation.people if person.where != ELSEWHERE] if story else []
    wanted = {person.where for person in people}
    spoken_of = draws_in(story and story.situation)
    wanted |= {need for need in _NEEDS if anchor(need) in spoken_of}
    bands = [
        beat
        for n in range(len(context.premise.bands))
        for beat in _of_band(context, story, n, picker, rooms, wanted)
    ]
    if story is None:
        return bands
    of_bands = [faction_name(band) for band in context.premise.bands]
    factions = [faction for faction in story.situation.factions if faction.name not in of_bands]
    bases = [_base(faction, (n + 1) / (len(factions) + 1), people) for n, faction in enumerate(factions)]
    led = {faction.leader: base.anchor for faction, base in zip(factions, bases, strict=True)}
    lodgers = [base for base in bases if any(base.within == beat.anchor for beat in bands)]
    cast = [*(base for base in bases if base not in lodgers), *bands, *lodgers]
    cast += [_person(_named(context, person), led.get(person.id, "")) for person in people]
    if rule := story.situation.rule:
        for step, look, depth in (("taught", rule.taught, 0.1), ("tested", rule.tested, 0.65)):
            put, suits = partial(beats.put_look, look=look, kind="rule"), partial(beats.suits, piece=look)
            liking = partial(_liking, suits)
            cast.append(
                Beat(
                    anchor(step),
                    depth,
                    put,
                    liking=liking,
                    homes=look.at,
                    is_essential=True,
                    is_on_the_way=True,
                )
            )
    return cast


def base_anchor(faction: Faction) -> str:
    return anchor(f"base of {faction.name}")


def _liking(suits: Callable[[Contents], bool], contents: Contents) -> int:
    return 0 if suits(contents) else _UNSUITED


def _of_band(
    context: Context, story: Story | None, number: int, picker: Picker, rooms: int, wanted: set[str]
) -> Iterator[Beat]:
    premise = context.premise
    band, zones = premise.bands[number], premise.zones_of(premise.bands[number])
    zones = zones if any(zone.occupants for zone in premise.zones) else []
    # Rooms must be left for the story's own, for its visitors, and for rests.
    taken = sum(not room.suits for room in story.situation.rooms) if story and story.situation.open else 0
    fit = min((rooms - 1) // 2, max(round(0.7 * rooms) - 4 - taken, 3))
    group, most = faction_name(band), 2 if number else max(fit, 1)
    # A second band has the far end, so that the two are not mixed.
    near, far = (0.6, 0.95) if number else (0, 0.7 if len(premise.bands) > 1 else 1)

    def depth(share: float) -> float:
        return near + share * (far - near)

    # A second band is no part of a planned story, so it only lodges there, in one room that has no post.
    is_lodger = bool(number) and premise.has_posts(premise.bands[0], rooms)
    wanted = {"sleep"} if is_lodger else set() if number else wanted
    if story and premise.has_posts(band, rooms):
        most, wanted = 0, wanted | {need for room in story.situation.rooms for need in room.suits}
    for turn, (need, usual) in enumerate(_NEEDS.items()):
        if (need in wanted or (turn < most and not is_lodger)) and any(use.use == need for use in band.uses):
            put = partial(beats.put_use, context=context, band=band, need=need, picker=picker)
            liking = partial(_liking_to_lodge if is_lodger else _liking_for_use, context, band, need)
            yield Beat(
                anchor(need, number),
                depth(usual),
                put,
                group=group,
                zones=zones,
                liking=liking,
                is_on_the_way=need == "watch",
                need=need,
            )
    leader = premise.words.get(band_word("leader", number))
    if band.leader and leader and not (story and story.villain_name == leader):
        put = partial(beats.put_leader, name=leader)
        yield Beat(
            anchor("leader", number),
            depth(0.72 if story else 0.95),
            put,
            anchor("sleep", number) * is_lodger,
            group,
            zones,
            _liking_for_a_seat,
            _seats(story) if story and not number else (),
            is_essential=True,
        )


def _seats(story: Story) -> Sequence[str]:
    """Where the story has most of the rooms, a leader who is not its villain keeps to the band's own."""
    situation = story.situation
    return (situation.band and situation.band.at) or (["store", "eat", "sleep"] if situation.site else [])


def _liking_for_use(context: Context, band: Band, need: Need, contents: Contents) -> int:
    uses, place = beats.uses_that_suit(context, band, need, contents), contents.place
    if not uses:
        return _UNSUITED
    is_thoroughfare = place is not None and (place.purpose == "passage" or place.entrance) and need != "watch"
    # A story's own room has a purpose already, unless it says that it suits.
    is_spoken_for = bool(place and place.by_name and need not in place.suits)
    return (
        -22 * is_spoken_for
        + 2 * beats.has_props(uses[0])
        + (14 if place and place.by_name else 6) * bool(place and need in place.suits)
        + 4 * bool(place and _SERVED_BY.get(need) in place.serves)
        + (32 if need == "captives" else -8) * bool(place and place.gaol)
        - 5 * is_thoroughfare
    )


def _liking_to_lodge(context: Context, band: Band, need: Need, contents: Contents) -> int:
    place = contents.place
    if not place or place.suits or place.entrance or not beats.uses_that_suit(context, band, need, contents):
        return _UNSUITED
    return 12 * place.dead_end - 12 * place.is_thoroughfare


def _liking_for_a_seat(contents: Contents) -> int:
    place = contents.place
    if place is None:
        return 0
    comfort = {"passage": -6, "hub": -2, "everyday": 0}.get(place.purpose, 2) + 3 * place.heart
    return comfort - 5 * place.entrance - 14 * place.by_name - 6 * place.gaol


def _whereabouts(where: str) -> tuple[float, str]:
    """How deep it lies, and the anchor of the room that it names."""
    for depths in (DEPTHS, _NEEDS):
        for name, depth in depths.items():
            if name == where:
                return depth, anchor(where) * (where in get_args(Need))
    return 0.6, anchor(where)


def _base(faction: Faction, depth: float, people: list[Person]) -> Beat:
    """It is where its leader is, unless that is the lair."""
    leader = next((it for it in people if it.id == faction.leader and it.where != "lair"), None)
    depth, within = _whereabouts(leader.where) if leader else (depth, "")
    put = partial(beats.put_faction, faction=faction)
    return Beat(
        base_anchor(faction),
        depth,
        put,
        within,
        faction.name,
        liking=_liking_for_a_seat,
        homes=leader.at if leader else (),
        is_essential=True,
        is_base=True,
    )


def _named(context: Context, person: Person) -> Person:
    return person.model_copy(update={"name": context.premise.words.get(person.id, person.name)})


def _person(person: Person, base: str) -> Beat:
    depth, within = _whereabouts(person.where)
    put = partial(beats.put_person, person=person)
    return Beat(anchor(person.id), depth, put, within or base, homes=person.at, is_essential=True)
