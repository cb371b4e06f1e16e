"""How a room shows what the trouble has done to it, or else whose it is, or how near the trouble."""

from typing import Literal

from delvepress.context import Context
from delvepress.source.entries import Scene
from delvepress.source.situation import Faction
from delvepress.source.vocabulary import WAY, names_a_room
from delvepress.stock.contents import Contents, Stock
from delvepress.stock.space import Space
from delvepress.story import beats
from delvepress.story.story import Story
from delvepress.text.picker import Picker

_STRENGTHS: tuple[Literal["faint", "plain", "strong"], ...] = ("faint", "plain", "strong")
_ENOUGH_TO_SEE = 2
"""A room that shows so much of the story already would become a list of oddments."""


def place_scenes(story: Story, stock: Stock, picker: Picker) -> None:
    """On a whole map, a scene that names a room has it before any other room can take the scene."""
    for scene in story.situation.scenes:
        homes = [home for home in scene.at if names_a_room(home)]
        ranks = {
            id_: (rank, _shown(contents))
            for id_, contents in stock.items()
            if (rank := contents.rank_in(homes)) is not None
            and not (contents.bare or contents.is_lair or contents.has_scene)
            and _shown(contents) <= _ENOUGH_TO_SEE
            and beats.suits(contents, scene)
        }
        if ranks:
            beats.put_scene(stock[min(ranks, key=ranks.__getitem__)], picker.use(scene))


def _shown(contents: Contents) -> int:
    return len(contents.signs) + sum(bool(note.seen) for note in contents.notes) + bool(contents.held_by)


def leave_sign(
    context: Context,
    story: Story | None,
    contents: Contents,
    space: Space,
    picker: Picker,
    near: Faction | None = None,
    closeness: float | None = None,
) -> None:
    """`near` is a faction whose base is next door. `closeness` to the lair is the room's depth, unless it is known."""
    if contents.bare or contents.is_lair or contents.has_scene:
        return
    shown = _shown(contents)
    scenes = story.situation.scenes if story and shown <= _ENOUGH_TO_SEE else []
    if scene := _scene_for(
        contents,
        scenes,
        picker,
        is_free=not (shown or (contents.brief and contents.notes)),
    ):
        beats.put_scene(contents, scene)
    # A room of the story's own is all the sign that is needed.
    if scene or shown >= _ENOUGH_TO_SEE or contents.is_of_story:
        return
    premise = context.premise
    closeness = space.depth if closeness is None else closeness
    strength = _STRENGTHS[min(int(closeness * len(_STRENGTHS)), len(_STRENGTHS) - 1)]
    of_trouble = story.situation.signs.get(strength, []) if story else []
    present = [
        band for band in premise.bands if space.zone in premise.zones_of(band) and not contents.held_by
    ]
    of_band = present[-1 if space.depth > 0.6 else 0].signs if present else []
    # Two rooms in three show the trouble first.
    turns = [of_trouble, of_band] if picker.stream.chance(2, 3) else [of_band, of_trouble]
    for signs in [near.signs if near else [], *turns]:
        if beats.put_sign(contents, signs, picker):
            return


def _scene_for(contents: Contents, scenes: list[Scene], picker: Picker, is_free: bool) -> Scene | None:
    """One that names the room, or else one for what the room serves for, if it is free for that."""
    place = contents.place
    fitting = [it for it in scenes if not picker.uses(it) and beats.suits(contents, it)]
    named = [
        it for it in fitting if contents.rank_in([home for home in it.at if names_a_room(home)]) is not None
    ]
    is_open = place and is_free and beats.is_safe(contents) and not (place.by_name or contents.is_authored)
    serving = (
        [it for service in (*contents.bearings & {WAY}, *place.serves) for it in fitting if service in it.at]
        if place and is_open
        else []
    )
    return picker.fresh(named) or picker.fresh(serving[:1])
