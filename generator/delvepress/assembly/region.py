"""Assembles one region in phases: layout and geometry, stock, plot, prose."""

from importlib import import_module

from delvepress.adventure.exits import in_key_order
from delvepress.adventure.model import Region
from delvepress.assembly.context import Context, Draft
from delvepress.assembly.labels import label_rooms
from delvepress.assembly.layouts import crafter
from delvepress.assembly.lint import lint
from delvepress.assembly.plot.plot import Plot, lay_plot
from delvepress.assembly.plot.story import Story, choose_story
from delvepress.assembly.prose.casting import Caster, Space
from delvepress.assembly.prose.doors import dress_doors, trap_corridors
from delvepress.assembly.prose.opening import write_situation, write_wandering
from delvepress.assembly.prose.rooms import KeyWriter
from delvepress.assembly.prose.voice import Voice
from delvepress.assembly.spaces import name_levels, spaces_of
from delvepress.assembly.stock.contents import Stock
from delvepress.assembly.stock.stocking import Stocking

_RECENT_ROOMS = 12


def draft_region(context: Context) -> Draft:
    lint(context)
    if context.spec.system == "ages":
        from delvepress.assembly.ages.draft import draft

        return draft(context)
    story = choose_story(context)
    caster = Caster(context, story.situation.tags if story else [])
    stocking = Stocking(context)
    if context.spec.system == "crafter":
        stock = crafter.roll_scenes(context, stocking.lists)
        stocking.stock_scenes(stock)
        region, floors = crafter.lay_out(context, stock, caster)
        label_rooms(region)
        spaces = spaces_of(region, floors)
    else:
        region = import_module(f"delvepress.assembly.layouts.{context.spec.system}").lay_out(context)
        label_rooms(region)
        spaces = spaces_of(region, name_levels(context.theme, region))
        stock = stocking.stock_rooms(region, spaces, caster)
    _take_settings(context, region)
    plot = lay_plot(context, story, region, stock, spaces, caster)
    _write(context, story, plot, region, stock, spaces, caster)
    region.sheet = stocking.sheet()
    children = [
        (room_id, choice.element.region)
        for room_id, contents in stock.items()
        for choice in contents.locations
        if choice.element and choice.element.region
    ]
    return Draft(region, children)


def _take_settings(context: Context, region: Region) -> None:
    spec, theme = context.spec, context.theme
    region.system = spec.system
    region.walls = spec.walls or theme.walls
    region.square = spec.square or theme.square
    region.image = spec.image
    region.log = context.log


def _write(
    context: Context,
    story: Story | None,
    plot: Plot,
    region: Region,
    stock: Stock,
    spaces: dict[str, Space],
    caster: Caster,
) -> None:
    voice = Voice(context)
    writer = KeyWriter(voice, caster, story)
    region.name = voice.introduce(story, context.spec.name)
    region.intro = voice.expand(context.spec.intro)
    voice.expand.remember("lair", f"<@{plot.villain_room}>")
    walked = in_key_order(region)
    for number, room in enumerate(walked):
        room.hand = stock[room.id].hand or room.hand
        earlier = walked[max(number - _RECENT_ROOMS, 0) : number] or walked[1:2] or [room]
        writer.write(room, stock[room.id], spaces[room.id].size or "large", earlier)
        if room.walls == region.walls:
            room.walls = None
    for key in region.keys:
        key.name = voice.expand(key.name)
    dress_doors(voice, region)
    trap_corridors(writer.things, region)
    if story:
        region.situation = write_situation(voice, story, plot.villain_room, plot.territory, plot.clues)
    region.wandering = write_wandering(writer.creatures, story)
    region.creatures = sorted(writer.creatures.bestiary.entries.values(), key=lambda creature: creature.name)
