"""Puts the villain and the goal deep in the region, with clues that lead there."""

from delvepress.adventure.approaches import Approaches
from delvepress.adventure.depth import Depths
from delvepress.adventure.graph import Graph, plain_way
from delvepress.adventure.model import Region
from delvepress.adventure.places import Link
from delvepress.context import Context
from delvepress.source.vocabulary import SIZES
from delvepress.stock.arranging import keep_for_lair
from delvepress.stock.contents import Stock
from delvepress.stock.place_chooser import PlaceChooser
from delvepress.stock.required import remove, rooms_for
from delvepress.stock.space import Space
from delvepress.story import beats
from delvepress.story.story import Story


def keep_a_room_for_the_lair(
    context: Context, story: Story, region: Region, stock: Stock, depths: Depths, spaces: dict[str, Space]
) -> None:
    """Before the other places are chosen, unless the author pins the villain or the layout has kept one already."""
    if not (story.villain and story.villain.place) and not any(
        contents.is_lair for contents in stock.values()
    ):
        zones = context.premise.zones if context.premise.authors_zones else []
        last = [id_ for id_, space in spaces.items() if zones and space.zone == zones[-1].id]
        room_id = _best(last or depths.far_half, context, story, region, stock, depths, spaces)
        keep_for_lair(context, stock[room_id], spaces[room_id])


def place_villain_and_goal(
    context: Context,
    story: Story,
    region: Region,
    stock: Stock,
    depths: Depths,
    spaces: dict[str, Space],
    chooser: PlaceChooser,
) -> tuple[str, str]:
    """The villain's room and the goal's, which are the same unless the author pins them apart."""

    def room_for(place: str) -> str:
        return _best(rooms_for(place, context, stock, depths), context, story, region, stock, depths, spaces)

    villain_place, goal_place = (element.place if element else "" for element in (story.villain, story.goal))
    villain_room = next((id_ for id_, contents in stock.items() if contents.is_lair), "") or room_for(
        villain_place
    )
    is_together = goal_place == villain_place or (goal_place, villain_place) == ("deep", "")
    goal_room = villain_room if is_together else room_for(goal_place)
    remove(stock, "encounters", story.villain_name)
    remove(stock, "objects", story.goal_name)
    for room_id in dict.fromkeys((villain_room, goal_room)):
        stock[room_id].bare = False
        chooser.choose_if_due(stock[room_id], spaces[room_id])
        beats.put_leads(stock[room_id], story, villain=room_id == villain_room, goal=room_id == goal_room)
        unhide_route(context, depths.graph, room_id)
    depths.graph.rooms[goal_room].goal = True
    return villain_room, goal_room


def _best(
    rooms: list[str],
    context: Context,
    story: Story,
    region: Region,
    stock: Stock,
    depths: Depths,
    spaces: dict[str, Space],
) -> str:
    lair, villain = context.premise.lair, story.situation.villain
    ways_out = {opening.at for opening in region.openings if opening.is_way_in}
    unhidden = depths.graph.distances(passable=plain_way)
    last = len(context.premise.zones) - 1
    passed_through = Approaches(depths.graph).passed_through

    def merit(room_id: str) -> int:
        contents, space = stock[room_id], spaces[room_id]
        size = SIZES.index(space.size or "large")
        return (
            12 * depths.nearer[room_id] // len(stock)
            + 5 * (not contents.is_authored)
            + 18 * (contents.landmark or any(choice.lair for choice in contents.encounters))
            + 8 * (context.premise.zone_number(space.zone) == last)
            - 6 * (contents.set_place or bool(contents.notes))
            + 3 * min(size, 2)
            - 8 * bool(villain and size < SIZES.index(villain.room))
            - 8 * bool(space.sides and space.sides[0] == 1)
            - 4 * (space.misfit(lair) if lair else 0)
            + 5 * (room_id in unhidden)
            - 12 * (room_id in ways_out)
            - 7 * (room_id in passed_through)
            - min(len(depths.graph.links[room_id]), 4)
            - 6 * any(part.place and part.place.purpose == "passage" for part in contents.settings)
            - 6 * any(choice.is_needed for choice in contents.locations)
            - 5 * any(link.kind != "door" for link in depths.graph.links[room_id])
            - 2 * any(not choice.gives_way for choice in contents.encounters)
        )

    return max(rooms, key=merit)


def unhide_route(context: Context, graph: Graph, room_id: str, avoid: str = "") -> list[Link]:
    """Clear a route of secret doors, and give it. It shuns locks and the room `avoid`."""

    def cost(link: Link, area: str) -> int:
        return (
            10**8 * bool(link.lock)
            + 10**6 * (area == avoid)
            + 10_000 * link.secret
            + graph.rooms_entered(link, area)
        )

    route = graph.route(room_id, cost=cost)
    for link in route:
        if link.secret:
            link.secret = False
            context.roller().remark(
                f"A secret door on the way to room {graph.rooms[room_id].label} is made an ordinary one"
            )
    return route
