"""A region's pages: its opening, the whole map facing the tables, and then the key, a spread at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

from delvepress.adventure.model import Region
from delvepress.adventure.places import Room
from delvepress.book import ornaments
from delvepress.book.boxes import Area
from delvepress.book.context import Book, Run
from delvepress.book.makeup.gaps import (
    CLEARANCE_MM,
    LEAST_FILLED_MM,
    SMALLEST_MAP_MM,
    Gaps,
    OpenPage,
    are_unlike,
    rooms_on,
)
from delvepress.book.makeup.leaf import Leaf
from delvepress.book.makeup.packing import (
    CONTINUED_MM,
    LEAST_MAP_MM,
    Filling,
    Piece,
    packer_for,
    shortest_opening,
)
from delvepress.book.paper import GUTTER
from delvepress.book.parts.maps import insets
from delvepress.book.references import label_of
from delvepress.maps.sheet import Frame, MapSheet

_MOST_EXTRA_MM = 3
_MOST_WITHOUT_A_MAP = 0.33


@dataclass(frozen=True)
class Plan:
    opening: list[Filling]
    maps: list[Filling]
    key: list[Filling]
    pieces: Sequence[Piece]
    """As they are spaced in this plan."""

    @property
    def pages(self) -> list[Filling]:
        return [*self.opening, *self.maps, *self.key]


class Chapter:
    def __init__(self, book: Book, run: Run, pieces: Sequence[Piece], text: Frame) -> None:
        assert run.region
        self._book, self._run, self._pieces, self._text = book, run, pieces, text
        self._region: Region = run.region
        self._has_insets = book.spec.insets and run.region.map_kind.has_sheets
        self._packer = packer_for(tuple(pieces), text.height_mm, book.shape.columns)
        self._column = (text.width_mm + GUTTER) / book.shape.columns - GUTTER
        self._gaps = Gaps(book, run.region, pieces, text, self._has_insets)
        self._name = book.running(book.name_of(self._region))
        self._number = 0
        """Of the page that is being made."""

    def contents(self, first: int) -> list[Sequence[int]]:
        """The pieces on each page."""
        return [page.pieces for page in self._plan(first).pages]

    def _plan(self, first: int) -> Plan:
        pieces, packer = self._packer.pieces, self._packer
        end = sum(piece.role != "spare" for piece in pieces)
        keyed = next((at for at in range(end) if pieces[at].role in ("room", "passage")), end)
        drawn = next((at for at in range(keyed) if pieces[at].role == "map"), keyed)
        maps = [packer.filling(at, at + 1) for at in range(drawn, keyed)]
        opening: list[Filling] = []
        if drawn == 1 and maps and packer.depth(0, 2) <= packer.height and pieces[0].role == "header":
            maps[0] = packer.filling(0, 2)
        elif drawn:
            faces_map = maps and any(piece.role == "table" for piece in pieces[:drawn])
            opening, pieces = shortest_opening(packer, drawn, first % 2 == 0 if faces_map else None)
        on_left = (first + len(opening) + len(maps)) % 2 == 0
        key = packer.key(keyed, end, on_left, self._run.ends_chapter, self._has_insets) if end > keyed else []
        return Plan(opening, maps, key, pieces)

    def leaves(self, first: int) -> list[Leaf]:
        plan, self._number = self._plan(first), first - 1
        self._pieces = plan.pieces
        leaves = [self._opening_leaf(page, at == 0) for at, page in enumerate(plan.opening)]
        leaves += [self._page("map-leaf", page).leaf for page in plan.maps]
        lone = (first + len(leaves)) % 2
        spreads = [plan.key[:lone], *(plan.key[at : at + 2] for at in range(lone, len(plan.key), 2))]
        for spread in filter(None, spreads):
            leaves += self._key_leaves(spread, self._run.ends_chapter and spread is spreads[-1])
        return leaves

    def _opening_leaf(self, filling: Filling, is_first: bool) -> Leaf:
        gap = self._text.height_mm - filling.depth
        is_headed = is_first and gap >= ornaments.LEAST_SCENE_MM + 2 * CLEARANCE_MM
        page = self._page("opening-leaf", filling, gap * is_headed)
        self._gaps.decorate(page)
        if is_headed:
            area = Area(0, 0, self._text.width_mm, gap - CLEARANCE_MM)
            page.leaf.items.append((area, ornaments.headpiece(self._book, self._region, area)))
        return page.leaf

    def _key_leaves(self, spread: Sequence[Filling], ends_key: bool) -> list[Leaf]:
        pages: list[OpenPage] = []
        for page, sheets in zip(spread, self._maps_for(spread), strict=True):
            carried = not pages and self._is_carried_over(page)
            depth = max((sheet.height_mm for sheet in sheets), default=0)
            taken = depth + CLEARANCE_MM * bool(sheets)
            at_foot = self._book.options.style == "zine" or self._is_carried_over(page)
            top = CONTINUED_MM * carried + (0 if at_foot else taken)
            made = self._page("key-leaf", page, top, taken if at_foot else 0)
            made.rooms, made.maps, leaf = self._rooms(page), [rooms_on(sheets)] * bool(sheets), made.leaf
            if sheets:
                area = Area(0, self._text.height_mm - depth if at_foot else 0, self._text.width_mm, depth)
                leaf.items.append(
                    (area, self._book.render("region/insets.html", sheets=sheets, height=depth))
                )
            if carried:
                area = Area(0, top - CONTINUED_MM, self._column, CONTINUED_MM)
                room = self._book.ways.room(self._pieces[page.pieces[0]].name)
                leaf.items.append((area, self._book.render("region/continued.html", room=room)))
            if rooms := self._rooms(page):
                labels = label_of(rooms[0]), label_of(rooms[-1])
                words = "foot-room" if rooms[0] is rooms[-1] else "foot-rooms"
                leaf.running = self._book.words(
                    words, region=self._name, first=labels[0], last=labels[1]
                ).unescape()
            pages.append(made)
        pages[-1].may_be_bare = ends_key
        self._gaps.fill(pages)
        return [page.leaf for page in pages]

    def _is_carried_over(self, page: Filling) -> bool:
        return any(self._pieces[at].continues and self._pieces[at].role == "room" for at in page.pieces[:1])

    def _rooms(self, page: Filling) -> list[Room]:
        names = dict.fromkeys(self._pieces[at].name for at in page.pieces if self._pieces[at].role == "room")
        return [room for name in names if (room := self._book.ways.room(name))]

    def _maps_for(self, spread: Sequence[Filling]) -> list[list[MapSheet]]:
        """Each page shows its own rooms, if both have the space and the two maps would differ.

        Otherwise the one with more space shows them all.
        """
        if not self._has_insets:
            return [[] for _ in spread]
        carried = self._is_carried_over(spread[0])
        gaps = [
            self._text.height_mm - page.depth - CONTINUED_MM * (carried and not at)
            for at, page in enumerate(spread)
        ]
        rooms = [self._rooms(page) or self._rooms_by_passages(page) for page in spread]
        if min(gaps) >= LEAST_MAP_MM and all(rooms):
            maps = self._share_out(rooms, gaps, apart=True)
            if len(maps) == 1:
                return maps
            ours, theirs = map(rooms_on, maps)
            all_shown = ours | theirs >= {room.id for some in rooms for room in some}
            # Two maps that differ a little are better than a third of a page with none.
            is_roomy = min(gaps) > self._text.height_mm * _MOST_WITHOUT_A_MAP
            if all_shown and (ours != theirs if is_roomy else are_unlike(ours, theirs)):
                return maps
        return self._share_out(rooms, gaps, apart=False)

    def _share_out(self, rooms: list[list[Room]], gaps: list[float], apart: bool) -> list[list[MapSheet]]:
        maps: list[list[MapSheet]] = [[] for _ in gaps]
        unshown = list({room.id: room for some in rooms for room in some}.values())
        for at in sorted(range(len(gaps)), key=lambda at: -gaps[at]):
            wanted = rooms[at] if apart else unshown
            if wanted and gaps[at] >= SMALLEST_MAP_MM:
                frame = Frame(self._text.width_mm, int(gaps[at] - CLEARANCE_MM))
                maps[at] = insets(self._book, wanted, frame)
                shown = {name for sheet in maps[at] for name in sheet.room_ids}
                unshown = [room for room in unshown if shown and room.id not in shown]
        return maps

    def _rooms_by_passages(self, page: Filling) -> list[Room]:
        passages = [self._pieces[at].name for at in page.pieces if self._pieces[at].role == "passage"]
        ways = self._book.ways
        return [near.room for name in passages if name in ways.areas for near in ways.rooms_near(name)[:2]]

    def _page(self, kind: str, page: Filling, top: float = 0, foot: float = 0) -> OpenPage:
        """The page's pieces between what is kept at its top and foot."""
        leaf, pieces, gaps = Leaf(kind, self._name), self._pieces, []
        self._number += 1
        bottom = self._text.height_mm - foot
        below = leaf.stack(pieces, page.across, 0, top)
        below += pieces[page.across.stop].lead if page.across and page.across != page.pieces else 0
        strip = bottom - top - page.depth >= LEAST_FILLED_MM
        floor = top + page.depth if strip else bottom
        # An opening page that has a picture across it needs no second.
        pictured = kind == "opening-leaf" and (strip or top > 0)
        for count, (column, depth) in enumerate(zip(page.columns, page.depths, strict=True)):
            left, gap = count * (self._column + GUTTER), floor - top - depth
            extra = min(gap / max(len(column) - 1, 1), _MOST_EXTRA_MM) if gap < LEAST_FILLED_MM else 0
            end = leaf.stack(pieces, column, left, below, max(extra, 0))
            if floor > end and not pictured:
                gaps.append(Area(left, end, self._column, floor - end))
        if strip:
            gaps.append(Area(0, floor, self._text.width_mm, bottom - floor))
        return OpenPage(leaf, self._number, gaps)
