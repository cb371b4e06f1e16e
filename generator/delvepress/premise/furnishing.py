"""Makes the theme that one region is stocked from: its site, occupants and trouble, in a theme's period."""

from collections.abc import Iterable
from typing import Any, TypeVar

from delvepress.grammar import capital, common, indefinite, match_key, sentence
from delvepress.premise.model import LARGE, Premise
from delvepress.premise.words import band_word
from delvepress.source.entries import Creature, Entry, Place
from delvepress.source.plain import anywhere
from delvepress.source.sites import Band, Site
from delvepress.source.theme import Theme
from delvepress.text.picker import Index
from delvepress.text.rewording import reworded

E = TypeVar("E", bound=Entry)
_OF_THE_SITE = ("map", "form", "walls", "building", "doors", "secret_doors", "blocked", "ways_in", "locks")
_LOOKS_FOR_A_ROOM = 1.4
"""Not every description suits every room."""
_FEWEST_UNPLANNED = 3
"""Of each sort of thing, where the trouble has not enough of its own to fill the rooms."""
_FEWEST_SPARE_PLACES = 8
_LOOKED_UP = ("creatures", "objects", "traps", "oddities")


def furnished(
    period: Theme, premise: Premise, places: list[Place], home: Theme, is_plain: bool, rooms: int
) -> Theme:
    """`home` is the theme whose creatures a particular trouble names. A plain region has nothing of any place's."""
    site = premise.site
    parts: dict[str, Any] = {"places": places, "tables": home.tables | period.tables}
    if site or is_plain:
        neutral = reworded(anywhere(), premise.words)
        parts |= {part: getattr(neutral, part) for part in ("readings", "omens", "modifiers")}
        parts |= {part: _by_name(getattr(period, part)) if site else [] for part in _LOOKED_UP}
        parts |= {part: getattr(site or _NOWHERE, part) for part in _OF_THE_SITE} | {
            "lists": {},
            "rosters": None,
        }
    if site:
        parts |= {"motif": site.motif or site.id, "square": site.square or period.square}
        parts["tables"] |= site.tables
    if premise.trouble and premise.trouble.way_in:
        parts["ways_in"] = [premise.trouble.way_in]
    theme = period.model_copy(update=parts)
    names = [premise.words.get(band_word("leader", number), "") for number in range(len(premise.bands))]
    leaders = [
        leader_of(band, name, premise) for band, name in zip(premise.bands, names, strict=True) if band.leader
    ]
    ranks = [
        _in_its_part(rank, band, premise) for band in premise.bands for rank in band.ranks if not rank.by_name
    ]
    fewest = _FEWEST_UNPLANNED * (rooms > LARGE or (premise.has_plan and not premise.is_planned(rooms)))
    theme.creatures = _first(
        [
            *ranks,
            *leaders,
            *_of_trouble(premise, home),
            *in_keeping(site.vermin if site else [], premise, fewest),
        ],
        theme.creatures,
    )
    unposted = [band for band in premise.bands if not premise.has_posts(band, rooms)]
    loot = [*(site.loot if site else ()), *(thing for band in unposted for thing in band.loot)]
    theme.objects = _first(in_keeping(loot, premise, fewest), theme.objects)
    traps = [*(premise.trouble.traps if premise.trouble else ()), *(site.traps if site else ())]
    theme.traps = _first(in_keeping(traps, premise, fewest), theme.traps)
    return theme


_NOWHERE = Site.model_construct(name="", zones=[], map="flowchart")


def leader_of(band: Band, name: str, premise: Premise) -> Creature:
    """The first band's leader wants what the trouble says that the band does."""
    assert band.leader is not None
    given = {key: value for key, value in band.leader if key in Creature.model_fields}
    stance = premise.trouble.band if premise.trouble else None
    is_first = band is next(it for it in premise.bands if it.leader)
    if stance and is_first:
        given |= {"wants": [stance.wants]} if stance.wants else {}
        given |= {"doing": [stance.seen], "jokes": []} if stance.seen else {}
    fights, talk = (stance.fights, stance.talk) if stance and is_first else ("", "")
    special = f"{fights or band.leader.special} {talk or band.talk}".strip()
    return Creature(**given | {"name": name, "unique": True, "by_name": True, "special": special})


def in_keeping(entries: list[E], premise: Premise, fewest: int = 0) -> list[E]:
    """Without those that would contradict the trouble, so long as the `fewest` are left."""
    unwanted = set(map(match_key, premise.trouble.without if premise.trouble else ()))
    kept = [entry for entry in entries if match_key(entry.name) not in unwanted]
    return (
        kept + [entry for entry in entries if match_key(entry.name) in unwanted][: max(fewest - len(kept), 0)]
    )


def places_in_keeping(places: list[Place], premise: Premise, rooms: int) -> list[Place]:
    """Enough for so many rooms, even if it must have some back, since the same room twice would be worse."""
    kept = {id(place): place for place in in_keeping(places, premise)}
    for place in (place for place in places if not (place.entrance or place.heart)):
        inner = [it for it in kept.values() if not it.entrance]
        has_variety = sum(not it.heart for it in inner) >= min(rooms, _FEWEST_SPARE_PLACES)
        if has_variety and sum(len(it.looks) for it in inner) >= _LOOKS_FOR_A_ROOM * rooms:
            break
        kept.setdefault(id(place), place.model_copy(update={"must": False}))
    return [kept[id(place)] for place in places if id(place) in kept]


def in_tone(entries: Iterable[E], is_grim: bool) -> list[E]:
    """Without their jokes if it is grim, and with them otherwise."""
    kept = []
    for entry in entries:
        # A name may open with a word that the idea set: `silver vein`.
        changes: dict[str, Any] = {"name": capital(entry.name)} if entry.name[:1].islower() else {}
        if isinstance(entry, Place) and is_grim:
            changes["looks"] = [look for look in entry.looks if look.tone != "wry"]
        if isinstance(entry, Creature) and entry.jokes and not is_grim:
            changes["doing"] = [*entry.doing, *entry.jokes]
        if not (is_grim and entry.tone == "wry"):
            kept.append(entry.model_copy(update=changes) if changes else entry)
    return kept


def _by_name(entries: list[E]) -> list[E]:
    return [entry.model_copy(update={"by_name": True}) for entry in entries]


def _first(natives: list[E], others: list[E]) -> list[E]:
    """Of two with one name, the earlier."""
    kept: dict[str, E] = {}
    for entry in (*natives, *others):
        kept.setdefault(match_key(entry.name), entry)
    return list(kept.values())


def _in_its_part(rank: Creature, band: Band, premise: Premise) -> Creature:
    """Kept to its band's zones. In a planned story, it wants what its band does, and runs its errands."""
    is_zoned = any(zone.occupants for zone in premise.zones)
    changes: dict[str, Any] = {"needs": premise.zones_of(band)} if is_zoned else {}
    stance = premise.stance_of(band)
    if stance and stance.wants and premise.has_plan:
        changes["wants"] = [stance.wants]
    for errand in stance.wandering[band.ranks.index(rank) :][:1] if stance else ():
        several = f"{rank.number} **{common(rank.plural or rank.name)}**"
        who = several if rank.number != "1" else indefinite(f"**{common(rank.name)}**")
        changes["wandering"] = sentence(f"{who}, {errand}")
    return rank.model_copy(update=changes)


def _of_trouble(premise: Premise, home: Theme) -> list[Creature]:
    """Its factions' creatures come when the story says. The others are at large."""
    if premise.trouble is None:
        return []
    index = Index(home.creatures, lambda creature: [creature.plural, *creature.aka])

    def found(named: Iterable[str | Creature]) -> list[Creature]:
        return [kin for it in named for kin in (index.exactly(it)[:1] if isinstance(it, str) else [it])]

    sided = found(faction.creature for faction in premise.trouble.factions)
    return [*found(premise.trouble.creatures), *_by_name(sided)]
