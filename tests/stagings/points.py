"""Things for points to buy, and GM Fiat."""

from engine.rules.points.fiat import FIATS
from tests.stagings import companions

STUNTS = ["Force +2", "Flight, Speed +3", "Net: Attack (Restraining Tree; Ranged)", "Power + Brutal"]
STUNTS += ["Gamble: Attack (Brutal 2; Unreliable)", "Mend: Healing (Simple 2 [Tools], Ranged)"]


def sheet(rng, draft):
    stunts = rng.sample(STUNTS, 2) + [f"Extra in {name}: Attack (Mental)" for name in draft.get("arrays", {})]
    trouble = rng.choice([{"condition": "impaired"}, {"loses": "all powers"}])
    return {
        "stunts": stunts,
        "reveals": ["Hidden: Attack (Energy; Brutal)"],
        "complications": [{"name": "Trouble", "lasts": rng.choice(["round", "scene"]), **trouble}],
    }


def encounter(rng, draft):
    help_ = [{"sheet": {"name": "Help", "pl": 8, "rank": rng.choice(["mundane", "major"])}, "count": 2}]
    if rng.random() < 0.3:
        group = {"name": "Band", "pl": 8}
        help_ = [{"sheet": group | companions.sheet(rng, group)}]
    return {"allies": help_, "reinforcements": help_, "fiat": rng.sample(FIATS, rng.randint(0, 3))}
