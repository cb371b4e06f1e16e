"""Age 9: adventurers go down with a hand on the right wall."""

from delvepress.systems.ages.move import travel
from delvepress.systems.ages.run import Run, carry
from delvepress.systems.ages.town import houses
from delvepress.systems.ages.ways import RIGHT, entrances, follow_wall, next_caverns
from delvepress.systems.ages.world import Force, Token


def play(run: Run) -> None:
    world, kingdom = run.world, run.world.first("kingdom")
    heroes = run.spawn("heroes", None)
    if kingdom and kingdom.good:
        heroes.hp = heroes.full = heroes.hp + len(houses(world, cult=False))
    ways_in = entrances(world)
    run.record("mustered", heroes, ways_in[-1] if ways_in else None, count=heroes.hp)
    if ways_in:
        Delve(run, heroes).go(ways_in[-1].id)


class Delve:
    def __init__(self, run: Run, heroes: Force) -> None:
        self.run, self.heroes = run, heroes
        self.explored: list[int] = []
        self.treasure: list[Token] = []
        self.magic: list[Token] = []
        self.doomed = False

    def go(self, entrance: int) -> None:
        run, world, heroes = self.run, self.run.world, self.heroes
        heroes.at = here = entrance
        for place in follow_wall(world, entrance, RIGHT):
            if not self._visit([here, place]) or place == entrance:
                break
            here = place
            if world.places[here].is_cavern and not self._turn_aside(here):
                break
        if heroes.alive:
            heroes.at = None
            run.record("returned", heroes, count=len(self.treasure))
        else:
            carry(self.treasure + self.magic, heroes, heroes.at)

    def _turn_aside(self, here: int) -> bool:
        world = self.run.world
        for place, route in next_caverns(world, here).items():
            tempting = world.lying(place, "treasure") or world.lying(place, "magic")
            if (
                tempting
                and place not in self.explored
                and not (self._visit(route) and self._visit(route[::-1]))
            ):
                return False
        return True

    def _visit(self, route: list[int]) -> bool:
        run, world, heroes, place = self.run, self.run.world, self.heroes, route[-1]
        if not travel(run, heroes, route, int(self.doomed)):
            return False
        if world.places[place].is_cavern and place not in self.explored:
            self.explored.append(place)
            run.record("explored", heroes, place)
            self.doomed = self.doomed or bool(world.lying(place, "doom"))
            if world.occupants(place) == [heroes]:
                self._loot(place)
        while self.magic and heroes.hp < heroes.full:
            self.magic.pop()
            heroes.hp += 1
        return True

    def _loot(self, place: int) -> None:
        run, heroes, each = self.run, self.heroes, self.run.numbers.treasure_per_hero_hp
        treasure, magic = run.world.lying(place, "treasure"), run.world.lying(place, "magic")
        heroes.full += (len(self.treasure) + len(treasure)) // each - len(self.treasure) // each
        self.treasure += treasure
        self.magic += magic
        carry(treasure + magic, heroes, None)
        if treasure or magic:
            run.record("looted", heroes, place, count=len(treasure) + len(magic))
