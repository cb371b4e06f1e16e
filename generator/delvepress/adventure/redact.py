"""The players' copy of an adventure. It is built from what they may see, so a new field is secret by default."""

from collections.abc import Iterable

from delvepress.adventure.exits import Ways, far_end
from delvepress.adventure.furniture import Furniture
from delvepress.adventure.land import HIDDEN_COURSES, Land
from delvepress.adventure.mentions import REFERENCE
from delvepress.adventure.model import Adventure, Region
from delvepress.adventure.places import Corridor, Link, Opening, Room
from delvepress.adventure.runs import Run, RunPart
from delvepress.adventure.story import Handout, Situation
from delvepress.adventure.structure import Structure
from delvepress.adventure.world import Cavern, Plate, Section
from delvepress.source import drawn
from delvepress.source.drawn import Drawn
from delvepress.source.outdoor_words import AS_MARKED

_DRAWN_TAGS = (
    "outdoor",
    "windowless",
    "glass",
    "paved",
    "boarded",
    "earth",
    "snow",
    "platform",
    "lit",
    AS_MARKED,
)


def redact(adventure: Adventure) -> Adventure:
    """Names, shapes and plain ways; the hook and the handouts; and nothing else."""
    known = public_areas(adventure)
    regions = [
        _region(region, known)
        for region in adventure.regions
        if not region.rooms or any(room.id in known for room in region.rooms)
    ]
    names = {room.id: room.name for region in regions for room in region.rooms}
    names |= {region.id: region.name for region in regions}
    for region in regions:
        if region.situation:
            region.situation.hook = _in_words(region.situation.hook, names)
            for handout in region.situation.handouts:
                handout.text = _in_words(handout.text, names)
    copy = Adventure(
        title=adventure.title,
        subtitle=adventure.subtitle,
        seed=adventure.seed,
        game=adventure.game,
        party=adventure.party,
        forms=adventure.forms,
        book=adventure.book,
        regions=regions,
    )
    copy._folder, copy._name, copy._report = adventure.folder, adventure.stem, adventure.report
    return copy


def public_areas(adventure: Adventure) -> set[str]:
    """The ids of the rooms and corridors that can be reached with no secret way."""
    ways = Ways(adventure)
    outside = [
        o
        for region in adventure.regions
        for o in region.openings
        if o.leads == "outside" and o.at in ways.areas
    ]
    starts = [opening.at for opening in outside if not opening.secret]
    starts += [room.id for region in adventure.regions[:1] for room in region.rooms[:1]]
    known = _spread(starts, ways, secretly=False)
    reached = _spread([*starts, *(opening.at for opening in outside)], ways, secretly=True)
    for area_id in ways.areas:
        # A part that nothing leads to is no secret: it is another chapter, or the author has not joined it yet.
        if area_id not in reached:
            known |= _spread([area_id], ways, secretly=False)
            reached |= _spread([area_id], ways, secretly=True)
    return known


def _spread(starts: Iterable[str], ways: Ways, secretly: bool) -> set[str]:
    found = set(starts)
    waiting = list(found)
    while waiting:
        here = waiting.pop()
        for link in ways.links[here]:
            if (secretly or not link.secret) and (there := far_end(link, here)) not in found:
                found.add(there)
                waiting.append(there)
    return found


def _region(region: Region, known: set[str]) -> Region:
    rooms = [_room(room, region, known) for room in region.rooms if room.id in known]
    corridors = [Corridor(id=c.id, level=c.level, path=c.path) for c in region.corridors if c.id in known]
    levels = {room.level for room in rooms} | {corridor.level for corridor in corridors}
    links = [
        Link(
            from_=link.from_,
            to=link.to,
            kind=link.kind,
            travel=link.travel,
            slope=link.slope,
            back_way=link.back_way,
            path=link.path,
            arrival=link.arrival,
        )
        for link in region.links
        if not link.secret and link.from_ in known and link.to in known
    ]
    openings = [
        Opening(at=way.at, leads=way.leads, kind=way.kind, climb=way.climb, path=way.path, barred=way.barred)
        for way in region.openings
        if not way.secret and way.at in known
    ]
    return Region(
        id=region.id,
        name=region.name,
        situation=region.situation and _situation(region.situation),
        rooms=rooms,
        # Not even the name of the referee's picture.
        map="picture" if region.picture or region.players_map else region.map,
        players_map=region.players_map,
        form=region.form,
        motif=region.motif,
        freestanding=[level for level in region.freestanding if level in levels],
        structure=region.structure and _structure(region.structure, levels),
        fixtures=[fixture for fixture in region.fixtures if not fixture.within or fixture.within in known],
        runs=[
            _run(run, known, region)
            for run in region.runs
            if run.kind != "line" and known.intersection(run.rooms)
        ],
        walls=region.walls,
        square=region.square,
        levels={level: name for level, name in region.levels.items() if level in levels},
        links=links,
        openings=openings,
        corridors=corridors,
        land=region.land and _land(region.land, region),
        hexes=region.hexes,
        section=region.section and _section(region.section, known),
    )


def _run(run: Run, known: set[str], region: Region) -> Run:
    """A room that they may not know of is one with no name, where the run leaves their map."""
    secrets = {it.name for room in region.rooms for it in room.drawn or () if it.secret}
    return Run(
        kind=run.kind,
        rooms=[name if name in known else "-" for name in run.rooms],
        start=run.start,
        end=run.end,
        under=[name for name in run.under if name in known],
        joins=[name for name in run.joins if name not in secrets],
        parts=[RunPart(kind=it.kind, room=it.room) for it in run.parts if it.room in known],
    )


def _land(land: Land, region: Region) -> Land:
    """A hidden way's name goes with it."""
    ways: list[Link | Opening] = [*region.links, *region.openings]
    secret = [set(it.path) for it in ways if it.secret]
    kept = [it for it in land.courses if it.kind not in HIDDEN_COURSES and set(it.path) not in secret]
    return land.model_copy(update={"courses": kept})


def _room(room: Room, region: Region, known: set[str]) -> Room:
    hidden = {it.mark or it.name for it in room.furniture if it.secret}
    return Room(
        id=room.id,
        name=room.name,
        level=room.level,
        rect=room.rect,
        shape=room.shape,
        walls=room.walls,
        marks=[mark for mark in room.marks if mark not in hidden],
        lone=[mark for mark in room.lone if mark not in hidden],
        furniture=[_furniture(it, hidden) for it in room.furniture if not (it.secret or it.is_jotted)],
        drawn=room.drawn and _drawn(room, region, known),
        at=room.at,
        tags=[tag for tag in room.tags if tag in _DRAWN_TAGS],
        plot=room.plot,
    )


def _drawn(room: Room, region: Region, known: set[str]) -> list[Drawn]:
    """What stands at a secret way could not be put in the same place without it."""
    secret = [far_end(it, room.id) for it in region.links if it.secret and room.id in (it.from_, it.to)]
    secret += [it.id for it in region.rooms if it.id not in known]
    ways_out = [it for it in region.openings if it.at == room.id and it.leads == "outside"]
    secret += [drawn.OUTSIDE] * bool(ways_out and ways_out[0].secret)
    left_out = drawn.hidden(room.drawn or (), secret)
    shown = [it for number, it in enumerate(room.drawn or ()) if number not in left_out]
    return [Drawn(**it.model_dump(exclude={"trap"}, exclude_defaults=True)) for it in shown]


def _furniture(it: Furniture, hidden: set[str]) -> Furniture:
    upon, beside = ("" if base in hidden else base for base in (it.upon, it.beside))
    return Furniture(
        mark=it.mark,
        name=it.name,
        outline=it.outline,
        count=it.count,
        where=it.where,
        upon=upon,
        beside=beside,
    )


def _structure(structure: Structure, levels: set[int]) -> Structure:
    floors = {
        level: blocks for level, blocks in structure.floors.items() if level in (*levels, structure.ground)
    }
    return structure.model_copy(update={"floors": floors})


def _section(section: Section, known: set[str]) -> Section:
    """The present alone: no forces, treasure or cults, and no tunnel that the players cannot reach."""
    now = section.present

    def so_far(changes: dict[int, int]) -> dict[int, int]:
        return {age: level for age, level in changes.items() if age <= now}

    caverns = [
        Cavern(
            room=c.room,
            at=c.at,
            radius=c.radius,
            kind=c.kind,
            age=c.age,
            water=so_far(c.water),
            magma=so_far(c.magma),
        )
        for c in section.caverns
        if c.room in known and c.age <= now
    ]
    tunnels = [tunnel for tunnel in section.tunnels if tunnel[1] <= now and tunnel[0] != "dig"]
    ends = [(tunnel[2:4], tunnel[4:6]) for tunnel in tunnels]
    reached = {cavern.at for cavern in caverns} | {end for pair in ends for end in pair if end[1] == 0}
    while more := {end for pair in ends if (pair[0] in reached) != (pair[1] in reached) for end in pair}:
        reached |= more
    return Section(
        width=section.width,
        depth=section.depth,
        present=now,
        town=section.town,
        castle=section.castle,
        volcanoes=[volcano for volcano in section.volcanoes if volcano[0] <= now],
        caverns=caverns,
        tunnels=[tunnel for tunnel in tunnels if tunnel[2:4] in reached],
        plates=[
            Plate(age=now, town=plate.town.replace("cult", "house"))
            for plate in section.plates
            if plate.age == now
        ],
    )


def _situation(situation: Situation) -> Situation:
    handouts = [Handout(title=handout.title, text=handout.text) for handout in situation.handouts]
    return Situation(hook=situation.hook, handouts=handouts)


def _in_words(text: str, names: dict[str, str]) -> str:
    """Players have no room numbers for a pointer to print."""
    return REFERENCE.sub(lambda pointer: names.get(pointer[1]) or "somewhere", text)
