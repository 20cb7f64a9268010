"""Seeded random sheets and encounters that draw on every rule in the registry."""

import random

from engine.combat.conditions import TREE_NAMES
from engine.combat.modes import ATTACK_MODES, DELIVERIES, DESCRIPTORS
from engine.combat.state import LETHALITIES
from engine.core.traits import MEASURES, STATS
from engine.rules.registry import all_rules, named
from engine.sheets.encounter import Encounter

OTHER_IMMUNITIES = [rule for name, rule in named("immunity.").items() if name != "standard immunity"]
SWITCHABLE = [key for key, rule in all_rules().items() if not rule.core]
FIGHTER = {"name": "Fighter", "pl": 10}


def mirror(*sheets, count=1, **keys):
    side = [{"sheet": sheet, "count": count} for sheet in sheets]
    return Encounter.model_validate(
        {"heroes": side, "villains": side, "hero_points": 0, "extra_effort": False} | keys
    )


DETAILS = {
    "Precise Attack": ["Cover", "Concealment"],
    "Condition Immunity": ["Dazed", "Stunned", "Dampened", "Prone"],
}


def _ranked(rng, rule):
    details = f" ({rng.choice(DETAILS[rule.name])})" if rule.name in DETAILS else ""
    return f"{rule.name} {rng.randint(1, min(3, rule.max_ranks or 3))}{details}"


def attack(rng):
    tree, second = rng.sample(TREE_NAMES, 2)
    extras = [
        f"Additional [{second} Tree]" if rule.takes_details else _ranked(rng, rule)
        for rule in rng.sample(list(named("extra.").values()), rng.randint(0, 3))
    ]
    if rng.random() < 0.3:
        extras.append(rng.choice(list(named("option.area-"))))
    modes = f"{rng.choice(list(DELIVERIES))}/{rng.choice(ATTACK_MODES)}"
    return f"Attack ({modes}; {tree} Tree; {', '.join([rng.choice(DESCRIPTORS), *extras])})"


def utility(rng):
    if rng.random() < 0.4:
        return "Flight"
    strength = rng.choice(["Minor", "Major", "Total"])
    kind = rng.choice(["Defense", "Resistance", "Recovery"])
    return f"Standard Immunity ({strength} {kind}; {rng.choice([*ATTACK_MODES, *DELIVERIES])})"


def sheet(rng, name):
    pl = rng.randint(8, 12)
    slots = {f"Slot {at}": attack(rng) if rng.random() < 0.7 else utility(rng) for at in range(3)}
    return {
        "name": name,
        "pl": pl,
        "rank": rng.choice(["minion", "mundane", "elite", "major", "major", "major", "boss"]),
        "stats": {stat: pl + rng.randint(-3, 3) for stat in STATS},
        "measures": {measure: rng.choice([-1, 0, 0, 0, 1, 2, 5]) for measure in MEASURES},
        "skills": {"prowess": rng.choice([0, 5, 10, 20])},
        "advantages": [_ranked(rng, rule) for rule in rng.sample(list(named("advantage.").values()), 4)],
        "powers": {"Power": attack(rng)},
        "arrays": {"Array": slots} if rng.random() < 0.4 else {},
        "utilities": [utility(rng) for _ in range(rng.randint(0, 2))]
        + [_ranked(rng, rule) for rule in rng.sample(OTHER_IMMUNITIES, rng.randint(0, 2))],
        "stance": rng.choice([None, None, *named("stance.")]),
        "supernatural": rng.choice([[], ["stats"], ["force"]]),
        "kills": rng.random() < 0.2,
    }


def encounter(seed):
    rng = random.Random(seed)

    def side(name):
        return [
            {"sheet": sheet(rng, f"{name}{at}"), "count": rng.choice([1, 1, 2])}
            for at in range(rng.randint(1, 2))
        ]

    return Encounter.model_validate(
        {
            "heroes": side("Hero"),
            "villains": side("Foe"),
            "hero_points": rng.choice([0, 40, 100]),
            "villain_points": rng.choice([0, 40, 100]),
            "extra_effort": rng.random() < 0.5,
            "house_rules": {"on": ["escalation"], "off": rng.sample(SWITCHABLE, 5)}
            if rng.random() < 0.2
            else {},
            "distance": rng.choice([0, 5, 30, 60, 200]),
            "lethality": rng.choice(LETHALITIES),
            "cover": [{"at": [rng.randint(-30, 30), rng.randint(-10, 10)]} for _ in range(rng.randint(0, 2))],
        }
    )
