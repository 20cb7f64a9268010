"""Upgrades that hold more than one trait, arrays that feed each other, and surroundings."""

LIMITS = [
    *[
        "Activation (Move)",
        "Costly (Round)",
        "Distracting (Impaired)",
        "Unreliable",
        "Passive",
        "Disruptable",
    ],
    *["Requirement (Attack)", "Limited 10 (Against lower rank)", "Conditional (Bruised)", "Source (Water)"],
    *["Buildup 6 (Start -2, Drain -2)", "Tiring", "Contingent (Miss)", "Complicating"],
]
TRAITS = ["Force +2", "Defense +2", "Flight", "Improved Critical 2", "Enhance (Battering)", "Attack (Brutal)"]
BLASTS = {"Bolt": "Attack (Increased Range), Flexible", "Slam": "Attack (Brutal), Flexible", "Soar": "Flight"}
FEEDS = {"Feed": "Synched 10 (Blasts)", "Heavy": "Combining (Blasts, Accurate 2, Soar [Speed +1])"}


def sheet(rng, draft):
    if rng.random() < 0.3:
        return {"arrays": {"Blasts": BLASTS, "Feeds": FEEDS}}
    return {"upgrades": {"Boost": {"limits": rng.sample(LIMITS, 2), "traits": rng.sample(TRAITS, 2)}}}


def encounter(rng, draft):
    patch = {"name": rng.choice(["water", "trees"]), "at": [rng.randint(-30, 30), 0], "radius": 30}
    return {"surroundings": [patch, rng.choice(["night", "no night"])]}
