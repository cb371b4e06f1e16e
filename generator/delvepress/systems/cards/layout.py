"""The card system as a layout: a dungeon dealt to its target, and the tables that the kit prints."""

from delvepress.adventure.model import Region
from delvepress.adventure.tables import PrintedTable
from delvepress.context import Context
from delvepress.locales import phrase
from delvepress.stock.cards.dealer import card_name, rules_for
from delvepress.stock.rules.hands.deck import ARCANA, FACES, KNIGHTS, Deck
from delvepress.stock.rules.hands.rules import Rules
from delvepress.stock.seating.hull import fit_hull
from delvepress.stock.seating.manner import from_the_gate, stern_to_bow
from delvepress.stock.seating.story_plan import StoryPlan
from delvepress.systems.cards.options import CardOptions
from delvepress.systems.cards.state import CardState
from delvepress.systems.cards.steering import build_plan
from delvepress.systems.cards.stepper import CardDungeon

_PRINTED = ("size", "clubs", "hearts", "diamonds", "spades")


def new_dungeon(context: Context) -> CardDungeon:
    """A stepper with nothing dealt yet."""
    spec, levels = context.spec, context.level_target()
    rooms = context.rooms_for(levels)
    state = CardState(
        region=context.id,
        target=rooms,
        levels=min(levels, rooms),
        scale=CardOptions.of(spec).scale,
        cave=(spec.walls or context.theme.walls) == "cave",
        deck=Deck(kind=spec.deck),
    )
    return CardDungeon(state, rules_for(context))


def lay_out(context: Context) -> Region:
    dungeon = new_dungeon(context)
    dungeon.finish(context.roller("layout"))
    return dungeon.region()


def lay_out_plan(context: Context, plan: StoryPlan) -> Region | None:
    dungeon = new_dungeon(context)
    manner = (stern_to_bow if context.form == "hull" else from_the_gate)(context, plan)
    is_built = build_plan(dungeon.state, rules_for(context), plan, manner, context.roller("layout"))
    if not is_built:
        return None
    region = dungeon.region()
    if manner.is_hull:
        fit_hull(region, context.motif)
    return region


def printed_tables(context: Context) -> list[PrintedTable]:
    rules, tarot = rules_for(context), context.spec.deck == "tarot"
    tables = [
        PrintedTable(
            id=f"cards-{name}",
            title=phrase(f"cards-title-{name}"),
            dice=phrase(f"cards-tarot-{name}" if tarot and name != "size" else f"cards-by-{name}"),
            note=phrase("cards-size-note") if name == "size" else "",
            rows={row.label: [row.text] for row in rules.tables[name].rows},
            part="kit",
        )
        for name in _PRINTED
    ]
    tables.append(_omen_table("omens", FACES + KNIGHTS if tarot else FACES, rules, context))
    if tarot:
        tables.append(_omen_table("arcana", ARCANA, rules, context))
    return tables


def _omen_table(name: str, cards: tuple[str, ...], rules: Rules, context: Context) -> PrintedTable:
    def label(card: str) -> str:
        return card[1:] if card in ARCANA else card_name(card, context.spec.deck)

    return PrintedTable(
        id=f"cards-{name}",
        title=phrase(f"cards-title-{name}"),
        dice=phrase("cards-card"),
        columns=[phrase("cards-omen"), phrase("cards-meaning")],
        rows={label(card): [rules.omens[card].name, rules.omens[card].meaning] for card in cards},
        part="kit",
    )
