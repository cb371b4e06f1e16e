"""Ages 3 and 4: a people arrives, and has five turns to make its way."""

from collections import Counter
from dataclasses import dataclass, field

from delvepress.systems.ages.dig import join, waypoint
from delvepress.systems.ages.fight import fight, foes, opposed
from delvepress.systems.ages.geometry import nearest
from delvepress.systems.ages.move import dig_to, go_home, walk
from delvepress.systems.ages.rules import Kind
from delvepress.systems.ages.run import Run, carry
from delvepress.systems.ages.starts import sites, start
from delvepress.systems.ages.ways import LEFT, connected, entrances, next_unexplored, routes
from delvepress.systems.ages.world import THUMB, Force, Place, Token

TOKENS = ("treasure", "magic", "doom")


def play(run: Run) -> None:
    if role := run.roll_on("peoples", lambda role: _has_place(run, role)):
        settle(run, role)


def _masters(run: Run) -> list[Force]:
    return [force for force in run.world.forces if force.rank == "ancient" and run.kind(force).followers]


def _has_place(run: Run, role: str) -> bool:
    kind = run.rules.kinds[role]
    if "revived" in kind.habits and not _masters(run):
        return False
    return bool(sites(run, kind) or (kind.start == "surface" and entrances(run.world)))


def settle(run: Run, role: str) -> Force:
    expedition = _arrive(run, role)
    people = expedition.people
    expedition.take_stock()
    for _ in range(run.numbers.people_turns):
        expedition.take_turn()
        if not people.alive:
            break
        expedition.grow()
    if people.alive and people.home is not None and not run.world.places[people.home].is_cavern:
        people.home = next(iter(people.holds), None)
    go_home(run, people)
    carry(expedition.carried, people, people.at)
    if people.alive:
        run.record("settled", people, people.at, count=people.hp)
    return people


def _arrive(run: Run, role: str) -> "Expedition":
    world, kind, master, goal = run.world, run.rules.kinds[role], None, None
    if "revived" in kind.habits:
        masters = _masters(run)
        master = masters[run.roll(f"d{len(masters)}", "master") - 1] if len(masters) > 1 else masters[0]
    if kind.start != "surface":
        site = start(run, kind)
    elif ways_in := entrances(world):
        site = run.roller.stream.pick(ways_in)
    else:
        goal = nearest(sites(run, kind), (run.drop()[0], 0))
        assert goal
        aside = goal.radius + THUMB // 2
        site = waypoint(world, (goal.x + (aside if goal.x < world.width // 2 else -aside), 0))
    people = run.spawn(role, site, master)
    run.record("arrived", people, site, whom=people.master)
    if "temple-city" in kind.habits:
        run.record("stronghold", people, site, what="city")
    habitat = run.rules.kinds[run.kind(master).followers].habitat if master else kind.habitat
    return Expedition(run, people, kind, habitat, goal, [site.id])


@dataclass
class Expedition:
    run: Run
    people: Force
    kind: Kind
    habitat: str
    shaft_to: Place | None
    explored: list[int]
    behind: int | None = None
    carried: list[Token] = field(default_factory=list)
    found: Counter[str] = field(default_factory=Counter)
    paid: Counter[str] = field(default_factory=Counter)

    def take_turn(self) -> None:
        run, world, people = self.run, self.run.world, self.people
        here = world.where(people)
        if enemies := foes(world, people, here.id):
            fight(run, people, enemies[0])
            return
        route = self._sink_shaft(here) if self.shaft_to else self._choose_route(here)
        if route and len(route) > 1:
            self.behind = walk(world, people, route)
            if people.at is not None and people.at not in self.explored:
                self.explored.append(people.at)
                run.record("explored", people, people.at)

    def _sink_shaft(self, mouth: Place) -> list[int]:
        world, gold, self.shaft_to = self.run.world, self.shaft_to, None
        assert gold
        foot = waypoint(world, (mouth.x, gold.y))
        join(world, mouth, foot, "shaft", self.people.id)
        join(world, foot, gold, "shaft", self.people.id)
        self.run.record("dig", self.people, mouth, to=gold.id, what="way-in")
        return routes(world, mouth.id)[gold.id]

    def _choose_route(self, here: Place) -> list[int] | None:
        world, habits = self.run.world, self.kind.habits
        why, goal = self._goal(here)
        cut_off = goal is not None and goal.id not in routes(world, here.id)
        if "never-explores" not in habits and not (cut_off and "digs-first" in habits):
            route = next_unexplored(world, here.id, LEFT, self.behind, self.explored)
            if route:
                return route
        return dig_to(self.run, self.people, goal, why) if goal else None

    def _goal(self, here: Place) -> tuple[str, Place | None]:
        world = self.run.world
        for wanted in self.kind.digs:
            if wanted == "living":
                goals = [world.where(other) for other in world.living() if opposed(self.people, other)]
            else:
                goals = [cavern for cavern in world.caverns() if cavern.id not in self.explored]
                goals = [cavern for cavern in goals if cavern.has(wanted) or world.lying(cavern.id, wanted)]
            if goal := nearest(goals, here.xy):
                return wanted, goal
        return "", None

    def grow(self) -> None:
        """Each token, cavern and victory counts once, at the end of the turn in which it is won."""
        run, world, people = self.run, self.run.world, self.people
        here = world.where(people)
        self.take_stock()
        self.found["victory"] = people.wins
        self.found["habitat"] = sum(place.has(self.habitat) for place in connected(world, here.id))
        self.found["held"] = sum(world.places[place].has(self.habitat) for place in people.holds)
        for source, gain in self.kind.grows:
            due = self.found[source] // (self.kind.every if source in TOKENS else 1) - self.paid[source]
            if due > 0:
                self.paid[source] += due
                growth = sum(run.roll(gain, f"growth by {source}") for _ in range(due))
                people.hp += growth
                run.record("grew", people, here, what=source, count=growth)
        people.full = max(people.full, people.hp)

    def take_stock(self) -> None:
        """Hold the cavern and gather what is in it, unless an enemy is there."""
        run, people, here = self.run, self.people, self.run.world.where(self.people)
        if not here.is_cavern or foes(run.world, people, here.id):
            return
        friends = [other for other in run.world.occupants(here.id) if other is not people]
        if here.id not in people.holds:
            people.holds.append(here.id)
        if any(other.id == people.master for other in friends):
            self.found["master"] = 1
        for source, _ in self.kind.grows:
            if source in TOKENS:
                tokens = run.newly_met(people.side, here.id, source)
                self.found[source] += len(tokens)
                if source != "doom" and not friends:
                    self.carried += tokens
        fortified = any(people.side in cavern.favours for cavern in run.world.caverns())
        if "fortress" in self.kind.habits and here.has(self.habitat) and not fortified:
            here.favours.append(people.side)
            people.home = here.id
            run.record("stronghold", people, here, what="fortress")
