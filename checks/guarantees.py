"""What every plotted region promises, worked out here without the plot's own code."""

import re
from collections import Counter, defaultdict

from checks.rolling import words_of
from checks.story import faults_of


def steps_from_entrance(region, secret=True, with_keys=False):
    """Rooms entered on the way to each room in reach."""
    rooms = {room.id: room for room in region.rooms}
    ways = defaultdict(list)
    for link in region.links:
        if secret or not link.secret:
            ways[link.from_].append((link.to, link.lock))
            ways[link.to].append((link.from_, link.lock))
    steps, changed = {region.rooms[0].id: 0}, True
    while changed:
        changed = False
        keys = {key for area in steps if area in rooms for key in rooms[area].holds}
        for area, distance in list(steps.items()):
            for beyond, lock in ways[area]:
                further = distance + (beyond in rooms)
                if not (with_keys and lock and lock not in keys) and further < steps.get(beyond, 10**9):
                    steps[beyond], changed = further, True
    return {area: distance for area, distance in steps.items() if area in rooms}


def is_quiet(room):
    return not room.star and not any(
        detail.kind in ("creature", "trap", "person", "keeper") for detail in room.details
    )


def assert_well_written(region):
    # By its first sentence, as a description is no fresher for having another added to it.
    glances = Counter(room.glance.split(". ")[0].rstrip(".") for room in region.rooms)
    assert not [glance for glance, count in glances.items() if count > 1], "a description repeats"
    prose = region.model_dump_json(
        include={"name", "situation", "wandering", "creatures", "links", "openings", "keys"}
    )
    for text in [prose, *map(words_of, region.rooms)]:
        assert not re.findall(r"<[^@<>][^<>]*>", text), text
    bestiary = {creature.name: creature for creature in region.creatures}
    for room in region.rooms:
        assert room.name not in ("", "Expected", "Special", "Random", "Complete")
        assert len(room.glance.split()) >= 5, room
        assert room.details, room
        for detail in room.details:
            if detail.kind == "creature":
                assert detail.seen, detail
                assert re.search(r"\bWants? ", detail.text), detail
                assert bestiary[detail.name].stats, detail
            if detail.kind == "trap":
                assert all(f"*{part}:*" in detail.text for part in ("Tell", "Trigger", "Effect", "Way round"))
            if detail.kind == "treasure":
                assert re.match(rf"\*\*.+\*\* \({re.escape(detail.value)}\), \w+ \w+", detail.text), detail


def assert_ready_to_run(region):
    situation = region.situation
    assert all((situation.now, situation.failure))
    assert region.premise.trouble == "own-story" or all((situation.was, situation.wrong, situation.hook))
    assert list(faults_of(region)) == []
    assert {rumour.truth for rumour in situation.rumours} == {True, False}
    assert region.wandering or region.rosters
    (goal,) = [room for room in region.rooms if room.goal]
    steps = steps_from_entrance(region)
    nearer = sum(distance < steps[goal.id] for distance in steps.values())
    if "of-story" in goal.tags:
        # A story fixes how many doors in its lair is, so rooms that are just as far in count half.
        nearer += sum(distance == steps[goal.id] for distance in steps.values()) / 2
    assert 2 * steps[goal.id] >= max(steps.values()), "the goal is not deep"
    assert nearer >= len(steps) / 2 or steps[goal.id] == max(steps.values()), "the goal is in the near half"
    assert situation.villain_room == goal.id
    met = [room for room in region.rooms for d in room.details if d.name.lower() == situation.villain.lower()]
    assert met == [goal]
    clues = [room.id for room in region.rooms for d in room.details if d.kind == "clue"]
    assert len(set(clues) - {goal.id}) >= 3
    assert len(steps_from_entrance(region, with_keys=True)) == len(region.rooms)
    assert goal.id in steps_from_entrance(region, secret=False, with_keys=True)
    assert any(link.lock for link in region.links) == (len(region.rooms) >= 10)
    for handout in situation.handouts:
        room = next(room for room in region.rooms if room.id == handout.room)
        assert " ".join(handout.text.replace("*", "").split()) in words_of(room)
    assert situation.factions and all(faction.rooms for faction in situation.factions)
