"""Gives each of a story's beats a room, on a whole map or a room at a time, and remembers which."""

from collections.abc import Sequence

from delvepress import grammar
from delvepress.context import Context
from delvepress.locales import phrase
from delvepress.premise.model import anchor
from delvepress.source.vocabulary import THRESHOLD, names_a_room
from delvepress.stock.contents import Contents, Stock
from delvepress.stock.space import Space
from delvepress.story.beats import is_safe
from delvepress.story.cast import Beat, cast_of
from delvepress.story.ground import Ground
from delvepress.story.story import Story
from delvepress.text.picker import Picker
from delvepress.text.rewording import draws_in

_WORST = -40
_PATIENCE = 0.25
"""How much further than its depth a beat will wait for a room that suits it."""
_HASTE = 0.8
"""In play a beat is due a little early, since it cannot go back for a room."""
_MOST_IN_A_ROOM = 2


class Staging:
    """`anchors` has the id of each room that has been given out, by what the texts call it."""

    def __init__(
        self, context: Context, story: Story | None, picker: Picker, rooms: int, anchors: dict[str, str]
    ) -> None:
        self.context, self.story, self.anchors = context, story, anchors
        self.cast = cast_of(context, story, picker, rooms)

    def notice(self, room_id: str, contents: Contents, space: Space) -> None:
        """Anchor a room that is the way in, the lair, or one of the story's own."""
        ids = [setting.place.id for setting in contents.settings if setting.place and setting.place.id]
        for name in (*ids, *["entrance"] * space.entrance, *["lair"] * contents.is_lair):
            self.anchors.setdefault(anchor(name), room_id)
            contents.parts.append(name)

    def stage_all(self, stock: Stock, spaces: dict[str, Space], ground: Ground) -> None:
        if ground.threshold:
            self.anchors.setdefault(anchor(THRESHOLD), ground.threshold)
        for beat in self.cast:
            room_id = self.anchors.get(beat.within)
            if room_id is None:
                room_id = max(
                    stock, key=lambda id_: _merit(beat, stock[id_], spaces[id_]) + ground.merit(beat, id_)
                )
                if not beat.is_essential and _merit(beat, stock[room_id], spaces[room_id]) < _WORST:
                    continue
            self._put(beat, room_id, stock[room_id])
            ground.take(beat, room_id)

    def stage_next(self, room_id: str, contents: Contents, space: Space, is_last: bool) -> None:
        """Put in what is due. Whoever is still without a room by the last one is there."""
        added = 0
        for beat in [beat for beat in self.cast if beat.anchor not in self.anchors]:
            late = space.depth - beat.depth * _HASTE
            is_due = late > -0.1 or (contents.rank_in(beat.homes) == 0 and names_a_room(beat.homes[0]))
            if self.anchors.get(beat.within) == room_id or (is_last and beat.is_essential):
                self._put(beat, room_id, contents)
            elif not beat.within and is_due and added < _MOST_IN_A_ROOM + (late > _PATIENCE):
                merit = _merit(beat, contents, space) + 12 * abs(space.depth - beat.depth)
                if merit >= (-12 if late > _PATIENCE else -4 if late > 0 else 1):
                    self._put(beat, room_id, contents)
                    added += 1

    def held(self, group: str) -> list[str]:
        """The rooms that a faction has taken over, its leader's first."""
        rooms = [self.anchors.get(beat.anchor) for beat in self.cast[::-1] if beat.group == group]
        return list(dict.fromkeys(filter(None, rooms)))

    def names(self, is_complete: bool) -> dict[str, str]:
        """What each anchor prints as. One with no room yet is put in words; if it never gets one, another stands in."""
        names = {name: f"<@{room_id}>" for name, room_id in self.anchors.items()}
        premise = self.context.premise
        rooms = {anchor(room.id): room.name for room in (premise.trouble.rooms if premise.trouble else ())}
        spoken_of = draws_in([self.story and self.story.situation, premise.bands])
        stand_in = names.get(anchor("lair")) or names.get(anchor("entrance"), "")
        stand_in = next((names[it.anchor] for it in self.cast if it.group and it.anchor in names), stand_in)
        for name in sorted({name for name in spoken_of if name.endswith(anchor(""))} - names.keys()):
            in_words = (
                grammar.definite(grammar.common(rooms[name])) if name in rooms else phrase("room-further-in")
            )
            names[name] = stand_in if is_complete else in_words
        return names

    def _put(self, beat: Beat, room_id: str, contents: Contents) -> None:
        self.anchors[beat.anchor] = room_id
        contents.parts.append(beat.anchor.removesuffix(anchor("")))
        contents.bare = contents.brief = False
        contents.held_by = contents.held_by or beat.group
        beat.put(contents)


def bustle(contents: Contents) -> int:
    """How much a room has in it that is there to stay."""
    staying = [choice for choice in (*contents.encounters, *contents.objects) if not choice.gives_way]
    return len(staying) + len(contents.keys) + len(contents.notes) + len(contents.omens)


def homeliness(contents: Contents, homes: Sequence[str]) -> int:
    """How well a room answers to an `at`. The very room that it asks for first outweighs all else."""
    rank = contents.rank_in(homes)
    if rank is None:
        return 0
    return max(7 - rank, 3) + (60 if rank == 0 else 12) * (names_a_room(homes[rank]))


def _merit(beat: Beat, contents: Contents, space: Space) -> float:
    is_taken = any(not choice.gives_way for choice in contents.encounters) or contents.set_place
    return (
        beat.liking(contents)
        + homeliness(contents, beat.homes)
        - 12 * abs(space.depth - beat.depth)
        - 2 * bustle(contents)
        - 25 * contents.is_lair
        - 25 * (beat.anchor == anchor("tested") and "taught" in contents.parts)
        - 15 * contents.brief
        - 20 * contents.bare
        - 60 * (not is_safe(contents))
        - 70 * bool(beat.zones and space.zone not in beat.zones)
        - (9 if beat.group else 1) * (contents.held_by not in ("", beat.group))
        - 5 * bool(beat.group and (contents.held_by or is_taken))
        - 14 * bool(beat.group and contents.held_by)
        - 4 * bool(beat.group and space.size == "tiny")
    )
