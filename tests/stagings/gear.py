"""Devices with features, vehicles and installations."""

DEVICE = ["Individual", "Constrained", "Intelligent", "Self-Repairing", "Defense System (Attack [Energy])"]
VEHICLE = [
    "Fortified",
    "Growth 2",
    "Personnel (Staff 1)",
    "Purge (Fire)",
    "Projection Blocker",
    "Intelligent",
]
VEHICLE += ["Self-Repairing", "Environment (Advanced Impede Movement)"]
BUILDING = [
    *["Fortified", "Intelligent", "Grounds 2", "Personnel (Staff 2)", "Purge 2 (Elements)", "Self-Repairing"],
    *["Weapon Systems (Attack [Energy])", "Occupant Power (Force +1)", "Power Dampener (Magic)", "Upgrade"],
    *["Installation Power (Defend)", "Installation Power (Create)", "Defense System (Attack)", "Workspace"],
    *["Computer", "Dual Size 2", "Weapon Systems (Attack [Burst Area])"],
]


def sheet(rng, draft):
    kind = rng.choice(["Land", "Air", "Water"])
    summoned = rng.random() < 0.3
    sword = {
        "limits": ["Removable (Attack 2, Disarm, Take Away)"],
        "traits": ["Attack (Brutal)", "Accuracy +1"],
        "features": rng.sample(DEVICE, 2),
    }
    car = {
        "limits": [f"Removable (Attack, Vehicle [{kind}]{'' if summoned else ', Take Away'})"],
        "traits": ["Speed +3", "Strength +3", "Attack (Ranged)"],
        "features": rng.sample(VEHICLE, 2) + ["Summonable"] * summoned,
    }
    return {"upgrades": {"Sword": sword, "Car": car}, "installations": {"Base": rng.sample(BUILDING, 5)}}


def encounter(rng, draft):
    vehicles = [{"name": "Car", "driven": rng.random() < 0.5, "passengers": ["Hero B"]}]
    return {"vehicles": vehicles} | ({"installation": "Base"} if rng.random() < 0.25 else {})
