"""The allies and reinforcements who wait outside a fight to be called in."""

from engine.combat.state import HEROES, VILLAINS, Recruit
from engine.sheets.encounter import Ground


def recruits(ground: Ground, cast: list[str]) -> list[Recruit]:
    """Each has a name that nobody else in the fight has."""
    taken = set(cast)
    found = []
    for side, entries in ((HEROES, ground.allies), (VILLAINS, ground.reinforcements)):
        for entry in entries:
            sheet = entry.played()
            name = entry.name or sheet.name
            names = [name] * (entry.count == 1) + [
                f"{name} {n}" for n in range(1, len(taken) + entry.count + 1)
            ]
            for each in [each for each in names if each not in taken][: entry.count]:
                taken.add(each)
                found.append(Recruit(side, each, sheet.model_dump_json(exclude_defaults=True)))
    return found
