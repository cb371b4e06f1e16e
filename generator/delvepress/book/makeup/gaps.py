"""What goes in the space that whole rooms leave on a spread of the key."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace

from delvepress.adventure.model import Region
from delvepress.adventure.places import Room
from delvepress.book import ornaments
from delvepress.book.boxes import Area
from delvepress.book.context import Book
from delvepress.book.makeup.leaf import Leaf
from delvepress.book.makeup.packing import MOST_BARE, Piece
from delvepress.book.paper import GUTTER
from delvepress.book.parts.maps import insets
from delvepress.maps.sheet import Frame, MapSheet

CLEARANCE_MM = 4
LEAST_FILLED_MM = 20
SMALLEST_MAP_MM = 34
_MOST_DRAWN_MM = 40
_MOST_SHARED_BY_TWO_MAPS = 0.7
_ENLARGEMENTS = (1, 1.4, 1.9)
_LEAST_SHARE_MAPPED = 0.6


@dataclass
class OpenPage:
    """A page whose text is in place."""

    leaf: Leaf
    number: int
    gaps: list[Area]
    rooms: Sequence[Room] = ()
    maps: list[set[str]] = field(default_factory=list)
    """The rooms that each of its maps shows."""
    may_be_bare: bool = False


class Gaps:
    """Stat blocks, then a closer map, then a picture of the place, until little enough of each page is bare.

    The picture fits any gap, so that always comes about. An ornament is mostly white, and counts as bare.
    """

    def __init__(self, book: Book, region: Region, pieces: Sequence[Piece], text: Frame, maps: bool) -> None:
        self._book, self._region, self._pieces, self._text, self._has_maps = book, region, pieces, text, maps
        self._column = (text.width_mm + GUTTER) / book.shape.columns - GUTTER
        self._spare = [at for at, piece in enumerate(pieces) if piece.role == "spare"]

    def fill(self, spread: Sequence[OpenPage]) -> None:
        details = [it for page in spread for room in page.rooms for it in room.details]
        met = {it.name.casefold() for it in details if it.kind == "creature"}
        for page in sorted(spread, key=lambda page: (page.may_be_bare, -self._bare(page))):
            if any(it.rooms for it in spread):
                page.gaps = [self._add_creatures(page.leaf, gap, met) for gap in page.gaps]
            while not page.may_be_bare and self._bare(page) > MOST_BARE:
                gap = max(page.gaps, key=self._share)
                page.gaps.remove(gap)
                area = _below(gap, CLEARANCE_MM)
                depth = self._add_map(page, spread, area) or self._add_picture(page.leaf, area)
                page.gaps.append(_below(area, depth))
        for page in spread:
            self.decorate(page)

    def decorate(self, page: OpenPage) -> None:
        for gap in page.gaps:
            if gap.height >= LEAST_FILLED_MM:
                area = _below(gap, CLEARANCE_MM)
                fills = page.leaf.kind == "key-leaf"
                drawing = ornaments.tailpiece(self._book, self._region, area, page=page.number, fills=fills)
                page.leaf.items += [(area, drawing)] * bool(drawing)

    def _columns_under(self, gap: Area) -> int:
        return 1 if gap.width <= self._column else self._book.shape.columns

    def _share(self, gap: Area) -> float:
        return gap.height / self._text.height_mm * self._columns_under(gap) / self._book.shape.columns

    def _bare(self, page: OpenPage) -> float:
        return sum(map(self._share, page.gaps))

    def _add_creatures(self, leaf: Leaf, gap: Area, met: Collection[str]) -> Area:
        """The numbers of wandering creatures that the spread does not give already. Gives what is left."""
        pieces, across = self._pieces, self._columns_under(gap)
        while gap.height >= LEAST_FILLED_MM:
            unmet = (at for at in self._spare if pieces[at].name.casefold() not in met)
            fitting = [at for at in unmet if CLEARANCE_MM + pieces[at].height <= gap.height]
            row = sorted(fitting, key=lambda at: -pieces[at].height)[:across]
            if len(row) < across:
                break
            self._spare = [at for at in self._spare if at not in row]
            for count, at in enumerate(row):
                leaf.stack(pieces, [at], gap.left + count * (self._column + GUTTER), gap.top + CLEARANCE_MM)
            gap = _below(gap, CLEARANCE_MM + pieces[row[0]].height)
            if gap.height <= _MOST_DRAWN_MM:
                break
        return gap

    def _add_map(self, page: OpenPage, spread: Sequence[OpenPage], area: Area) -> float:
        """One that is unlike any other on the spread. Gives its depth, or zero if there is none."""
        if not self._has_maps or area.height < SMALLEST_MAP_MM - CLEARANCE_MM:
            return 0
        facing = set().union(*(shown for it in spread if it is not page for shown in it.maps))
        for sheets in self._close_ups(page.rooms or [room for it in spread for room in it.rooms], area):
            shown, depth = rooms_on(sheets), max(sheet.height_mm for sheet in sheets)
            is_new = all(are_unlike(shown, other) for it in spread for other in it.maps)
            is_large = depth >= min(area.height, area.width) * _LEAST_SHARE_MAPPED
            if is_new and is_large and shown.union(*page.maps) != facing:
                page.maps.append(shown)
                html = self._book.render("region/insets.html", sheets=sheets, height=depth)
                page.leaf.items.append((replace(area, height=depth), html))
                return depth
        return 0

    def _add_picture(self, leaf: Leaf, area: Area) -> float:
        """Gives its depth. It is never taller than wide, or it would be mostly sky."""
        area = replace(area, height=min(area.height, area.width))
        leaf.items.append((area, ornaments.view(self._book, self._region, area)))
        return area.height

    def _close_ups(self, rooms: Sequence[Room], area: Area) -> Iterator[list[MapSheet]]:
        """Ever closer: of all the rooms, then of the one with most in it."""
        fullest = sorted(rooms, key=lambda room: -len(room.details))[:1]
        for wanted in filter(None, [rooms, fullest * (len(rooms) > 1)]):
            for times in _ENLARGEMENTS:
                frame = Frame(int(area.width / times), int(area.height / times))
                sheets = insets(self._book, wanted, frame)
                if len(sheets) == 1 and {room.id for room in wanted} <= set(sheets[0].room_ids):
                    (it,) = sheets
                    yield [replace(it, width_mm=it.width_mm * times, height_mm=it.height_mm * times)]


def rooms_on(sheets: Sequence[MapSheet]) -> set[str]:
    return {spot.room_id for sheet in sheets for spot in sheet.hotspots}


def are_unlike(ours: set[str], theirs: set[str]) -> bool:
    return len(ours & theirs) < _MOST_SHARED_BY_TWO_MAPS * len(ours | theirs)


def _below(area: Area, depth: float) -> Area:
    return replace(area, top=area.top + depth, height=max(area.height - depth, 0))
