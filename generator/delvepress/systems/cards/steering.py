"""Building a deal towards a story's plan: each room off its host, and no spare exit that goes round the story."""

from delvepress.dice.roller import Roller
from delvepress.geometry import grid, loops
from delvepress.stock.rules.hands.rules import Rules
from delvepress.stock.seating.story_plan import StoryPlan
from delvepress.systems.cards import joins
from delvepress.systems.cards.matching import best_deal
from delvepress.systems.cards.rooms import FAR, NewRoom
from delvepress.systems.cards.state import CardState, Excavation

_PULL_OF_A_WORK = 4


def build_plan(state: CardState, rules: Rules, plan: StoryPlan, roller: Roller) -> bool:
    """False if a room found no space beside its host."""
    dig = Excavation(state)
    hands = best_deal(plan, rules, state.deck.kind, state.scale, roller)
    for number, (room, hand) in enumerate(zip(plan.rooms, hands, strict=True)):
        if room.host is not None and not dig.open_in[(host := state.rooms[room.host]).id]:
            roller.remark(f"The story needs another exit, so a hidden one is added to {dig.number(host)}.")
            dig.add_exit(host, hidden=True)
        roller.log += hand.log
        new = NewRoom(dig, rules, roller, (hand.reading, hand.exits), room.misfit)
        if room.host is None:
            new.build_first()
            continue
        partners = [min(work) for work in plan.works if min(work) < number == max(work)]
        new.pulls = [(grid.rect_of(state.rooms[it]), _PULL_OF_A_WORK) for it in partners]
        way = dig.open_in[host.id][0]
        if not (site := new.site(way) or new.site(way, FAR)):
            return False
        new.build(way, site)
    _close(dig, plan, roller)
    return True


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
            joins.pair_up(dig, way, 10, allows=is_plain)
    for way in list(state.exits.values()):
        if plan.rooms[numbers[way.room]].is_shut:
            dig.spend(way)
            roller.remark(f"The story ends at {dig.number(dig.room_of(way))}, so a spare exit is walled up.")
        elif not (lacks_loops() and joins.break_in(dig, way, roller, 6, 3, is_allowed)):
            joins.block(dig, way, roller)
    for reach, least_steps in ((4, 3), (10, 3), (10, 2)):
        for one in state.rooms:
            for _, other in loops.shortcuts(dig.board, one, reach, least_steps) if lacks_loops() else ():
                if is_allowed(one.id, other.id) and (link := loops.tidy_way(dig.board, one, other, reach)):
                    joins.add_hidden_loop(dig, link, roller)
                    break
    if len(state.links) < len(state.rooms):
        joins.add_loops(dig, roller)
    state.done = True
