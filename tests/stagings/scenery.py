from engine.rules.objects.sorts import MATERIALS, SORTS


def encounter(rng, draft):
    def place():
        return [rng.randint(-30, 30), rng.randint(-30, 30)]

    def wall():
        start = place()
        length = rng.choice([5, 20, 80])
        east, north = rng.choice([(0, 1), (1, 0), (0, -1), (0.7, 0.7)])
        return {
            "start": start,
            "end": [start[0] + east * length, start[1] + north * length],
            "height": rng.choice([None, 3, 5, 10]),
            "material": rng.choice(list(MATERIALS)),
            "opacity": rng.choice(["opaque", "opaque", "tinted", "transparent"]),
            "door": rng.choice([None, None, "open", "shut", "locked"]),
        }

    things = [{"at": place(), "sort": rng.choice(list(SORTS))}]
    things += [{"at": place(), "attack": "Attack (Ranged)", "serves": rng.choice(["heroes", "villains"])}]
    return {
        "walls": [wall() for _ in range(rng.randint(0, 4))],
        "objects": rng.sample(things, rng.randint(0, 2)),
        "bystanders": [{"at": place(), "count": 2, "threatened": rng.random() < 0.5}][: rng.randint(0, 1)],
        "cover": [piece | {"material": "wood"} for piece in draft["cover"]],
    }
