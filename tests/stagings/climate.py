"""Weather, terrain and hazards for random fights."""

from engine.rules.registry import named

EFFECTS = [
    "Basic Bestow Movement 3 (Flight)",
    "Basic Block Projections 2",
    "Advanced Cover 5",
    "Advanced Enhance Effect 14 (Attack; Accuracy)",
    "Advanced Suppress Effect 8 (Supernatural; Range)",
    "Advanced Suppress Effect 6 (Natural; Strength)",
    "Advanced Extend Projectiles 8",
    "Advanced Hamper 12 (Mental; Distracted/Disoriented)",
    "Advanced Restrict Movement 4 (Flight)",
    "Basic Restrict Sense 5 (Visual; Within Area)",
    "Wind 10 (North)",
]
PLACES = [rule.name for rule in named("environment.").values() if hasattr(rule, "parts")]
HAZARDS = [
    {"hazard": "Collapse 9", "round": 2},
    {"hazard": "Dangerous Radiation 8", "exposed": 9},
    {"hazard": "Falling", "feet": 120},
    {"hazard": "Falling Object 6", "feet": 60, "every": 2},
    {"hazard": "Lightning", "every": 3},
    {"hazard": "Molten Lava"},
    {"hazard": "Suffocation", "exposed": 10},
    {"hazard": "Tornado", "round": 2},
    {"hazard": "Slam 7"},
    {"hazard": "Acid 8 [Constant, Energy]: Attack (Injury Tree; Acid; Battering) Linked Maneuver (Grab)"},
]


def _place(rng):
    at = [rng.randint(-30, 30), rng.randint(-15, 15)]
    return rng.choice([{}, {"at": at, "radius": rng.choice([5, 20, 60])}, {"at": at, "to": [at[0], 40]}])


def encounter(rng, draft):
    return {
        "setting": rng.choice(["streets", "open sky"]),
        "environments": [
            {"environment": text} | _place(rng) for text in rng.sample(EFFECTS + PLACES, rng.randint(0, 3))
        ],
        "hazards": [hazard | _place(rng) for hazard in rng.sample(HAZARDS, rng.randint(0, 2))],
    }
