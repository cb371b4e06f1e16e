"""An adventure as pages of Markdown, with `<@id>` left for each export to turn into its own kind of link."""

from collections.abc import Iterator
from dataclasses import dataclass

from delvepress.adventure.chronicle import numbered_once
from delvepress.adventure.exits import Exit, Ways, in_key_order
from delvepress.adventure.mentions import with_names
from delvepress.adventure.model import Adventure, Region
from delvepress.adventure.places import Detail, Room
from delvepress.adventure.rosters import RosterRow, RosterStep
from delvepress.adventure.story import Situation
from delvepress.adventure.tables import PrintedTable
from delvepress.book.stats import Stats

_ENDS = {
    "outside": "to the outside",
    "dead-end": "to a dead end",
    "blocked": "blocked",
    "unexplored": "unexplored",
}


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
    wandering = [region.wandering for region in adventure.regions if region.wandering]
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
                "Passage by "
                + ", ".join(f"room <@{near.room.id}>" for near in self.ways.rooms_near(way.id)[:2]),
                text,
            )
            for way in region.corridors
            for text in (self._detail(detail, region) for detail in way.details)
        ]
        creatures = [
            " ".join(
                filter(None, [f"**{c.name}.**", c.look, _led("Wants", c.wants and f"{c.wants}."), c.special])
            )
            + (f" ({line.unescape()})" if (line := self._stats.line(c)) else "")
            for c in region.creatures
        ]
        return _blocks(
            _picture(region.image),
            region.intro,
            *(self._situation(region.situation) if region.situation else []),
            _bullets(
                "History",
                [_led(f"Age {age.age}", " ".join(numbered_once(age, self.ways))) for age in region.history],
            ),
            _led("Wandering encounters", f"<@{region.wandering.id}>" if region.wandering else ""),
            _bullets("Rooms", [f"Room <@{room.id}>: {room.name}" for room in in_key_order(region)]),
            _bullets("Passages", passages),
            _bullets("Journal", region.notes),
            _bullets("Creatures", creatures),
        )

    def _situation(self, story: Situation) -> Iterator[str]:
        yield _blocks(story.was, story.wrong, story.now, _led("Hook", story.hook))
        yield _led(
            "Villain", story.villain + (f", in room <@{story.villain_room}>" if story.villain_room else "")
        )
        yield _blocks(_led("Goal", story.goal), _led("If they fail", story.failure))
        yield _bullets("Rumours", [f"{r.text} *({'true' if r.truth else 'false'})*" for r in story.rumours])
        for faction in story.factions:
            facts = [_led("Who", faction.who), _led("Wants", faction.wants), _led("Offers", faction.offers)]
            facts += [_led(f"On {other}", view) for other, view in faction.views.items()]
            facts.append(_led("Holds", ", ".join(f"room <@{room}>" for room in faction.rooms)))
            yield _bullets(faction.name, facts)

    def _room(self, room: Room, region: Region) -> str:
        look = "> " + room.first_look.replace("\n", "\n> ") if room.first_look else ""
        details = _bullets("", [self._detail(detail, region) for detail in room.details])
        exits = _bullets("Exits", [_exit(way) for way in self.ways.exits(room.id)])
        return self._named(_blocks(_picture(room.image), look, details, exits))

    def _detail(self, detail: Detail, region: Region) -> str:
        creature = self._stats.creature(detail.name, region) if detail.kind == "creature" else None
        line = self._stats.line(creature).unescape() if creature else ""
        return f"{detail.text} ({line})" if line else detail.text

    def _table(self, table: PrintedTable) -> str:
        rows = rows_of(table)
        width = max((len(cells) for _, cells in rows), default=1)
        heads = [table.dice or "Roll", *(table.columns or ["Result"]), *[""] * width][: width + 1]
        grid = [heads, ["---"] * (width + 1), *([roll, *cells] for roll, cells in rows)]
        lines = (" | ".join(" ".join(cell.replace("|", "\\|").split()) for cell in cells) for cells in grid)
        return _blocks(table.note, "\n".join(f"| {line} |" for line in lines))


def _roster_row(number: int, row: RosterRow, kind: str) -> str:
    steps = [_step(step) + " *(used)*" * (index < row.used) for index, step in enumerate(row.steps)]
    onward = f"go to row {row.then}" if row.then else "nothing"
    if row.then_wandering not in (None, row.then):
        onward += f" (row {row.then_wandering} when wandering)"
    ending = [f"**If {'killed' if kind == 'people' else 'taken'}:** {onward}"] * row.ends
    return (
        f"**Row {number}**" + " *(spent)*" * row.spent + "".join(f"\n- {line}" for line in [*steps, *ending])
    )


def _step(step: RosterStep) -> str:
    if step.restart or step.go_to is not None:
        return "*Start this row again.*" if step.restart else f"*Go to row {step.go_to}.*"
    tags = f"({', '.join(step.tags)})" if step.tags else ""
    return " ".join(filter(None, [step.text, tags, _led("Wandering", step.wandering), step.note]))


def _exit(way: Exit) -> str:
    name = way.text or {"open": "opening"}.get(way.kind, way.kind.replace("-", " "))
    flags = [word for word, on in (("secret", way.secret), ("locked", way.key)) if on and word not in name]
    climb = way.climb if way.climb != way.direction and way.climb not in name.split() else ""
    rooms = [f"room <@{t.room.id}>{' (secret)' * t.secret}{' (locked)' * t.locked}" for t in way.targets]
    by = "by a passage " * (way.leads == "passage")
    where = f"{by}to {', '.join(rooms + ['the outside'] * way.also_outside)}" if rooms else _ENDS[way.leads]
    key = (
        f"Key: {way.key.name}{f', in room <@{way.key_room.id}>' if way.key_room else ''}." if way.key else ""
    )
    text = " ".join(
        filter(None, [" ".join(filter(None, [*flags, name, climb])) + f", {where}.", key, way.note])
    )
    return _led(way.direction.capitalize(), text) if way.direction else text[:1].upper() + text[1:]
