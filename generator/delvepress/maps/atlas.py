"""All the maps of one adventure."""

from collections.abc import Sequence
from functools import cached_property

from delvepress.adventure.model import Adventure, Region
from delvepress.adventure.redact import redact
from delvepress.maps.completion import complete
from delvepress.maps.cover import cover_art
from delvepress.maps.flow.chart import Flow
from delvepress.maps.flow.sheets import flow_inset, flow_sheets, whole_flow
from delvepress.maps.nodes import as_chambers, as_grid
from delvepress.maps.plan.insets import plan_inset
from delvepress.maps.plan.painter import Audience
from delvepress.maps.plan.scene import Scene
from delvepress.maps.plan.sheets import plan_sheets, whole_plan
from delvepress.maps.plan.survey import survey
from delvepress.maps.section.draw import draw_cover, draw_section
from delvepress.maps.sheet import Frame, MapSheet
from delvepress.maps.storeys import Storey, storeys_of
from delvepress.maps.style import MapStyle
from delvepress.source.book import Style

_POSTER = Frame(280, 200)


class Atlas:
    """Print the key from `adventure`: its geometry is complete, and for players it has no secrets."""

    def __init__(
        self, adventure: Adventure, style: Style | MapStyle = "classic", players: bool = False
    ) -> None:
        self.style = style if isinstance(style, MapStyle) else MapStyle(style)
        self.players = players
        self.adventure = redact(complete(adventure)) if players else complete(adventure)
        self._audience: Audience = "players" if players else "referee"
        self._regions = {region.id: region for region in self.adventure.regions}
        self._scenes: dict[str, list[Scene]] = {}
        self._laid_out: dict[str, list[Flow]] = {}

    def sheets(self, region: Region, frame: Frame) -> list[MapSheet]:
        """Every level. Small ones share a sheet; one too large is an overview followed by tiles."""
        drawn = self._regions.get(region.id)
        if drawn is None or not drawn.rooms:
            return []
        if drawn.map == "section":
            return [self._section(drawn, frame, None)]
        if drawn.map == "flowchart":
            return flow_sheets(self._flows(drawn), frame, self.style, self.players)
        return plan_sheets(self.scenes(drawn), frame, self.style, self._audience)

    def inset(self, region: Region, room_ids: Sequence[str], frame: Frame) -> MapSheet | None:
        """The map around as many of those rooms as can be read in the frame; None if that is none of them.

        Asked for every room of a level, it shows them all or gives None.
        """
        drawn = self._regions.get(region.id)
        if drawn is None or not drawn.rooms:
            return None
        if drawn.map == "section":
            return self._section(drawn, frame, room_ids)
        if drawn.map == "flowchart":
            sheet = flow_inset(self._flows(drawn), room_ids, frame, self.style, self.players)
        else:
            sheet = plan_inset(self.scenes(drawn), room_ids, frame, self.style, self._audience)
        asked = set(room_ids)
        whole_level = any(
            len(s.rooms) == len(asked) and s.rooms[0].id in asked for s in self.storeys[drawn.id] if s.rooms
        )
        return None if sheet and whole_level and not (self.players or asked <= set(sheet.room_ids)) else sheet

    def whole_levels(self, region: Region) -> dict[int, MapSheet]:
        """Each level on a sheet as large as it needs."""
        drawn = self._regions.get(region.id)
        if drawn is None or not drawn.rooms:
            return {}
        if drawn.map == "section":
            return {1: self._section(drawn, _POSTER, None)}
        several = len(self.storeys[drawn.id]) > 1
        if drawn.map == "flowchart":
            return {
                f.storey.level: whole_flow(f, several, self.style, self.players) for f in self._flows(drawn)
            }
        return {
            s.storey.level: whole_plan(s, several, self.style, self._audience) for s in self.scenes(drawn)
        }

    def cover(self, frame: Frame) -> MapSheet:
        """Art that fills the frame, drawn from what the players may see of the first region."""
        public = self.adventure if self.players else redact(self.adventure)
        region = next((region for region in public.regions if region.rooms), None)
        if region is None:
            return cover_art(None, frame, self.style)
        if region.map == "section":
            return draw_cover(region, frame, self.style)
        if region.map != "plan":
            public = as_chambers(Adventure(regions=[region if region.map == "nodes" else as_grid(region)]))
        storey = max(storeys_of(public, self.style.words)[region.id], key=lambda storey: len(storey.rooms))
        return cover_art(storey, frame, self.style)

    def scenes(self, region: Region) -> list[Scene]:
        """The levels of a floor plan or node grid, from the top down. Other kinds of map have none."""
        if region.id not in self._scenes:
            kind = self._regions[region.id].map
            storeys = self.storeys[region.id] if kind in ("plan", "nodes") else []
            self._scenes[region.id] = [survey(storey, to_scale=kind == "plan") for storey in storeys]
        return self._scenes[region.id]

    @cached_property
    def storeys(self) -> dict[str, list[Storey]]:
        has_nodes = any(region.map == "nodes" for region in self.adventure.regions)
        return storeys_of(as_chambers(self.adventure) if has_nodes else self.adventure, self.style.words)

    def _flows(self, region: Region) -> list[Flow]:
        if region.id not in self._laid_out:
            self._laid_out[region.id] = [Flow(storey) for storey in self.storeys[region.id]]
        return self._laid_out[region.id]

    def _section(self, region: Region, frame: Frame, room_ids: Sequence[str] | None) -> MapSheet:
        return draw_section(region, frame, self.style, players=self.players, room_ids=room_ids)
