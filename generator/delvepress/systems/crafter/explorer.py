"""The crafter, one scene at a time. Each scene opens off the one that the party stands in."""

from collections.abc import Mapping

from delvepress.adventure.exits import far_end
from delvepress.adventure.graph import Graph
from delvepress.adventure.places import Link, Opening, Room
from delvepress.context import Context
from delvepress.planning.sizes import room_size
from delvepress.play.explorers.base import Explorer
from delvepress.play.explorers.merge import dress
from delvepress.play.lists import ListsInPlay
from delvepress.play.reply import Reply
from delvepress.play.required import owed
from delvepress.play.reveal import reveal
from delvepress.source.vocabulary import LinkKind
from delvepress.stock.contents import Contents
from delvepress.stock.floors import entry_index, floors_in_use
from delvepress.stock.lists.stocker import Lists
from delvepress.stock.place_chooser import PlaceChooser
from delvepress.stock.rules.scenes.run import complete_place, step
from delvepress.stock.rules.scenes.state import Pick, Scene
from delvepress.systems.crafter.commands import join_scenes, next_scene
from delvepress.systems.crafter.floor_plan import draw_floor_plan
from delvepress.writing.outdoor_ways import finish_outdoors

_RECENT = 4


class CrafterExplorer(Explorer):
    prompt = "Roll a scene with `next`."

    def prepare(self) -> None:
        context, progress = self.site.context, self.progress
        lists, theme = Lists(context), context.theme
        size = lists.size()
        progress.horizon = (
            size[0] if size else max((complete_place(lists.state.tallies["locations"]) or 0) - 3, 3)
        )
        self.region.map = "flowchart"
        asked = min(context.level_target(), progress.horizon) if context.spec.levels else None
        progress.levels = list(range(1, (asked or 1) + 1))
        if theme.floors and context.map_kind.floor_plan:
            entry = entry_index(theme)
            used = sorted(
                floors_in_use(theme, progress.horizon, asked), key=lambda i: (i > entry, abs(i - entry))
            )
            progress.floors = {index - min(used) + 1: theme.floors[index] for index in used}
            progress.levels = list(progress.floors)
        elif theme.floors and context.map_kind.outdoors:
            progress.floors = {1: theme.floors[entry_index(theme)]}

    def on_next(self, text: str) -> Reply:
        return next_scene(self.site, text, self.next)

    def on_join(self, text: str) -> Reply:
        self.refuse_if_done()
        return join_scenes(self.site, text, self.neighbours(self.site.here), self.join)

    def next(self, known: Mapping[str, int | None] | None = None) -> Room:
        self.refuse_if_done()
        context, progress = self.site.turn(), self.progress
        sheet = ListsInPlay(self.site, context)
        size, waiting = sheet.lists.size(), len(owed(self.site, context, "locations"))
        if progress.closing and not (known and "locations" in known):
            known = {**(known or {}), "locations": None}
        scene = step(sheet.state, sheet.lists.rules, context.roller("lists"), size, known)
        if progress.closing and scene.picks["locations"][0].kind == "none":
            scene.picks["locations"] = [Pick()]
        sheet.write()
        left = size[1] - len(progress.scenes) if size and (context.spec.rooms or not scene.complete) else None
        progress.closing |= scene.complete
        if progress.closing:
            left = max(waiting if left is None else min(waiting, left), 0)
        room = self._add_room(context, scene, sheet.contents(scene), left)
        if progress.closing and left == 0:
            self._close()
        return room

    def join(self, other: Room) -> None:
        link = Link(from_=self.site.here.id, to=other.id, kind=_kind(self.site.here, other))
        self.region.links.append(link)
        dress(self.site, [link], [])

    def neighbours(self, room: Room) -> set[str]:
        return {far_end(link, room.id) for link in Graph(self.region).links[room.id]} | {room.id}

    def finish(self) -> None:
        stood = self.progress.here
        while not self.progress.done:
            stream = self.site.turn().stream("connections")
            recent = [room for room in self.region.rooms[-_RECENT:] if room.level == self.site.here.level]
            branches = self.site.context.spec.connections == "branching" and len(recent) > 1
            if branches:
                self.progress.here = stream.weighted(recent, range(1, len(recent) + 1)).id
                far = [room for room in recent if room.id not in self.neighbours(self.site.here)]
                if far and stream.chance(1, 4):
                    self.join(far[0])
            self.next()
        self.progress.here = stood or self.region.rooms[0].id

    def _add_room(self, context: Context, scene: Scene, contents: Contents, left: int | None) -> Room:
        region, progress = self.region, self.progress
        if not progress.revealed:
            region.rooms, region.openings = region.rooms[1:], []
        taken = {room.id for room in region.rooms} | set(progress.revealed)
        number = next(
            n
            for n in range(len(progress.revealed) + 1, 2 * len(taken) + 2)
            if context.room_id(n) not in taken
        )
        room = Room(id=context.room_id(number), level=self._level(context, contents))
        links = [
            Link(from_=other.id, to=room.id, kind=_kind(other, room))
            for other in self._parents(context, room, scene)
        ]
        ways_out = [Opening(at=room.id, kind="open")] * (not progress.revealed or scene.ways_out > 0)
        region.rooms.insert(len(region.rooms) if progress.revealed else 0, room)
        region.links += links
        reveal(self.site, room, left, contents)
        setting = contents.settings[0]
        element, place = setting.choice.element, setting.place
        shape = (element and element.shape) or (place and place.shape) or None
        progress.builds[room.id] = room_size(context, room.id, contents), shape
        dress(self.site, links, ways_out)
        region.openings = [way for way in region.openings if way.leads != "unexplored"] + ways_out
        region.openings += [Opening(at=room.id, leads="unexplored")] * (left != 0)
        progress.here = room.id
        return room

    def _level(self, context: Context, contents: Contents) -> int:
        """Scenes fill the entry floor, then go up, then down, but a location goes to a floor that suits it."""
        progress, element = self.progress, contents.locations[0].element
        levels, number = progress.levels, len(progress.revealed)
        usual = levels[min(number * len(levels) // progress.horizon, len(levels) - 1)]
        allowed = PlaceChooser(context, []).floors_for(element) if element and number else []
        fitting = [level for level, floor in progress.floors.items() if floor.id in allowed]
        level = usual if usual in fitting or not fitting else fitting[0]
        reached = [room.level for room in self.region.rooms] or [level]
        return max(min(level, max(reached) + 1), min(reached) - 1)

    def _parents(self, context: Context, room: Room, scene: Scene) -> list[Room]:
        if not self.progress.revealed:
            return []
        rooms, here = self.region.rooms, self.site.here
        if abs(here.level - room.level) > 1 or (
            self.site.game.rolling_on and context.spec.connections == "branching"
        ):
            here = min([here, *rooms[::-1]], key=lambda other: abs(other.level - room.level))
        parents = [here]
        for _ in range(scene.returns):
            free = [other for other in rooms if other not in parents]
            if free:
                parents.append(
                    context.stream("returns").pick([r for r in free if r.level == room.level] or free)
                )
                context.roller().remark(f"Scene {len(rooms) + 1} returns to scene {parents[-1].label}")
        return parents

    def _close(self) -> None:
        context = self.site.turn(real_dice=False)
        self.progress.done = True
        if context.map_kind.floor_plan:
            draw_floor_plan(self.site, context)
        elif context.map_kind.outdoors:
            finish_outdoors(self.site.prose(context), self.region)
        else:
            self.region.map = context.map_name


def _kind(one: Room, other: Room) -> LinkKind:
    return "door" if one.level == other.level else "stairs"


EXPLORER = CrafterExplorer
