"""All that the rest of delvepress knows of a system."""

from typing import Literal

from delvepress import registry
from delvepress.adventure.model import Region
from delvepress.adventure.places import Room
from delvepress.adventure.tables import PrintedTable
from delvepress.context import Context, Draft
from delvepress.files import data_path
from delvepress.locales import content_file
from delvepress.source.definition import RegionSpec
from delvepress.source.lists import Element
from delvepress.source.vocabulary import Stocker


class System:
    """A system overrides `lay_out`, and whatever else differs. As it stands, this is a region written by hand."""

    name = ""
    title = ""
    about = ""
    """What the studio says of it."""
    paper: Literal["graph", "nodes", "section", "none"] = "graph"
    """What the kit prints to play it on."""
    stocker: Stocker | None = "lists"
    """What fills its rooms when the author names nothing."""
    takes: tuple[str, ...] = ("rooms", "levels")
    """Which of `connections`, `map`, `places`, `rooms` and `levels` mean something to it."""
    commands: tuple[str, ...] = ()
    """Which of `next`, `open`, `search`, `join` and `ways` it has in live play."""
    checks_own_rules = False
    """It has tables of its own for `rules:` to replace, and reports the names that it does not know."""
    rooms_rolled = 0
    """How many rooms of floor plan it can afford to roll in all, so that a site has a choice of maps."""
    rolls_scenes = False
    """It rolls the lists first and draws rooms to fit them: see `stock.stocking.ScenesFirst`."""
    writes_own_key = False
    """It overrides `draft` and `rekey`. It has no stockers, no shared story, and no party in live play."""

    def lay_out(self, context: Context) -> Region:
        """Blank rooms and the ways between them. The first room is the way in."""
        raise NotImplementedError

    def draft(self, context: Context) -> Draft:
        """The whole region, keyed."""
        raise NotImplementedError

    def rekey(self, context: Context, room: Room, variant: str) -> Room | None:
        """A room of `draft` in other words, if there is such a room."""
        return None

    def lint(self, context: Context) -> None:
        """Report faults in the spec that do not depend on the dice."""

    def follows_site(self, spec: RegionSpec) -> bool:
        """Whether, given a site and no real dice, it draws its map round the places: see `PlacesFirst`."""
        return False

    def is_drawn_by_author(self, spec: RegionSpec) -> bool:
        return False

    def decides_size(self, spec: RegionSpec) -> bool:
        """Whether `rooms` has no say in how many rooms there are."""
        return "rooms" not in self.takes or self.is_drawn_by_author(spec)

    def entries(self, spec: RegionSpec) -> list[Element]:
        """Those among its own options that may open into other regions."""
        return []

    def printed_tables(self, context: Context) -> list[PrintedTable]:
        return []

    def guide(self, context: Context) -> str:
        """How the kit's first page tells a player to start, in place of the usual list of stockers."""
        return ""

    def procedure(self) -> str:
        """How to run it with real dice, in Markdown."""
        return procedure_text(self.name)

    def starter(self) -> str:
        """The definition that `delvepress new` writes."""
        return data_path("content", "starters", f"{self.name}.yaml").read_text("utf-8")


def procedure_text(folder: str, file: str = "procedure.md") -> str:
    return content_file("systems", folder, file).read_text("utf-8").strip()


def system_named(name: str) -> System:
    system: System = registry.load(name, "system") if name in registry.PACKAGES else System()
    return system


def system_for(made: RegionSpec | Region) -> System:
    return system_named(made.system)
