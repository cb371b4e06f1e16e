"""The names on large things that have no symbol."""

from collections.abc import Iterable

import shapely

from delvepress.maps import svg
from delvepress.maps.ink.labels import Jottings, Space, lozenge, write
from delvepress.maps.lettering import width_of
from delvepress.maps.pen import Box, box_around, grown, holds, middle_of, overlap
from delvepress.maps.plan.drawn.lettering import letter_beside, letter_on
from delvepress.maps.plan.furnishing import furnish
from delvepress.maps.plan.scene import Chamber, Scene
from delvepress.maps.style import MapStyle
from delvepress.maps.view import PER_MM, View


def letter_names(
    scene: Scene, chambers: Iterable[Chamber], view: View, style: MapStyle, space: Space, has_notes: bool
) -> tuple[str, list[tuple[str, str, Box]]]:
    """On the outline or next to it. A name that would leave its room or touch the number is left out.

    Gives the lettering, and the room, name and outline of each that was left out. A plan that `has_notes`
    finds a better place for those of an author's names that do not fit on their things.
    """
    size = max(style.least_type_mm, min(view.square_mm * 0.36, style.least_type_mm * 1.4)) * PER_MM
    backings, words, left_out = [], [], []
    on_things = Jottings(style, space, view.square_mm, font=style.font)
    for chamber in chambers:
        furnished, room = furnish(scene, chamber), view.box(chamber.box)
        number = box_around(view.point(furnished.number_at), size * 1.3, size * 1.1)
        floor = view.on_paper(chamber.outline) if furnished.names else shapely.Polygon()
        if furnished.labels:
            seen = [it for it in furnished.labels if holds(grown(view.window, 0.1), it.boxes[0])]
            waiting = [it for it in seen if not letter_on(it, chamber, furnished, view, on_things, space)]
            left_out += [(chamber.room.id, it.name, it.boxes[0]) for it in waiting]
            if not has_notes:
                letter_beside(waiting, chamber, furnished, view, on_things, space)
            continue
        for whole, box in furnished.names:
            for name in dict.fromkeys([whole, whole.rpartition(" ")[2]]) if holds(view.window, box) else ():
                width, height = width_of(name, size, style.font) + size * 0.2, size * 0.95
                spots = [
                    at
                    for at in _spots(view.box(box), width, height, grown(room, -size * 0.2))
                    if not overlap(label := box_around(at, width, height), number)
                    and floor.contains(shapely.box(*label))
                ]
                if (at := space.place(width, height, spots)) is not None:
                    backings.append(lozenge(box_around(at, width, height * 0.86), size * 0.2))
                    words.append(write(name, at, size, style.ink, font=style.font))
                    break
            else:
                left_out.append((chamber.room.id, whole, box))
        for _, box in furnished.names:
            space.take(view.box(box), 0.3)
    return svg.path("".join(backings), fill=style.paper) + "".join(words) + on_things.svg(), left_out


def _spots(thing: Box, width: float, height: float, room: Box) -> list[complex]:
    across, down = thing[2] - thing[0], thing[3] - thing[1]
    if width > room[2] - room[0]:
        return []
    beside = [
        1j * (down + height) / 2,
        -1j * (down + height) / 2,
        (across + width) / 2,
        -(across + width) / 2,
    ]
    beside = beside[2:] + beside[:2] if down > across * 2 else beside
    fits = width < across * 0.97 and height < down
    # A name may spill over its outline, but must not hide a thin one.
    last = [0j] if down > height else []
    spots = [middle_of(thing) + off for off in ([0j, *beside] if fits else [*beside, *last])]
    spots += [at + way * width * share for share in (0.2, 0.4) for at in spots for way in (1, -1)]
    return [complex(min(max(at.real, room[0] + width / 2), room[2] - width / 2), at.imag) for at in spots]
