"""The layout of a map of streets or of open country."""

from random import Random

from delvepress.adventure.model import Region
from delvepress.adventure.places import Link, Opening, Room
from delvepress.adventure.story import Zone
from delvepress.context import Context
from delvepress.geometry.outdoors.arranging import add_loops, arrange
from delvepress.geometry.outdoors.overland.given import lay_out_country
from delvepress.geometry.outdoors.streets.given import lay_out_town
from delvepress.geometry.wishes import AskLoop, RoomWish
from delvepress.source.entries import Place
from delvepress.source.outdoor_words import AS_MARKED


def lay_out(context: Context, wishes: list[RoomWish], ask_loop: AskLoop) -> Region:
    """Water, places and ways. The rest of the land is filled in when the key has been written."""
    region = Region(
        id=context.id,
        map=context.map_name,
        motif=context.motif,
        rooms=[
            Room(id=wish.id, name=wish.name, marks=wish.marks, tags=wish.tags, zone=wish.zone)
            for wish in wishes
        ],
        links=[Link(from_=other, to=wish.id) for wish in wishes for other in (*wish.parents[:1], *wish.also)],
        openings=[Opening(at=wish.id, kind="open") for wish in wishes if wish.way_out],
        zones=[Zone(id=zone.id, name=zone.name) for zone in context.premise.zones],
    )
    rng = Random(context.stream("geometry").die(2**30))
    if context.layout:
        as_given = lay_out_country if context.map_name == "overland" else lay_out_town
        for room in region.rooms:
            room.tags = [*room.tags, AS_MARKED]
        for fault, mend in as_given(region, context.layout, wishes, places_of(context, wishes)):
            context.report.warn(f"in the layout, {fault}", context.typed_at("layout"), mend)
    else:
        # For the land's sake only: the story says later which are back ways.
        further = {(other, wish.id) for wish in wishes for other in wish.also}
        for link in region.links:
            link.back_way = (link.from_, link.to) in further
        router = arrange(region, rng, [(wish.id, other) for wish in wishes for other in wish.near])
        for link in region.links:
            link.back_way = False
        if context.spec.connections == "branching":
            add_loops(region, router, ask_loop)
    for room in region.rooms:
        room.name, room.zone, room.marks, room.tags = "", "", [], []
    region.zones = []
    return region


def places_of(context: Context, wishes: list[RoomWish]) -> dict[str, Place]:
    """The story's place for each room of a laid-out region."""
    trouble = context.premise.trouble
    assert trouble
    places = trouble.places
    return {wish.id: max(places, key=lambda it: len(it.names & wish.known_as)) for wish in wishes}
