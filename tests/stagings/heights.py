"""Roofs to climb and fall from, and the Strength to throw people and things about."""


def sheet(rng, draft):
    return {"measures": draft["measures"] | {"strength": rng.choice([3, 6, 10])}}


def encounter(rng, draft):
    def roof():
        x, y = rng.randint(-50, 30), rng.randint(-30, 10)
        end = [x + rng.randint(5, 40), y + rng.randint(5, 40)]
        return {"start": [x, y], "end": end, "height": rng.choice([5, 15, 30, 100])}

    crate = {"name": "Crate", "at": [rng.randint(-20, 20), 3], "mass": 0}
    return {"roofs": [roof() for _ in range(rng.randint(1, 2))], "objects": draft.get("objects", [crate])}
