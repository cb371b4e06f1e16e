"""Floor plans, as a kind of map."""

from collections.abc import Sequence
from functools import cached_property

from delvepress.maps.painter import Painter
from delvepress.maps.plan.cover import cover_art
from delvepress.maps.plan.insets import plan_inset
from delvepress.maps.plan.painter import Audience
from delvepress.maps.plan.scene import Scene
from delvepress.maps.plan.sheets import in_key_order, plan_sheets, whole_plan
from delvepress.maps.plan.survey import survey
from delvepress.maps.plan.views.pictures import outside_cover
from delvepress.maps.sheet import Frame, MapSheet


class PlanPainter(Painter):
    @cached_property
    def scenes(self) -> list[Scene]:
        """The levels, from the top down."""
        scenes = [survey(storey, to_scale=self.region.map_kind.floor_plan) for storey in self.storeys]
        for scene in scenes:
            scene.worked_out["floors"] = scenes
        return scenes

    @property
    def _audience(self) -> Audience:
        return "players" if self.players else "referee"

    def sheets(self, frame: Frame) -> list[MapSheet]:
        return plan_sheets(self.scenes, frame, self.style, self._audience)

    def inset(self, room_ids: Sequence[str], frame: Frame) -> MapSheet | None:
        return plan_inset(self.scenes, room_ids, frame, self.style, self._audience)

    def whole_levels(self) -> dict[int, MapSheet]:
        several = len(self.scenes) > 1
        return {
            s.storey.level: whole_plan(s, several, self.style, self._audience)
            for s in in_key_order(self.scenes)
        }

    def cover(self, frame: Frame) -> MapSheet:
        if self.region.form != "dug":
            return outside_cover(self.region, frame, self.style)
        return cover_art(max(self.storeys, key=lambda storey: len(storey.rooms)), frame, self.style)
