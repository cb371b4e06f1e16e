"""An adventure as pages of Markdown, with `<@id>` left for each export to turn into its own kind of link."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from delvepress import grammar
from delvepress.adventure.chronicle import numbered_once
from delvepress.adventure.exits import Exit, Target, Ways, in_key_order
from delvepress.adventure.mentions import with_names
from delvepress.adventure.model import Adventure, Region
from delvepress.adventure.places import Detail, Room
from delvepress.adventure.rosters import RosterRow, RosterStep
from delvepress.adventure.stat_lines import as_markdown
from delvepress.adventure.story import Creature, Situation
from delvepress.adventure.tables import PrintedTable
from delvepress.book.stats import Stats, game_credits, played_with
from delvepress.locales import phrase, phrase_or
from delvepress.problems import Report


@dataclass(frozen=True)
class Page:
    id: str
    """What `<@id>` calls it, if anything does."""
    kind: str
    title: str
    label: str
    """What a link to it reads."""
    text: str
    region: Region | None = None


def tables_of(adventure: Adventure) -> list[PrintedTable]:
    """The tables that a referee rolls on in play."""
    stats = Stats(adventure, Report())
    wandering = [stats.in_rows(region.wandering, region) for region in adventure.regions if region.wandering]
    return [*wandering, *(table for table in adventure.tables if table.part != "kit")]


def rows_of(table: PrintedTable) -> list[tuple[str, list[str]]]:
    return [*table.rows.items(), *((str(face), [word]) for face, word in enumerate(table.words, 1))]


def _blocks(*blocks: str) -> str:
    return "\n\n".join(filter(None, blocks))


def _bullets(heading: str, items: list[str]) -> str:
    lines = "\n".join("- " + item.replace("\n", "\n  ") for item in items if item)
    return _blocks(f"## {heading}" if heading else "", lines) if lines else ""


def _led(lead: str, text: str) -> str:
    return f"**{lead}:** {text}" if text else ""


def _room(room_id: str) -> str:
    return phrase("export-room", room=f"<@{room_id}>")


def _rooms(room_ids: Iterable[str]) -> str:
    return ", ".join(map(_room, room_ids))


def _in_room(name: str, room_id: str | None) -> str:
    return phrase("export-in-room", name=name, room=_room(room_id)) if room_id else name


def _picture(path: str) -> str:
    return f"![](<{path}>)" if path else ""


class Outline:
    def __init__(self, adventure: Adventure) -> None:
        self.adventure, self.ways = adventure, Ways(adventure)
        self._stats = Stats(adventure, adventure.report)
        self.title = adventure.title or adventure.stem
        self.pages = list(self._pages())
        self.by_id = {page.id: page for page in reversed(self.pages) if page.id}
        self.by_id |= {page.id: page for page in self.pages if page.kind == "room"}

    def _pages(self) -> Iterator[Page]:
        for region in self.adventure.regions:
            name = region.name or (self.title if len(self.adventure.regions) == 1 else region.id)
            yield Page(region.id, "region", name, name, self._named(self._region(region)), region)
            for room in in_key_order(region):
                title = f"{room.label}. {room.name}".strip(". ")
                yield Page(room.id, "room", title, room.label or room.id, self._room(room, region), region)
            for roster in region.rosters:
                rows = [_roster_row(number, row, roster.kind) for number, row in roster.rows.items()]
                text = self._named(_blocks(roster.note, _bullets("", rows)))
                yield Page(roster.id, "table", roster.title, roster.title, text, region)
            for handout in region.situation.handouts if region.situation else []:
                yield Page("", "handout", handout.title, handout.title, handout.text, region)
        for table in tables_of(self.adventure):
            yield Page(table.id, "table", table.title, table.title, self._named(self._table(table)))

    def _named(self, text: str) -> str:
        return with_names(text, self.ways)

    def _region(self, region: Region) -> str:
        passages = [
            _led(
                phrase(
                    "path-heading" if region.is_open_ground else "passage-heading",
                    rooms=_rooms(near.room.id for near in self.ways.rooms_near(way.id)[:2]),
                ),
                text,
            )
            for way in region.corridors
            for text in (self._detail(detail, region) for detail in way.details)
        ]
        return _blocks(
            _picture(region.image),
            played_with(self.adventure),
            region.intro,
            *(self._situation(region.situation) if region.situation else []),
            _bullets(
                phrase("history"),
                [
                    _led(phrase("age", number=age.age), " ".join(numbered_once(age, self.ways)))
                    for age in region.history
                ],
            ),
            _led(phrase("export-wandering"), f"<@{region.wandering.id}>" if region.wandering else ""),
            _bullets(
                phrase("rooms"),
                [f"{grammar.capital(_room(room.id))}: {room.name}" for room in in_key_order(region)],
            ),
            _bullets(phrase("paths" if region.is_open_ground else "export-passages"), passages),
            _bullets(phrase("journal"), region.notes),
            _bullets(phrase("export-creatures"), [self._creature(creature) for creature in region.creatures]),
            *game_credits(self.adventure),
        )

    def _creature(self, creature: Creature) -> str:
        wants = _led(phrase("wants"), creature.wants and f"{creature.wants}.")
        told = " ".join(filter(None, [f"**{creature.name}.**", creature.look, wants, creature.special]))
        block = ["- " + " ".join(cells) for cells in self._stats.block(creature)]
        line = creature.rank if block else self._line(creature)
        return "\n".join(filter(None, [told + f" ({line})" * bool(line), _picture(creature.image), *block]))

    def _line(self, creature: Creature) -> str:
        return as_markdown(self._stats.line(creature).unescape())

    def _situation(self, story: Situation) -> Iterator[str]:
        yield _blocks(story.was, story.wrong, story.now, _led(phrase("export-hook"), story.hook))
        yield _led(phrase("villain"), _in_room(story.villain, story.villain_room))
        yield _blocks(_led(phrase("goal"), story.goal), _led(phrase("export-failure"), story.failure))
        told = {"rule-of-the-place": story.rule, "throughout": story.throughout}
        told |= {"route": story.route, "bounds": story.bounds}
        yield _blocks(*(_led(phrase(lead), text) for lead, text in told.items()))
        yield _bullets(phrase("routine"), story.routine)
        yield _bullets(
            phrase("people"),
            [
                _led(it.name, _in_room(it.role, it.room or ""))
                if it.role
                else _in_room(it.name, it.room or "")
                for it in story.people
            ],
        )
        yield _bullets(
            phrase("countdown"), [_led(it.when, it.text) if it.when else it.text for it in story.countdown]
        )
        yield _bullets(phrase("endings"), story.endings)
        yield _bullets(
            phrase("rumours"),
            [phrase("export-true" if r.truth else "export-false", rumour=r.text) for r in story.rumours],
        )
        for faction in story.factions:
            facts = [
                _led(phrase("export-who"), faction.who),
                _led(phrase("wants"), faction.wants),
                _led(phrase("offers"), faction.offers),
            ]
            facts += [_led(phrase("led-by"), faction.leader), _led(phrase("next-move"), faction.next_move)]
            facts += [_led(phrase("view-of", name=other), view) for other, view in faction.views.items()]
            facts.append(_led(phrase("holds"), _rooms(faction.rooms)))
            yield _bullets(faction.name, facts)

    def _room(self, room: Room, region: Region) -> str:
        look = "> " + room.first_look.replace("\n", "\n> ") if room.first_look else ""
        details = _bullets("", [self._detail(detail, region) for detail in room.details])
        exits = _bullets(phrase("exits"), [_exit(way) for way in self.ways.exits(room.id)])
        return self._named(_blocks(_picture(room.image), look, details, exits))

    def _detail(self, detail: Detail, region: Region) -> str:
        creature = self._stats.creature(detail.name, region) if detail.kind == "creature" else None
        line = self._line(creature) if creature else ""
        return f"{detail.text} ({line})" if line else detail.text

    def _table(self, table: PrintedTable) -> str:
        rows = rows_of(table)
        width = max((len(cells) for _, cells in rows), default=1)
        heads = [
            table.dice or phrase("export-roll"),
            *(table.columns or [phrase("export-result")]),
            *[""] * width,
        ][: width + 1]
        return _blocks(table.note, pipe_table(heads, [[roll, *cells] for roll, cells in rows]))


def pipe_table(heads: list[str], rows: list[list[str]]) -> str:
    grid = [heads, ["---"] * len(heads), *rows]
    lines = (" | ".join(" ".join(cell.replace("|", "\\|").split()) for cell in cells) for cells in grid)
    return "\n".join(f"| {line} |" for line in lines)


def _roster_row(number: int, row: RosterRow, kind: str) -> str:
    steps = [_step(step) for step in row.steps]
    steps[: row.used] = [phrase("export-step-used", step=step) for step in steps[: row.used]]
    onward = phrase("roster-then", row=row.then) if row.then else phrase("roster-nothing")
    if row.then_wandering not in (None, row.then):
        onward = phrase("export-row-either", set=onward, row=row.then_wandering)
    steps += [phrase("export-killed" if kind == "people" else "export-taken", then=onward)] * row.ends
    return "\n- ".join([phrase("export-row-spent" if row.spent else "export-row", row=number), *steps])


def _step(step: RosterStep) -> str:
    if step.restart or step.go_to is not None:
        return phrase("export-restart" if step.restart else "export-go-to", row=step.go_to)
    named = ", ".join(grammar.common(phrase_or(f"tag-{tag}", "")) or tag for tag in step.tags)
    wandering = _led(phrase("export-step-wandering"), step.wandering)
    return " ".join(filter(None, [step.text, named and f"({named})", wandering, step.note]))


def way_name(kind: str) -> str:
    return phrase("export-crawl" if kind == "crawl" else kind)


def _exit(way: Exit) -> str:
    name = said = way.text or way_name(way.kind)
    if way.climb and way.climb != way.direction and phrase(f"word-{way.climb}") not in said.split():
        name = phrase(f"way-{way.climb}", way=name)
    for flag in way.flags:
        if phrase(f"word-{flag}") not in said:
            name = phrase(f"way-{flag}", way=name)
    places = [*map(_target, way.targets), *[phrase("export-outside")] * way.also_outside]
    leads = way.goes if not way.targets or way.leads == "passage" else "room"
    rooms = ", ".join(places)
    rooms = phrase("way-takes", to=rooms, travel=way.travel) if way.travel else rooms
    where = phrase(f"export-leads-{leads}", way=name, rooms=rooms)
    key = (
        phrase("key-is", name=_in_room(way.key.name, way.key_room.id if way.key_room else None))
        if way.key
        else ""
    )
    text = " ".join(filter(None, [where, key, way.note]))
    return (
        _led(grammar.capital(phrase(f"word-{way.direction}")), text)
        if way.direction
        else text[:1].upper() + text[1:]
    )


def _target(target: Target) -> str:
    room = _room(target.room.id)
    room = phrase("room-secret", room=room) if target.secret else room
    return phrase("room-locked", room=room) if target.locked else room
