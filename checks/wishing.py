"""Random wish lists like those that the crafter layout makes."""

from checks.soundness import assert_sound, loops_in
from delvepress.adventure.model import Region
from delvepress.adventure.places import Link
from delvepress.dice.stream import Stream
from delvepress.geometry.embed import RoomWish, embed
from delvepress.source.vocabulary import SIZES, size_of


def wishes_for(count, seed, levels=(1,), branching=True, awkward=False):
    stream = Stream(seed, "wishes")
    wishes = []
    for n in range(count):
        earlier = [wish.id for wish in wishes[-3:]][::-1]
        wish = RoomWish(
            id=f"r{n}",
            size=stream.weighted(SIZES, [1, 4, 8, 4, 1]),
            level=levels[n * len(levels) // count],
            parents=stream.shuffled(earlier) if branching else earlier[:1],
            way_out=n == 0 or stream.chance(1, 20),
        )
        if n > 3 and stream.chance(1, 5 if awkward else 25):
            wish.also, wish.insists = [stream.pick(wishes).id], True
        if awkward:
            wish.shape = stream.pick([None, None, "round", "cross", "apse", "ell", "octagon"])
            wish.cave, wish.onward = stream.chance(1, 5), stream.pick([0, 0, 0, 1, 2])
            wish.level = stream.pick(levels)
        wishes.append(wish)
    return wishes


def plan_for(wishes, seed, branching=True, building=False, ask=None):
    coin = Stream(seed, "questions")
    ask = ask or (lambda one, other: coin.chance(1, 2))
    return embed(
        wishes,
        Stream(seed),
        branching=branching,
        ask_loop=ask,
        form="house" if building else "dug",
        halls=True,
    )


def region_of(plan):
    return Region(
        id="plan", rooms=plan.rooms, links=plan.links, openings=plan.openings, corridors=plan.corridors
    )


def assert_granted(wishes, plan, branching):
    region = region_of(plan)
    for room_id, squares in plan.onward.items():
        region.links += [Link(from_=room_id, to="elsewhere", kind="stairs", path=[at]) for at in squares]
    assert_sound(region)
    linked = {frozenset((link.from_, link.to)) for link in plan.links}
    for wish, room in zip(wishes, plan.rooms, strict=True):
        assert (room.id, room.level) == (wish.id, wish.level)
        if not plan.structure:  # Inside an outline, rooms share out the space that there is.
            assert size_of(*room.rect[2:]) == wish.size
            assert room.shape == (wish.shape or ("irregular" if wish.cave else room.shape))
        assert sum(opening.at == wish.id for opening in plan.openings) == wish.way_out
        assert len(plan.onward.get(wish.id, [])) == wish.onward
        assert all({wish.id, other} in linked for other in wish.also + ([] if branching else wish.parents))
    assert not branching or len(wishes) < 8 or loops_in(region) > 0
