"""Fits a trouble's own rooms into its site."""

from collections import Counter
from dataclasses import replace

from delvepress.grammar import match_key
from delvepress.premise.model import DEPTHS, WHOLE_PLAN, Premise, Zone
from delvepress.source.entries import Floor, Place
from delvepress.source.fields import slug
from delvepress.source.vocabulary import OF_STORY, PROPORTIONS

_INHERITED = (
    "size", "shape", "walls", "floor", "zone", "purpose", "entrance", "stairs", "gaol", "tags", "adjoins", "dead_end",
    "door", "serves", "suits", "way_down",
)  # fmt: skip


def story_places(premise: Premise, floors: list[Floor]) -> list[Place]:
    """Each in its zone, or else in the one that lies at its depth. The lair is the last, if it has one."""
    trouble, zones = premise.trouble, premise.zones
    if trouble is None:
        return []
    usual = {
        match_key(place.name): place.model_copy(update={"zone": slug(zone.name)})
        for zone in (premise.site.zones if premise.site else ())
        for place in zone.places
    }
    ids = [zone.id for zone in zones]
    all_rooms = trouble.places
    locked = set(map(match_key, trouble.lock.to[:1] if trouble.lock else ()))

    def placed(own: Place, **more: object) -> Place:
        """One that stands in for a place of the site's is like it in whatever it does not say."""
        kin = next((usual[key] for key in map(match_key, (own.name, *own.aka)) if key in usual), None)
        unsaid = [part for part in _INHERITED if part not in own.model_fields_set]
        unsaid += [] if own.looks else ["looks", "facts", "keeper"]
        if own.names & locked and not any(other.rank_of(own) == 0 for other in all_rooms):
            more["dead_end"] = True
        if kin and own.looks and "facts" not in own.model_fields_set:
            more["facts"] = [fact for fact in kin.facts if fact in PROPORTIONS]
        place = own.model_copy(update={**{part: getattr(kin, part) for part in unsaid if kin}, **more})
        number = 0 if place.entrance else min(int(DEPTHS[place.depth] * len(zones)), len(zones) - 1)
        if slug(place.zone) in ids and not place.entrance:
            number = ids.index(slug(place.zone))
        zone = zones[number] if zones else Zone("", "")
        floor = [it for it in place.floor if any(it == each.id for each in floors)]
        floor = floor or [zone.floor] * bool(zone.floor)
        tags = [*place.tags, OF_STORY]
        return place.model_copy(update={"zone": zone.id, "floor": floor, "by_name": True, "tags": tags})

    lair = trouble.lair
    lairs = [placed(lair, depth="deep", heart=True, zone="")] if lair and lair.name else []
    # A room of a floor that is not drawn is left out, unless the story names it.
    drawn = {floor.id for floor in floors if any(zone.floor == floor.id for zone in zones)}
    rooms = [
        it
        for it in trouble.rooms
        if it.id or it.entrance or not (drawn and it.floor) or drawn & set(it.floor)
    ]
    return [*map(placed, rooms), *lairs]


def zones_of_story(premise: Premise, of_story: list[Place]) -> list[Zone]:
    """As the trouble describes them, and each with room enough for its share of the story."""
    if premise.trouble is None or premise.authors_zones:
        return premise.zones
    now = {
        slug(name): {"about": it} if isinstance(it, str) else it.model_dump(exclude_unset=True)
        for name, it in premise.trouble.zones.items()
    }
    counts = Counter(place.zone for place in of_story if len(of_story) >= WHOLE_PLAN)
    return [
        replace(zone, share=zone.share + 3 * counts[zone.id], **now.get(zone.id, {}))
        for zone in premise.zones
    ]
