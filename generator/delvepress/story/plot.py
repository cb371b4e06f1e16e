"""Lays a story over a map that is known whole, in the order that its steps depend on each other."""

from dataclasses import dataclass, field

from delvepress.adventure.depth import Depths
from delvepress.adventure.graph import Graph, plain_way
from delvepress.adventure.model import Region
from delvepress.context import Context
from delvepress.source.situation import Clue
from delvepress.source.vocabulary import IN_SPACE
from delvepress.stock.arranging import arrange
from delvepress.stock.contents import Stock
from delvepress.stock.place_chooser import PlaceChooser
from delvepress.stock.required import place_contents, place_locations
from delvepress.stock.seating.settling import is_seated, seat_places
from delvepress.stock.space import Space
from delvepress.story import beats
from delvepress.story.back_ways import make_back_ways
from delvepress.story.captions import follow_captions
from delvepress.story.clues import close_short_cuts, place_clues
from delvepress.story.dangers import Dangers
from delvepress.story.finds import settle_finds
from delvepress.story.ground import Ground
from delvepress.story.idle_secrets import wall_up_idle_secrets
from delvepress.story.lair import keep_a_room_for_the_lair, place_villain_and_goal, unhide_route
from delvepress.story.locks import open_rooms, place_locks
from delvepress.story.pacing import pace_all
from delvepress.story.rhythm import rest_some, thin_out_looks
from delvepress.story.signs import leave_sign, place_scenes
from delvepress.story.staging import Staging
from delvepress.story.story import Story, has_plot
from delvepress.story.territory import add_posts, claim_territory, leave_empty_rooms
from delvepress.story.works import place_works


@dataclass
class LaidPlot:
    villain_room: str
    """With no story, simply the deepest room."""
    staging: Staging
    territory: dict[str, list[str]] = field(default_factory=dict)
    clues: list[tuple[Clue, str]] = field(default_factory=list)


def lay_plot(
    context: Context,
    story: Story | None,
    region: Region,
    stock: Stock,
    spaces: dict[str, Space],
    chooser: PlaceChooser,
) -> LaidPlot:
    depths = _settle_places(context, story, region, stock, spaces, chooser)
    graph = depths.graph
    place_contents(context, stock, depths)
    plot = LaidPlot(depths.deepest_first[0], Staging(context, story, chooser.picker, len(stock), {}))
    lairs = plot.villain_room, plot.villain_room
    if story:
        lairs = place_villain_and_goal(context, story, region, stock, depths, spaces, chooser)
        plot.villain_room = lairs[0]
    for room_id, contents in stock.items():
        plot.staging.notice(room_id, contents, spaces[room_id])
    place_works(context, stock)
    ground = Ground(graph, stock, plot.villain_room if story else None, context.premise.lock)
    plot.staging.stage_all(stock, spaces, ground)
    if story:
        _unhide_rooms_in_use(context, stock, graph)
    if has_plot(context):
        rest_some(context, stock, spaces, chooser.picker)
        place_locks(context, region, stock, graph, lairs[1])
    if story:
        ways_in = [opening.at for opening in region.openings if opening.is_way_in]
        plot.clues = place_clues(
            story.situation.clues, stock, graph, open_rooms(graph), lairs, ways_in, plot.staging.anchors
        )
    if story or context.premise.authors_zones:
        shut = _with_no_way_out(context, story, stock, graph, lairs[1])
        close_short_cuts(context, region, graph, lairs[1], [room_id for _, room_id in plot.clues], shut)
    plot.territory, near = claim_territory(story, plot.staging, stock, graph, ground)
    if story:
        place_scenes(story, stock, chooser.picker)
    steps = graph.distances(plot.villain_room)
    furthest = max(steps.values())
    for room_id in sorted(stock, key=lambda id_: spaces[id_].depth):
        away = steps.get(room_id, furthest)
        closeness = 1 if away <= 1 else min(1 - (away - 1) / furthest, 0.6)
        if context.premise.is_at_home:
            beats.put_keeper(stock[room_id], chooser.picker)
        leave_sign(
            context, story, stock[room_id], spaces[room_id], chooser.picker, near.get(room_id), closeness
        )
    if has_plot(context):
        dangers = Dangers(context, stock, spaces, ground, open_rooms(graph))
        dangers.settle()
        dangers.guard_captives()
        pace_all(context, stock, lairs[1], dangers)
        settle_finds(context, stock, open_rooms(graph))
        thin_out_looks(stock)
    if story:
        add_posts(context, story, stock, plot.territory, plot.villain_room)
    if story and context.premise.is_planned(len(stock)):
        leave_empty_rooms(context, story, stock, plot.territory)
        wall_up_idle_secrets(context, region, graph, lairs)
    return plot


def _settle_places(
    context: Context,
    story: Story | None,
    region: Region,
    stock: Stock,
    spaces: dict[str, Space],
    chooser: PlaceChooser,
) -> Depths:
    depths = Depths(region)
    place_locations(context, stock, depths, spaces, chooser)
    if story:
        keep_a_room_for_the_lair(context, story, region, stock, depths, spaces)
    is_drawn_first = not any(contents.settings for contents in stock.values())
    if is_drawn_first:
        arrange(stock, spaces, chooser, depths.graph.neighbours)
    for room_id, contents in stock.items():
        chooser.choose_if_due(contents, spaces[room_id])
    is_redrawn = is_drawn_first and is_seated(context, region)
    if is_redrawn:
        seat_places(context, region, stock, depths, spaces, chooser)
    make_back_ways(context, region, stock)
    follow_captions(context, region, stock)
    return Depths(region) if is_redrawn or context.written_ways else depths


def _unhide_rooms_in_use(context: Context, stock: Stock, graph: Graph) -> None:
    """Those who live here do not come and go by a secret door, nor lock one."""
    guarded = context.premise.lock.to if context.premise.lock else []
    unhidden = graph.distances(passable=plain_way)
    for room_id, contents in stock.items():
        is_used = contents.held_by or contents.parts or contents.is_of_story or contents.rank_in(guarded) == 0
        if is_used and room_id not in unhidden:
            unhide_route(context, graph, room_id)


def _with_no_way_out(
    context: Context, story: Story | None, stock: Stock, graph: Graph, goal: str
) -> list[str]:
    """The areas where a second way in would make no sense."""
    if story and (story.situation.way_in or context.motif in IN_SPACE):
        return [*stock, *graph.corridors]
    private = [id_ for id_, contents in stock.items() if contents.place and contents.place.is_private]
    return private + (graph.neighbours(goal) if story and context.premise.site else [])
