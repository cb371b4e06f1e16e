"""What must hold of any region that is composed from a site, its occupants and a trouble."""

from collections import Counter

from delvepress.adventure.graph import Graph
from delvepress.adventure.mentions import REFERENCE
from delvepress.grammar import DRAW
from delvepress.text.rewording import texts_in

SHORT = 60


def length(room):
    return len(" ".join([room.first_look, *(detail.text for detail in room.details)]).split())


def faults_of(region):
    """Each as a few words."""
    situation, graph = region.situation, Graph(region)
    rooms = graph.rooms
    texts = list(
        texts_in([situation, region.rooms, region.wandering, region.creatures, region.links, region.openings])
    )
    yield from (f"<{name}> is left unexpanded" for text in texts for name in DRAW.findall(text))
    yield from (
        f"two rooms are called {name}"
        for name, count in Counter(r.name for r in region.rooms).items()
        if count > 1
    )
    yield from (f"{room.name} is not described" for room in region.rooms if not (room.glance or room.prompt))
    for person in situation.people:
        told = person.room and " ".join(texts_in(rooms[person.room].details)).casefold()
        if told is not None and person.name.casefold().removeprefix("the ") not in told:
            yield f"{person.name} is not in their room"
    names = [person.name for person in situation.people]
    yield from (
        f"{it.name} has no leader" for it in situation.factions if it.leader not in names or not it.next_move
    )
    if len(situation.endings) < 2 or not all(REFERENCE.search(step.text) for step in situation.countdown):
        yield "the countdown or the endings are wanting"
    if len(rooms) >= 10 and sum(bool(it.affects) for room in region.rooms for it in room.details) < 2:
        yield "fewer than two things change another room"
    clues = {room.id for room in region.rooms if any(detail.kind == "clue" for detail in room.details)}
    (goal,) = [room.id for room in region.rooms if room.goal]
    for start in {graph.entrance, *(way.at for way in region.openings if way.is_way_in)} - clues:
        if goal in graph.search(start, lambda link: not {link.from_, link.to} & clues):
            yield f"the way in at {start} goes past every clue"
