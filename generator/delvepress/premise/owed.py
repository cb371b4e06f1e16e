"""The places that a region should have whatever the dice say, and the works between them."""

from delvepress.dice.stream import Stream
from delvepress.grammar import match_key
from delvepress.premise.model import LARGE, Premise
from delvepress.source.entries import Place
from delvepress.source.works import Work
from delvepress.text.picker import Index

_SURE_WORKS = 2


def settle_owed(
    premise: Premise, places: list[Place], own: list[Place], asked: list[Place], rooms: int, stream: Stream
) -> None:
    """`own` are those of a user's theme, and `asked` those that the idea names."""
    of_story = [place for place in places if place.by_name]
    hearts = [place for place in places if place.heart and place.looks]
    # A map of one floor may have left the hearts out.
    hearts = hearts or [
        it
        for it in places
        if it.purpose in ("refined", "hub") and it.looks and not (it.entrance or it.by_name)
    ] * bool(premise.site)
    last = [place for place in hearts if premise.zones and place.zone == premise.zones[-1].id]
    if premise.trouble and hearts:
        premise.lair = next((it for it in reversed(hearts) if it.by_name), None) or stream.pick(
            last or hearts
        )
        premise.hearts = [] if premise.lair.by_name else last or hearts
    by_name = {match_key(place.name): place for place in places}
    musts = stream.shuffled(place for place in places if place.must)

    def ends(work: Work) -> list[Place]:
        return [by_name[key] for key in map(match_key, (work.from_, work.to)) if key in by_name]

    # The works that need fewest rooms of their own leave most to the dice.
    usual = stream.shuffled(premise.site.works if premise.site else [])
    usual.sort(key=lambda work: not any(end.must for end in ends(work)))
    works = premise.trouble.works if premise.trouble else []
    if len(works) < _SURE_WORKS or rooms > LARGE:
        works = [*works, *usual]
    premise.works = [work for work in works if len(ends(work)) == 2]
    sure = [end for work in premise.works[:_SURE_WORKS] for end in ends(work)]
    has_captive = premise.trouble and any(person.where == "captives" for person in premise.trouble.people)
    gaols = [place for place in places if place.gaol or ("captives" in place.suits and not place.heart)]
    gaols.sort(key=lambda it: (not it.gaol, not it.dead_end, -(premise.zone_number(it.zone) or 0)))
    gaols = gaols[:1] if has_captive else []
    guarded = _settle_lock(premise, places, stream.fork("lock"))
    # The story can be told without a room that its texts have no name for.
    told = [place for place in of_story if place.id or place.entrance]
    chief, mine = musts[:1] * (not premise.has_plan), stream.shuffled(own)[:4]
    first = [*asked, *told, *chief, *mine, *stream.shuffled(of_story), *musts[:1]]
    ways = [place for place in musts if place.is_thoroughfare]
    wanted = [*first, *ways, *guarded, *gaols, *sure, *musts[1:]]
    premise.owed = list({id(place): place for place in wanted if place is not premise.lair}.values())


def _settle_lock(premise: Premise, places: list[Place], stream: Stream) -> list[Place]:
    """The trouble's own, or else one of the site's that has something here to guard, which is handed back."""
    own = premise.trouble.lock if premise.trouble else None
    for lock in [own] if own else stream.shuffled(premise.site.locks if premise.site else []):
        guarded = [it for name in lock.to for it in Index(places).exactly(name) if it is not premise.lair]
        if own or guarded:
            premise.lock = lock
            return guarded[:1]
    return []
