"""The rooms that each faction holds."""

from delvepress.adventure.graph import Graph
from delvepress.context import Context
from delvepress.premise.words import band_word
from delvepress.source.situation import Faction
from delvepress.stock.contents import Contents, Stock
from delvepress.story.cast import base_anchor
from delvepress.story.ground import Ground
from delvepress.story.staging import Staging
from delvepress.story.story import Story, faction_name

_ROOMS_ROUND_A_BASE = 2
Territory = dict[str, list[str]]
"""By the faction's name."""


def claim_territory(
    story: Story | None, staging: Staging, stock: Stock, graph: Graph, ground: Ground
) -> tuple[Territory, dict[str, Faction]]:
    """Each faction has the rooms that it took over. Its signs are next to its base, in the rooms handed back too."""
    territory: Territory = {}
    near: dict[str, Faction] = {}
    for faction in story.situation.factions if story else ():
        held = territory[faction.name] = staging.held(faction.name)
        if base := staging.anchors.get(base_anchor(faction)):
            around = [id_ for id_ in graph.neighbours(base) if id_ not in near and _is_unclaimed(stock[id_])]
            near |= dict.fromkeys(around, faction)
            aside = [id_ for id_ in dict.fromkeys(around) if id_ not in (*ground.highway, *ground.beaten)]
            held += aside[:_ROOMS_ROUND_A_BASE]
    return territory, near


def add_posts(context: Context, story: Story, stock: Stock, territory: Territory, lair: str) -> None:
    """A band also holds the lair of its leader, and any room where its ranks have been put."""
    for number, band in enumerate(context.premise.bands):
        ranks = {rank.name for rank in band.ranks}
        posts = [
            id_
            for id_, contents in stock.items()
            if any(it.element and it.element.name in ranks for it in contents.encounters)
        ]
        if story.villain_name == context.premise.words.get(band_word("leader", number)):
            posts.append(lair)
        taken = {id_ for held in territory.values() for id_ in held}
        if faction_name(band) in territory:
            territory[faction_name(band)] += [id_ for id_ in dict.fromkeys(posts) if id_ not in taken]


def leave_empty_rooms(context: Context, story: Story, stock: Stock, territory: Territory) -> None:
    """Where the story says who is in each room, a faction holds only those that some of it are in."""
    ranks = {
        faction_name(band): {context.premise.words.get(band_word("leader", number), "")}
        | {rank.name for rank in band.ranks}
        for number, band in enumerate(context.premise.bands)
    }
    for faction in story.situation.factions:
        kinds, held = {faction.creature_name, *ranks.get(faction.name, ())}, territory[faction.name]
        territory[faction.name] = [id_ for id_ in held if _has_any(stock[id_], faction, kinds)] or held[:1]


def _has_any(contents: Contents, faction: Faction, kinds: set[str]) -> bool:
    is_met = any(
        it.faction == faction or it.role == "villain" or (it.element and it.element.name in kinds)
        for it in contents.encounters
    )
    return is_met or faction.leader in contents.parts


def _is_unclaimed(contents: Contents) -> bool:
    """A story's own room has its own masters, and so has one with somebody in it."""
    return not (
        contents.held_by or contents.is_lair or contents.bare or contents.encounters or contents.is_of_story
    )
