"""Building a deal towards a story's plan: each room off its host, and no spare exit that goes round the story."""

from delvepress.dice.roller import Roller
from delvepress.dice.stream import Stream
from delvepress.geometry import loops, routes
from delvepress.geometry.shapes import Sides
from delvepress.geometry.sites import Site
from delvepress.stock.rules.hands.rules import Rules
from delvepress.stock.seating.manner import Manner
from delvepress.stock.seating.sketch import MISFIT, Allowed
from delvepress.stock.seating.story_plan import Planned, StoryPlan
from delvepress.stock.seating.tracing import sketch_of
from delvepress.systems.cards import joins
from delvepress.systems.cards.matching import Dealt, best_deal, sides_for
from delvepress.systems.cards.rooms import NewRoom
from delvepress.systems.cards.state import CardState, Excavation

_SIDES_KEPT = 3
_LONGEST_LOOP, _LONGEST_WRITTEN = 6, 24
_GAPS = {1: 0, 2: 9, 3: 14, 4: 24, 6: 50, 10: 90}
_GAPS_INDOORS = {0: 0, 1: 12, 2: 24, 3: 40, 6: 70, 10: 110}


def build_plan(state: CardState, rules: Rules, plan: StoryPlan, manner: Manner, roller: Roller) -> bool:
    """False if the hands cannot be fitted together."""
    dig = Excavation(state)
    hands = best_deal(plan, rules, state.deck.kind, state.scale, roller)
    allowed = [
        Allowed(_sides(room, hand, state.scale, roller.stream), _GAPS_INDOORS if manner.is_compact else _GAPS)
        for room, hand in zip(plan.rooms, hands, strict=True)
    ]
    if not (sketch := sketch_of(plan, allowed, manner, roller.stream)):
        return False
    for number, (room, hand) in enumerate(zip(plan.rooms, hands, strict=True)):
        if room.host is not None and not dig.open_in[(host := state.rooms[room.host]).id]:
            which = "one" if plan.is_drawn else "a hidden one"
            roller.remark(f"The story needs another exit, so {which} is added to {dig.number(host)}.")
            dig.add_exit(host, hidden=not plan.is_drawn)
        roller.log += hand.log
        rect = sketch.rects[number]
        new = NewRoom(dig, rules, roller, (hand.reading, hand.exits), (min(rect[2:]), max(rect[2:])))
        if not state.cave:
            is_plain = room.is_long or manner.is_compact or (new.room.shape == "ell" and not room.is_shut)
            new.room.shape = (room.place and room.place.shape) or ("rect" if is_plain else new.room.shape)
        if room.host is None:
            assert sketch.way_in is not None
            new.build_entrance(rect, sketch.way_in)
        else:
            new.build(dig.open_in[host.id][0], Site(0, rect, sketch.paths[number]))
    (_close_as_drawn if plan.is_drawn else _close)(dig, plan, roller)
    return True


def _sides(room: Planned, hand: Dealt, scale: float, stream: Stream) -> dict[Sides, int]:
    """Odd ones are liked, since they have a middle square for a door."""
    costs = {
        (short, long): MISFIT * room.misfit(short, long) + 2 * (1 - short % 2) + stream.die(3)
        for short, long in sides_for(room, hand.reading.size, scale)
    }
    best = sorted(costs, key=costs.__getitem__)[:_SIDES_KEPT]
    return {sides: costs[short, long] for short, long in best for sides in ((short, long), (long, short))}


def _close_as_drawn(dig: Excavation, plan: StoryPlan, roller: Roller) -> None:
    """Spare exits go first to the story's own further ways. The rest are walled up."""
    rooms = dig.state.rooms
    for pair in plan.loops:
        one, other = (rooms[it] for it in pair)
        if link := routes.passage(dig.board, one, other, _LONGEST_WRITTEN):
            dig.add_link(link)
            for end in (one, other):
                if dig.open_in[end.id]:
                    dig.spend(dig.open_in[end.id][0])
                else:
                    roller.remark(f"The story needs another exit, so one is added to {dig.number(end)}.")
    for room, planned in zip(rooms, plan.rooms, strict=True):
        for turn, way in enumerate(list(dig.open_in[room.id])):
            dig.spend(way)
            fate = "kept for a way of the story's" if turn < planned.stubs else "walled up"
            roller.remark(f"A spare exit of {dig.number(room)} is {fate}.")
    dig.state.done = True


def _close(dig: Excavation, plan: StoryPlan, roller: Roller) -> None:
    state = dig.state
    numbers = {room.id: number for number, room in enumerate(state.rooms)}

    def is_plain(one: str, other: str) -> bool:
        return plan.loop(numbers[one], numbers[other]) == "plain"

    def is_allowed(one: str, other: str) -> bool:
        return plan.loop(numbers[one], numbers[other]) is not None

    def lacks_loops() -> bool:
        return len(state.links) - len(state.rooms) + 1 < len(state.rooms) // joins.LOOPS_FROM

    for way in list(state.exits.values()):
        if way.id in state.exits:
            joins.pair_up(dig, way, _LONGEST_LOOP, allows=is_plain)
    for way in list(state.exits.values()):
        if plan.rooms[numbers[way.room]].is_shut:
            dig.spend(way)
            roller.remark(f"The story ends at {dig.number(dig.room_of(way))}, so a spare exit is walled up.")
        elif not (lacks_loops() and joins.break_in(dig, way, roller, _LONGEST_LOOP, 3, is_allowed)):
            joins.block(dig, way, roller)
    for reach, least_steps in ((3, 3), (3, 2), (_LONGEST_LOOP, 2)):
        for one in state.rooms:
            for _, other in loops.shortcuts(dig.board, one, reach, least_steps) if lacks_loops() else ():
                if is_allowed(one.id, other.id) and (link := loops.tidy_way(dig.board, one, other, reach)):
                    joins.add_hidden_loop(dig, link, roller)
                    break
    state.done = True
