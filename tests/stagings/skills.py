"""Ways for a fight to start, and tags for the traits that look for one."""


def sheet(rng, draft):
    return {"tags": [rng.choice(["robot", "robot", "animal", "mindless"])]}


def encounter(rng, draft):
    side = rng.choice(["heroes", "villains"])
    starts = rng.sample(["conversation", "first_strike", "surprise"], rng.randint(0, 2))
    return {"initiative": rng.choice(["individual", "grouped", "partial"])} | dict.fromkeys(starts, side)
