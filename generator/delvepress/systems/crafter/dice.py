"""The crafter's own rolls: its scenes, and whether two rooms connect."""

from delvepress.context import Context
from delvepress.geometry.wishes import AskLoop
from delvepress.stock.contents import Choice, Contents, Stock
from delvepress.stock.lists.rulebook import oracle_for
from delvepress.stock.lists.stocker import Lists
from delvepress.stock.required import remove, rooms_with, wanted_locations


def roll_scenes(context: Context, lists: Lists) -> Stock:
    """Scenes until Complete, then one more for each required location that never came up, while there is room."""
    size = lists.size()
    if size is None:
        lists.warn_of_a_lost_complete()
    stock = {context.room_id(number): scene for number, scene in enumerate(lists.roll(size), 1)}
    # The entrance is settled first, so that a required location which it displaces still gets a scene.
    for element in sorted(wanted_locations(context), key=lambda it: it.place.strip().lower() != "entrance"):
        if element.place.strip().lower() == "entrance":
            remove(stock, "locations", element.name)
            first = stock[context.room_id(1)]
            first.locations = [
                Choice(element),
                *(it for it in first.locations if it.element and it.element.place),
            ]
        elif not rooms_with(stock, "locations", element.name) and (
            not element.zone and (not context.spec.rooms or len(stock) < context.spec.rooms.high)
        ):
            stock[context.room_id(len(stock) + 1)] = Contents([Choice(element)])
            context.roller().remark(
                f"{element.name} is required and never came up: it gets a scene of its own"
            )
    return stock


def connection_oracle(context: Context) -> AskLoop:
    stream, oracle = (
        context.stream("loops"),
        oracle_for(context.spec.model_copy(update={"odds": {}, "odds_die": 10})),
    )

    def ask(first: str, second: str) -> bool:
        roll, yes = oracle.simple("even", stream)
        context.roller().record(
            "connection", roll, "Yes" if yes else "No", note=f"do {first} and {second} connect?"
        )
        return yes

    return ask
