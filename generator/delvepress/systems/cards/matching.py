"""Dealing all the hands first, and giving each to the room of a story's plan that it suits."""

from itertools import combinations, product
from typing import NamedTuple

from delvepress.dice.log import LogEntry
from delvepress.dice.roller import Roller
from delvepress.stock.rules.hands.deck import Deck, DeckKind
from delvepress.stock.rules.hands.reading import Reading, deal_room
from delvepress.stock.rules.hands.rules import Rules
from delvepress.stock.seating.story_plan import StoryPlan
from delvepress.systems.cards.rooms import scaled

_HANDS_DEALT = 480
# Costs.
_MISFIT = 3
_EXIT_SHORT = 14
_EXIT_SPARE = 3


class Dealt(NamedTuple):
    reading: Reading
    exits: int
    log: list[LogEntry]


def best_deal(plan: StoryPlan, rules: Rules, deck: DeckKind, scale: float, roller: Roller) -> list[Dealt]:
    """The hands of one deal, in the order of the plan's rooms."""
    known: dict[tuple[int, int, int], list[int]] = {}

    def costs(hand: Dealt) -> list[int]:
        _, least, most, _ = hand.reading.size
        if (key := (least, most, hand.exits)) not in known:
            known[key] = _costs(plan, {scaled(side, scale) for side in range(least, most + 1)}, hand.exits)
        return known[key]

    deals = []
    for _ in range(max(_HANDS_DEALT // len(plan.rooms), 1)):
        cards, hands = Deck(kind=deck), []
        for _ in plan.rooms:
            log: list[LogEntry] = []
            hands.append(Dealt(*deal_room(cards, rules, Roller(roller.stream, log=log)), log))
        cost, order = _match(list(map(costs, hands)))
        deals.append((cost, [hands[it] for it in order]))
    roller.remark(
        f"The story has a plan. Of {len(deals)} deals the best is kept, and laid out in the plan's order."
    )
    return min(deals, key=lambda deal: deal[0])[1]


def _costs(plan: StoryPlan, sides: set[int], exits: int) -> list[int]:
    costs = []
    for number, room in enumerate(plan.rooms):
        spare = exits - 1 - len(room.guests)
        misfit = min(room.misfit(*pair) for pair in product(sides, sides)) * (1 + (number == plan.lair))
        costs.append(_MISFIT * misfit + max(-_EXIT_SHORT * spare, _EXIT_SPARE * spare))
    return costs


def _match(costs: list[list[int]]) -> tuple[int, list[int]]:
    """By hand and room. Hands change places for as long as that helps."""
    order, is_settled = list(range(len(costs))), False
    while not is_settled:
        is_settled = True
        for one, other in combinations(range(len(order)), 2):
            first, second = costs[order[one]], costs[order[other]]
            if first[other] + second[one] < first[one] + second[other]:
                order[one], order[other], is_settled = order[other], order[one], False
    return sum(costs[hand][room] for room, hand in enumerate(order)), order
