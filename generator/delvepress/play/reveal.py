"""Fills one room and writes its key, at the moment that it is first seen."""

from dataclasses import replace
from typing import cast

from delvepress.adventure.places import Detail, Room
from delvepress.context import Context
from delvepress.pipeline.fill import RECENT_ROOMS, RoomFiller
from delvepress.pipeline.specs import free_id, nested_spec
from delvepress.play.game import Site
from delvepress.play.lists import ListsInPlay
from delvepress.play.places import furnish_from_places
from delvepress.play.plot import staging_of, write_down
from delvepress.play.required import place_required
from delvepress.play.state import Passage
from delvepress.play.ticked_rosters import rosters_of
from delvepress.source.definition import Definition, RegionSpec
from delvepress.source.load import to_recipe
from delvepress.source.situation import Clue
from delvepress.source.vocabulary import CATEGORIES
from delvepress.stock.cards.dealer import rules_for
from delvepress.stock.cards.stocker import stock_from_cards
from delvepress.stock.contents import Choice, Contents
from delvepress.stock.place_chooser import PlaceChooser
from delvepress.stock.rules.hands.deck import Deck
from delvepress.stock.rules.hands.reading import as_hand, deal_contents
from delvepress.stock.rules.scenes.stepper import next_scene
from delvepress.stock.space import Space
from delvepress.stock.spaces import space_of
from delvepress.stock.stocking import stockers
from delvepress.stock.zones import zones_in_turn
from delvepress.story.beats import is_safe, put_keeper
from delvepress.story.locks import is_key_due, leave_key_early, lock_lair
from delvepress.story.pacing import pace_next
from delvepress.story.rhythm import ROOMS_FOR_EACH_REST, may_rest, rest
from delvepress.story.signs import leave_sign
from delvepress.story.story import has_plot
from delvepress.story.unfolding import Unfolding
from delvepress.story.works import place_works_behind
from delvepress.system import system_for
from delvepress.writing.rosters import point_at_rosters

_ROOMS_FOR_EACH_SET_PLACE = 5


def space_for(site: Site, room: Room) -> Space:
    """A room's zone is settled when it is first seen, by how much of the region has been."""
    progress, zones = site.progress, site.context.premise.zones
    floor = progress.floors.get(room.level)
    number = progress.revealed.index(room.id) if room.id in progress.revealed else len(progress.revealed)
    horizon = max(progress.horizon, 2)
    zone = room.zone or zones_in_turn(zones, horizon)[min(number, horizon - 1)]
    space = space_of(site.region, room, floor.id if floor else None)
    return replace(space, zone=zone, depth=min(number / (horizon - 1), 1))


def filler_for(site: Site, context: Context) -> RoomFiller:
    filler = RoomFiller(context, site.story, site.said(), site.progress.names)
    filler.writer.leave_to_rosters(rosters_of(site, context).names())
    filler.chooser.pays_as_it_goes = True
    return filler


def reveal(
    site: Site, room: Room, left: int | None, contents: Contents | None = None, is_lair: bool | None = None
) -> Contents:
    """`left` rooms are still to come, and the last is the lair unless told. A crafter scene brings its `contents`."""
    context, progress, region = site.turn(real_dice=False), site.progress, site.region
    is_lair = left == 0 if is_lair is None else is_lair
    progress.revealed.append(room.id)
    room.label = room.label or _free_label(site)
    if floor := progress.floors.get(room.level):
        region.levels.setdefault(room.level, floor.name)
    filler, space = filler_for(site, context), space_for(site, room)
    contents = contents or _from_lists(site, context, room, filler.chooser, space)
    _stock(site, context, room, contents, left, is_lair)
    seen = set(progress.revealed[:-1])
    before = [other for other in region.rooms if other.id in seen]
    filler.writer.names = {other.name.casefold() for other in before}
    clues = _tell_story(site, filler, room, contents, before, is_lair)
    if has_plot(context) and not is_lair and "rosters" not in stockers(context.spec):
        pace_next(context, contents, before)
    filler.fill_room(room, contents, space, before[-RECENT_ROOMS:], region.walls)
    point_at_rosters(rosters_of(site, context), room, contents)
    write_down(site, filler.prose, room, clues, is_lair)
    lock_lair(site.context, region)
    site.enrol(filler.creatures)
    site.settle([room])
    _remember_inventions(site, room, contents)
    for choice in contents.locations:
        if choice.element and choice.element.region:
            open_into(site, room, choice.element.region)
    return contents


def _tell_story(
    site: Site, filler: RoomFiller, room: Room, contents: Contents, before: list[Room], is_lair: bool
) -> list[Clue]:
    """Put in the beats that fall to this room, and give the clues among them."""
    progress, context, story = site.progress, filler.context, site.story
    space, picker, number = space_for(site, room), filler.chooser.picker, len(progress.revealed)
    unfolding = (
        Unfolding(context, story, progress.plot, number, progress.horizon)
        if story and progress.plot
        else None
    )
    if unfolding:
        unfolding.meet_leads(contents)
        if is_lair:
            unfolding.pin_lair(contents, space)
    filler.chooser.choose_if_due(contents, space)
    if unfolding and is_lair:
        unfolding.make_lair(contents)
    place_works_behind(context, contents, before)
    if has_plot(context) and number % ROOMS_FOR_EACH_REST == 3 and may_rest(context, contents):
        rest(contents, picker)
    _stage(site, filler, room, contents, space, is_lair)
    if context.premise.is_at_home:
        put_keeper(contents, picker)
    leave_sign(context, story, contents, space, picker)
    if unfolding is None or is_lair:
        return []
    is_free = (is_safe(contents) and not contents.brief) or 2 * number > progress.horizon
    if is_free and not unfolding.progress.reached and is_key_due(number - 1, progress.horizon):
        leave_key_early(site.context, site.region, room, contents, filler.prose.expand)
    return unfolding.lead_on(contents)


def _stage(
    site: Site, filler: RoomFiller, room: Room, contents: Contents, space: Space, is_last: bool
) -> None:
    progress = site.progress
    staging = staging_of(site, filler.context, site.story, filler.chooser.picker)
    staging.notice(room.id, contents, space)
    staging.stage_next(room.id, contents, space, is_last)
    names = staging.names(is_complete=is_last)
    names |= {"lair": f"<@{room.id}>"} if contents.is_lair else {}
    progress.names |= names
    for name, text in names.items():
        filler.prose.expand.remember(name, text)
    if site.region.premise:
        site.region.premise.words |= names
    for faction in site.story.situation.factions if site.story else ():
        if progress.plot and faction.name not in progress.plot.seen:
            progress.plot.territory[faction.name] = staging.held(faction.name)


def open_into(site: Site, room: Room, beyond: RegionSpec | str) -> None:
    """Note that a room opens into another region, which is not rolled until it is entered."""
    game = site.game
    if isinstance(beyond, str):
        game.state.passages.append(Passage(region=site.region.id, room=room.id, to=beyond))
        return
    spec = nested_spec(site.context.spec, beyond, room.name, site.region)
    taken = {*game.roots, *(region.id for region in game.adventure.regions)}
    taken |= {passage.to for passage in game.state.passages if passage.spec is not None}
    to = spec.id if spec.id and spec.id not in taken else free_id(spec.id or spec.name, taken)
    game.state.passages.append(
        Passage(region=site.region.id, room=room.id, to=to, spec=to_recipe(cast(Definition, spec)))
    )


def _free_label(site: Site) -> str:
    labels = [room.label for room in site.region.rooms]
    return str(max((int(label) for label in labels if label.isdecimal()), default=0) + 1)


def _from_lists(site: Site, context: Context, room: Room, chooser: PlaceChooser, space: Space) -> Contents:
    """A scene for a room that is already drawn."""
    if site.region.sheet is None:
        return Contents()
    sheet = ListsInPlay(site, context)
    scene = next_scene(sheet.state, sheet.lists.rules, context.roller("lists"))
    scene.complete = False
    for pick in scene.picks["locations"]:
        elements = sheet.lists.elements["locations"]
        if pick.kind == "custom" and pick.place is not None and pick.place < len(elements):
            element = elements[pick.place]
            if chooser.misfit(element, space) > 1 and not Choice(element).is_needed:
                context.roller().remark(f"{element.name} does not suit this room, so it counts as Expected")
                sheet.state.tallies["locations"].entries[pick.place].crossed = False
                pick.kind, pick.name, pick.place = "expected", "Expected", None
    sheet.write()
    if scene.returns or scene.ways_out:
        site.progress.requests[room.id] = scene.returns, scene.ways_out
    return sheet.contents(scene)


def _stock(
    site: Site, context: Context, room: Room, contents: Contents, left: int | None, is_lair: bool
) -> None:
    spec, progress, used = context.spec, site.progress, stockers(context.spec)
    if "lists" not in used:
        contents.encounters, contents.objects = [], []
    if "cards" in used:
        if room.hand is None:
            progress.deck = progress.deck or Deck(kind=spec.deck)
            room.hand = as_hand(
                deal_contents(progress.deck, rules_for(context), context.roller("cards")), exits=0
            )
        stock_from_cards(context, {room.id: contents}, {room.id: room.hand}, alone=len(used) == 1)
    contents.landmark = not room.label.isdigit()
    if own := next((place for numeral, place in spec.places.items() if numeral.upper() == room.label), None):
        contents.locations = [Choice(own.model_copy(update={"required": True}))]
    place_required(site, context, room, contents, left)
    is_blank = contents.is_ordinary and not (contents.landmark or is_lair or len(progress.revealed) == 1)
    if "rosters" in used and is_blank:
        furnish_from_places(site, room, contents)
    is_peopled = rosters_of(site, context).on(room.level, "people")
    is_drawn = system_for(spec).is_drawn_by_author(spec)
    if is_peopled and is_blank and contents.is_quiet and not (is_drawn or room.star):
        room.star = "set" if context.stream("set place").chance(1, _ROOMS_FOR_EACH_SET_PLACE) else None
    contents.set_place = room.star == "set"
    if room.star == "lair":
        contents.encounters = contents.encounters or [Choice(lair=True)]
        contents.objects = contents.objects or [Choice.named("Treasure")]


def _remember_inventions(site: Site, room: Room, contents: Contents) -> None:
    for category in CATEGORIES:
        for choice in contents.of(category):
            if choice.added is not None:
                made = next((d for d in room.details if d.prompt == choice.prompt), Detail(text="")).name
                became = room.name if category == "locations" else made
                site.progress.invented[choice.prompt.partition(";")[0]] = became
