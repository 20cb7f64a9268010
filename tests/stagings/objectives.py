def encounter(rng, draft):
    def aim():
        way = {"exit": rng.choice([None, "north", [rng.randint(-60, 60), rng.randint(-60, 60)]])}
        limit = {"rounds": rng.choice([None, 4])}
        return rng.choice(
            [
                {"steal": ""} | way | limit,
                {"escape": rng.choice(["", "all"])} | way | limit,
                {"rescue": "", "count": rng.randint(1, 2), "dc": rng.choice([None, 15])} | way | limit,
                {"guard": "", "kind": rng.choice(["person", "thing", "place"])} | limit,
                {"hold out": rng.randint(1, 6)},
            ]
        )

    return {"objectives": {side: aim() for side in rng.sample(["heroes", "villains"], rng.choice([1, 1, 2]))}}
