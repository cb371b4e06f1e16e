"""Dealing all the hands first, and giving each to the room of a story's plan that it suits."""

from functools import cache
from itertools import combinations_with_replacement
from math import isqrt
from typing import NamedTuple

from delvepress.dice.log import LogEntry
from delvepress.dice.roller import Roller
from delvepress.geometry.shapes import Sides
from delvepress.stock.rules.hands.deck import Deck, DeckKind
from delvepress.stock.rules.hands.reading import Reading, deal_room
from delvepress.stock.rules.hands.rules import RoomSize, Rules
from delvepress.stock.seating.casting import match
from delvepress.stock.seating.story_plan import Planned, StoryPlan
from delvepress.systems.cards.rooms import scaled

_HANDS_DEALT = 1800
_MOST_DRAWN_OUT, _SLACK = 4, 2
# Costs.
_MISFIT = 5
_EXIT_SHORT = 14
_EXIT_SPARE = 3


class Dealt(NamedTuple):
    reading: Reading
    exits: int
    log: list[LogEntry]


def best_deal(plan: StoryPlan, rules: Rules, deck: DeckKind, scale: float, roller: Roller) -> list[Dealt]:
    """The hands of one deal, in the order of the plan's rooms."""

    @cache
    def misfits(size: RoomSize) -> list[int]:
        return [min(room.misfit(*it) for it in sides_for(room, size, scale)) for room in plan.rooms]

    @cache
    def costs(size: RoomSize, exits: int) -> list[int]:
        return [_MISFIT * misfit + _exits_misfit(plan, n, exits) for n, misfit in enumerate(misfits(size))]

    deals = []
    for _ in range(max(_HANDS_DEALT // len(plan.rooms), 1)):
        cards, hands = Deck(kind=deck), []
        for _ in plan.rooms:
            log: list[LogEntry] = []
            hands.append(Dealt(*deal_room(cards, rules, Roller(roller.stream, log=log)), log))
        cost, order = match([costs(hand.reading.size, hand.exits) for hand in hands])
        deals.append((cost, [hands[it] for it in order]))
    roller.remark(
        f"The story has a plan. Of {len(deals)} deals the best is kept, and laid out in the plan's order."
    )
    return min(deals, key=lambda deal: deal[0])[1]


def _exits_misfit(plan: StoryPlan, number: int, exits: int) -> int:
    spare = exits - plan.exits(number)
    return max(-_EXIT_SHORT * (1 + plan.is_drawn) * spare, _EXIT_SPARE * spare)


def sides_for(room: Planned, size: RoomSize, scale: float) -> list[Sides]:
    """The shorter first. A long room is drawn out: it has no more floor than the hand gives, nor under half."""
    _, least, most, _ = size
    lengths = sorted({scaled(side, scale) for side in range(least, most + 1)})
    sides = list(combinations_with_replacement(lengths, 2))
    if not room.is_long:
        return sides
    low, high = lengths[0] ** 2, lengths[-1] ** 2
    return sides + [
        (short, long)
        for short in range(1, isqrt(high // 2) + 1)
        for long in range(2 * short, min(_MOST_DRAWN_OUT * short, 2 * lengths[-1]) + 1)
        if low <= short * long * _SLACK and short * long <= high
    ]
