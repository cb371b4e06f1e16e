"""What a room's `drawn` asks for and its map does not show."""

import html
import re

from delvepress.maps.atlas import Atlas
from delvepress.maps.plan.furnishing import furnish


def undrawn(adventure, referees_svgs):
    lettered = html.unescape(" ".join(re.findall(r">([^<>]+)</text>", "".join(referees_svgs))))
    for painter in Atlas(adventure).painters.values():
        for scene in getattr(painter, "scenes", ()):
            for chamber in (it for it in scene.chambers if it.room.drawn):
                room, furnished = chamber.room, furnish(scene, chamber)
                where = f"{room.label} {room.name} ({room.rect[2]} by {room.rect[3]})"
                for name, count, wanted in furnished.missed:
                    yield f"{where}: there is floor for {count} of {wanted} “{name}”"
                for it in furnished.labels:
                    if it.name.replace("'", "’") not in lettered:
                        yield f"{where}: there is no room to letter “{it.name}”"
