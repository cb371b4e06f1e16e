"""Assembles one region in phases: layout and geometry, stock, plot, prose."""

from delvepress.adventure.exits import in_key_order
from delvepress.adventure.furniture import MOST_ANNOTATED
from delvepress.adventure.graph import Graph
from delvepress.adventure.labels import label_rooms
from delvepress.adventure.model import Region
from delvepress.adventure.story import Zone
from delvepress.context import Context, Draft
from delvepress.pipeline.fill import RECENT_ROOMS, RoomFiller
from delvepress.pipeline.lint import lint
from delvepress.pipeline.own_maps import check_maps, hang_own_map, lay_out_export, note_shape
from delvepress.pipeline.understanding import note_understanding
from delvepress.stock.contents import Stock, lair_in
from delvepress.stock.requests import withdraw_blocked_exits
from delvepress.stock.rosters.live import Rosters
from delvepress.stock.rosters.stocker import move_set_places, tick_keyed_places
from delvepress.stock.seating.best_map import best_map
from delvepress.stock.space import Space
from delvepress.stock.spaces import freestanding_levels, name_levels, spaces_of
from delvepress.stock.stocking import PlacesFirst, ScenesFirst, Stocking
from delvepress.stock.ways import mark_back_ways, places_in
from delvepress.stock.zones import give_zones, with_depths
from delvepress.story.locks import open_rooms
from delvepress.story.plot import LaidPlot, lay_plot
from delvepress.story.story import story_of
from delvepress.system import system_for
from delvepress.writing.as_drawn import point_to_rooms
from delvepress.writing.doors import dress_doors, hang_own_doors, trap_corridors
from delvepress.writing.opening import quote_handouts, write_situation, write_wandering
from delvepress.writing.outdoor_ways import name_outdoor_ways, settle_land
from delvepress.writing.rosters import point_at_rosters, write_rosters
from delvepress.writing.route import write_route
from delvepress.writing.runs import carry_runs, lay_runs, open_ways_for_runs
from delvepress.writing.slopes import slope_own_doors


def draft_region(context: Context) -> Draft:
    lint(context)
    check_maps(context)
    note_understanding(context)
    system = system_for(context.spec)
    draft = system.draft(context) if system.writes_own_key else _Phases(context).run()
    note_shape(context, draft.region)
    hang_own_map(context, draft.region)
    return draft


def take_settings(context: Context, region: Region) -> None:
    spec, theme = context.spec, context.theme
    region.system = spec.system
    region.form, region.motif = context.form, context.motif
    region.walls = spec.walls or theme.walls
    region.square = spec.square or theme.square
    region.image = spec.image
    region.freestanding = freestanding_levels(theme, region)
    region.log = context.log
    if not system_for(spec).writes_own_key:
        region.premise = context.premise.as_stored()
        region.zones = [Zone(id=zone.id, name=zone.name, about=zone.about) for zone in context.premise.zones]


class _Phases:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.filler = RoomFiller(context, story_of(context), context.said)
        self.stocking = Stocking(context)
        self.region, self.stock, self.spaces = self._lay_out_and_stock()

    def run(self) -> Draft:
        region, stock = self.region, self.stock
        take_settings(self.context, region)
        rosters = self.stocking.stock_by_rosters(region, stock)
        ways_out = [opening for opening in region.openings if opening.leads == "outside"]
        plot = lay_plot(self.context, self.filler.story, region, stock, self.spaces, self.filler.chooser)
        withdraw_blocked_exits(region, stock, ways_out)
        move_set_places(self.context, region, stock, open_rooms(Graph(region)))
        tick_keyed_places(self.context, rosters, stock)
        self._write(plot, rosters)
        region.sheet = self.stocking.sheet()
        region.zones = [zone for zone in region.zones if any(room.zone == zone.id for room in region.rooms)]
        children = [
            (room_id, choice.element.region)
            for room_id, contents in stock.items()
            for choice in contents.locations
            if choice.element and choice.element.region
        ]
        return Draft(region, children, expand=self.filler.prose.expand)

    def _lay_out_and_stock(self) -> tuple[Region, Stock, dict[str, Space]]:
        context, system = self.context, system_for(self.context.spec)
        region, zones = lay_out_export(context), [zone.id for zone in context.premise.zones]
        if region is None and isinstance(system, PlacesFirst) and (stock := self._scenes(system)):
            region, floors = system.lay_out_scenes(context, stock, self.filler.chooser)
            mark_back_ways(region, places_in(stock))
            label_rooms(region, zones, lair_in(stock))
            return region, stock, with_depths(spaces_of(context.theme, region, floors), Graph(region))
        region = region or best_map(context, system)
        mark_back_ways(region, context.planned)
        give_zones(region, context.premise)
        label_rooms(region, zones)
        spaces = spaces_of(context.theme, region, name_levels(context.theme, region))
        spaces = with_depths(spaces, Graph(region))
        return region, self.stocking.stock_rooms(region, spaces, self.filler.chooser), spaces

    def _scenes(self, system: PlacesFirst) -> Stock | None:
        """None if the map is to be drawn first after all."""
        if not isinstance(system, ScenesFirst):
            return self.stocking.stock_undrawn() if self.context.follows_site else None
        stock = system.roll_scenes(self.context, self.stocking.lists)
        self.stocking.stock_scenes(stock)
        return stock

    def _describe_zones(self) -> None:
        """Not one that has had to take another's places, or give up its own: it would be untrue."""
        places = [(it.place.zone, self.spaces[id_].zone) for id_, it in self.stock.items() if it.place]
        mixed = {zone for own, here in places if own and own != here for zone in (own, here)}
        for zone in self.region.zones:
            zone.about = "" if zone.id in mixed else self.filler.prose.expand(zone.about)

    def _write(self, plot: LaidPlot, rosters: Rosters) -> None:
        region, filler, spec = self.region, self.filler, self.context.spec
        story, prose, writer = filler.story, filler.prose, filler.writer
        writer.leave_to_rosters(rosters.names())
        region.name = prose.introduce(story, spec.name or region.name)
        names = plot.staging.names(is_complete=True)
        for name, text in {**names, "lair": f"<@{plot.villain_room}>"}.items():
            prose.expand.remember(name, text)
        assert region.premise is not None
        region.premise.words |= names
        region.intro = prose.expand(spec.intro) or region.intro
        for room in region.rooms:
            writer.name(room, self.stock[room.id])
        walked = in_key_order(region)
        filler.is_annotated = len(region.rooms) <= MOST_ANNOTATED
        for number, room in enumerate(walked):
            earlier = walked[max(number - RECENT_ROOMS, 0) : number] or walked[1:2]
            filler.fill_room(room, self.stock[room.id], self.spaces[room.id], earlier, region.walls)
            point_at_rosters(rosters, room, self.stock[room.id])
        carry_runs(region)
        places = places_in(self.stock)
        lay_runs(region, self.context.premise.trouble, places, self.context.map_kind.outdoors)
        point_to_rooms(region)
        for key in region.keys:
            key.name = prose.expand(key.name)
        for way in (*(link for link in region.links if link.lock), *self.context.written_ways):
            way.text, way.note = prose.expand.phrase(way.text), prose.expand(way.note)
        if region.map_kind.outdoors:
            settle_land(self.context, region)
        hang_own_doors(prose, region, places)
        if region.map_kind.outdoors:
            name_outdoor_ways(prose, region)
        open_ways_for_runs(region)
        slope_own_doors(region, places)
        dress_doors(prose, region)
        trap_corridors(writer.things, region)
        if story:
            region.situation = write_situation(
                prose, story, plot.villain_room, plot.staging.anchors, plot.territory, plot.clues
            )
            quote_handouts(region, region.situation)
            region.situation.route = write_route(region, plot.villain_room, plot.staging.anchors)
        self._describe_zones()
        region.rosters = write_rosters(writer.creatures, rosters, region)
        if not all(rosters.on(room.level, "people") for room in region.rooms):
            region.wandering = write_wandering(writer.creatures, story)
        region.creatures = filler.creatures
