"""New contents for one room of a finished adventure."""

from dataclasses import replace
from typing import get_args

from delvepress import grammar
from delvepress.adventure.exits import in_key_order
from delvepress.adventure.graph import Graph
from delvepress.adventure.model import Adventure, Region
from delvepress.adventure.places import Room
from delvepress.adventure.story import Creature
from delvepress.context import Context
from delvepress.games.conversion import Conversion
from delvepress.games.rules import Rules
from delvepress.grammar import match_key
from delvepress.pipeline.fill import RoomFiller, kept_details
from delvepress.premise.model import anchor
from delvepress.source.lists import Element
from delvepress.source.situation import Faction
from delvepress.source.vocabulary import Need
from delvepress.stock.contents import Choice, Contents
from delvepress.stock.lists.stocker import Lists
from delvepress.stock.required import wanted_locations
from delvepress.stock.rules.scenes.stepper import next_scene
from delvepress.stock.space import Space
from delvepress.stock.spaces import floors_named, spaces_of
from delvepress.stock.zones import with_depths
from delvepress.story import beats
from delvepress.story.signs import leave_sign
from delvepress.story.story import faction_name, story_of
from delvepress.system import system_for
from delvepress.text.echoes import is_named, said_in
from delvepress.text.picker import Index, Picker

KINDS = ("place", "creature", "trap", "treasure", "object", "oddity")
"""What can be rerolled alone."""
_PLAINLY = {"creature": "", "trap": "Trap", "treasure": "Treasure", "object": "Tool", "oddity": "Oddity"}
_TRIES = 25
_TRIES_IN_A_WORLD = 3


class Restocker:
    """Rolls on the region's lists again, with everything that the region already has crossed off or used."""

    def __init__(self, context: Context, adventure: Adventure, region: Region, rules: Rules) -> None:
        self.context, self.region, self._rules = context, region, rules
        spaces = spaces_of(context.theme, region, floors_named(context.theme, region))
        self.spaces = with_depths(spaces, Graph(region))
        self.story = story_of(context) if region.situation else None
        abroad = {room.id for other in adventure.regions if other is not region for room in other.rooms}
        self._portals = {link.from_ for link in region.links if link.to in abroad}

    def restocked(self, room: Room, only: str | None) -> tuple[Room, list[Creature]]:
        """A changed copy of the room, and any creatures that the bestiary needs for it."""
        creatures: list[Creature]
        for attempt in range(_TRIES_IN_A_WORLD if self.region.section else _TRIES):
            phase = f"reroll {room.id} {attempt}"
            if self.region.section:
                fresh, creatures = self._rekey(room, only, phase), []
            else:
                fresh, creatures = self._roll(room, only, phase, plainly=attempt > _TRIES // 3)
            fresh, creatures = self._settled(fresh, creatures)
            found = only in (None, "place") or any(
                d.kind == only and d not in room.details for d in fresh.details
            )
            if found and (fresh.glance or fresh.prompt, fresh.details) != (
                room.glance or room.prompt,
                room.details,
            ):
                return fresh, creatures
        return room, []

    def _settled(self, room: Room, creatures: list[Creature]) -> tuple[Room, list[Creature]]:
        """In the adventure's game, with only those creatures that the bestiary lacks. The region is not changed."""
        region, room = self.region, room.model_copy(deep=True)
        named = {detail.name for detail in room.details} - {known.name for known in region.creatures}
        new = [creature for creature in creatures if creature.name in named]
        rooms = [room if other.id == room.id else other for other in region.rooms]
        changed = region.model_copy(update={"rooms": rooms, "creatures": [*region.creatures, *new]})
        Conversion(self._rules, self.context).settle(changed, [room])
        return room, new

    def _rekey(self, room: Room, only: str | None, phase: str) -> Room:
        """A cavern's history stands, so it gets the same facts in other words, and other treasure."""
        context, rekey = self.context, system_for(self.region).rekey
        told = rekey(replace(context, seed=context.first_seed, log=[]), room, f"{context.seed} {phase}")
        if told is None:
            return room
        moves = only in (None, "place")
        told, _ = self._settled(told, [])
        kept = kept_details(room.details, only, moves)
        new = [d for d in told.details if d not in kept_details(told.details, only, moves)]
        details = sorted([*kept, *new], key=lambda detail: detail.kind != "feature")
        return room.model_copy(update={"glance": told.glance if moves else room.glance, "details": details})

    def _roll(self, room: Room, only: str | None, phase: str, plainly: bool) -> tuple[Room, list[Creature]]:
        said, space = said_in([self.region]), self.spaces[room.id]
        context = replace(self.context, seed=f"{self.context.seed} {phase}")
        filler = RoomFiller(context, self.story, said, self._names())
        contents = self._scene(filler, said, space)
        moves = only in (None, "place") and not self._keeps_its_place(room)
        if only == "place" and not moves:
            return room, []
        contents.bare = not moves
        same = Index(context.theme.places).exactly(room.name)
        is_of_story = only is None and not room.goal and any(place.by_name for place in same)
        if is_of_story or any(detail.kind == "work" for detail in room.details):
            # The story or another room depends on what this one is, so it gets the same place afresh.
            contents.locations = [Choice(place=next(iter(same), None))]
            contents.bare = not is_of_story and (contents.bare or not same)
            moves = not contents.bare
        if only is not None:
            _narrow(contents, only, plainly)
        filler.writer.names = {other.name.casefold() for other in self.region.rooms if other is not room}
        filler.chooser.choose_if_due(contents, space)
        self._keep_the_story(filler, room, contents, only)
        fresh = room.model_copy(deep=True)
        others = [other for other in in_key_order(self.region) if other is not room]
        kept = kept_details(room.details, only, moves)
        if any(choice.sought for choice in contents.encounters):
            kept = [detail for detail in kept if detail.keep or detail.kind != "creature"]
        filler.refill_room(fresh, contents, space, others, kept)
        return fresh, filler.creatures

    def _names(self) -> dict[str, str]:
        situation = self.region.situation
        lair = (situation and situation.villain_room) or self.region.rooms[-1].id
        leads = {"villain": situation.villain, "goal": grammar.sought(situation.goal)} if situation else {}
        return {"lair": f"<@{lair}>", "site": self.region.name, **leads}

    def _keep_the_story(self, filler: RoomFiller, room: Room, contents: Contents, only: str | None) -> None:
        """Whoever had taken the room over still has it, and it shows how near the trouble it lies."""
        context, space, picker = filler.context, self.spaces[room.id], filler.chooser.picker
        words, near, beside = context.premise.words, None, set(Graph(self.region).neighbours(room.id))
        if any(
            detail.kind == "person" or (detail.kind == "creature" and detail.keep) for detail in room.details
        ):
            contents.encounters = [choice for choice in contents.encounters if only or not choice.gives_way]
        for faction in self.region.situation.factions if self.region.situation else ():
            is_band = any(faction.name == faction_name(band) for band in context.premise.bands)
            if faction.rooms[:1] == [room.id] and faction.who and not is_band and only in (None, "creature"):
                contents.encounters = []
                beats.put_faction(
                    contents, Faction(name=faction.name, creature=faction.who, wants=faction.wants)
                )
            elif (
                self.story
                and not is_band
                and (room.id in faction.rooms[1:] or beside & set(faction.rooms[:1]))
            ):
                near = next((it for it in self.story.situation.factions if it.name == faction.name), None)
        for number, band in enumerate(context.premise.bands):
            for need in get_args(Need):
                if words.get(anchor(need, number)) == f"<@{room.id}>" and only in (None, "place"):
                    beats.put_use(contents, context, band, need, picker)
                    contents.held_by = faction_name(band)
                    contents.parts += [need] * (not number)
        contents.notes = [note for note in contents.notes if not note.keep]
        elsewhere = "\n".join(other.first_look for other in self.region.rooms if other is not room)
        leave_sign(context, self.story, contents, space, Picker(picker.stream, elsewhere), near)

    def _scene(self, filler: RoomFiller, said: str, space: Space) -> Contents:
        lists, roller = Lists(self.context), filler.context.roller("lists")
        situation, sheet = self.region.situation, self.region.sheet
        leads = {match_key(name) for name in (situation.villain, situation.goal)} if situation else set()
        for category, listed in lists.elements.items():
            tally = lists.state.tallies[category]
            used = (
                {entry.name for entry in getattr(sheet, category).entries if entry.crossed}
                if sheet
                else set()
            )
            for entry, element in zip(tally.entries, listed, strict=True):
                present = entry.name in used or is_named(entry.name, said)
                settled = bool(element.region or element.place) or match_key(entry.name) in leads
                entry.crossed = entry.kind == "custom" and (
                    settled or (entry.unique and (present or "<" in entry.name))
                )
            tally.points = roller.stream.between(0, max(len(tally.standing()) - 4, 0))
        contents = lists.contents(next_scene(lists.state, lists.rules, roller))
        contents.locations = [
            choice
            for choice in contents.locations
            if not (choice.element and filler.chooser.misfit(choice.element, space))
        ] or [Choice()]
        return contents

    def _keeps_its_place(self, room: Room) -> bool:
        """The lair, a required location and the way into another region stay what they are."""
        situation = self.region.situation
        required = any(
            match_key(element.name) in match_key(room.name) for element in wanted_locations(self.context)
        )
        return (
            required
            or any(place.by_name for place in Index(self.context.theme.places).exactly(room.name))
            or room.goal
            or room.id in self._portals
            or bool(situation and situation.villain_room == room.id)
        )


def _narrow(contents: Contents, only: str, plainly: bool) -> None:
    """Leave only the part of a scene that can give the kind wanted."""
    category = contents.encounters if only in ("creature", "trap") else contents.objects
    chosen = [] if only == "place" else category[:1]
    if plainly and only != "place":
        chosen = [Choice(Element(name=_PLAINLY[only])) if _PLAINLY[only] else Choice()]
    is_encounter = category is contents.encounters
    contents.encounters, contents.objects = (chosen, []) if is_encounter else ([], chosen)
