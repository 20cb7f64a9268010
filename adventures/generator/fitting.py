"""Measures content/plots/strengths.yaml: `python -m adventures.generator.fitting > FILE`."""

from random import Random

from adventures import SHEETS, roster
from adventures.casting import invent
from adventures.generator import sizing
from adventures.generator.cards import underworld
from ai.lab.simulate import Trial, play
from engine.core.words import tidy
from engine.sheets.encounter import Encounter, Entry, read_sheet
from engine.sheets.sheet import Sheet

FIGHTS = 3  # for each pair
HERO_POINTS = 150  # about what a hero brings to a climax
FIELD = {"distance": 40, "width": 110, "depth": 60, "ceiling": 20}


def _foes() -> dict[str, list[Sheet]]:
    cast = underworld()
    names = [name for each in cast.factions.values() for name in (*each.chiefs, *each.lieutenants)]
    foes = {tidy(sheet.name): [sheet] for sheet in (read_sheet(SHEETS / f"{name}.yaml") for name in names)}
    return foes | {
        f"{rank} {kind}": [Sheet.model_validate(invent(kind, sizing.PL, rank, seed)) for seed in range(2)]
        for kind in cast.newcomers
        for rank in ("major", "elite")
    }


def main() -> None:
    """Each pair duels near its last known even level, and a logistic regression says where that now is."""
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.linear_model import LogisticRegression

    rng = Random(0)
    heroes = [read_sheet(SHEETS / f"{name}.yaml") for name in roster.heroes()]
    foes = _foes()
    rows: list[dict[str, float]] = []
    lost = []
    for hero in heroes:
        for name, sheets in foes.items():
            foe = rng.choice(sheets)
            if not sizing.suits([hero], foe, sizing.CHIEF):
                continue
            pl = round(sizing.level([hero], foe, sizing.CHIEF)) + rng.choice([-1, 0, 1, 2])
            sides = {"heroes": [Entry(sheet=hero)], "villains": [Entry(sheet=foe, pl=pl)]}
            duel = Encounter.model_validate(sides | FIELD | {"hero_points": HERO_POINTS})
            wins = play(Trial(duel, len(rows)), range(FIGHTS)).hero_wins
            # With its rank beside it, a foe that the few fights say little of is taken as usual for that.
            rows += [{"pl": pl - sizing.PL, tidy(hero.name): -1.5, name: 1.0, foe.rank: 3.0}] * FIGHTS
            lost += [at >= wins for at in range(FIGHTS)]
    columns = DictVectorizer()
    fitted = LogisticRegression(max_iter=1000).fit(columns.fit_transform(rows), lost)
    weights = dict(zip(columns.feature_names_, fitted.coef_[0], strict=True))
    slope, major = weights["pl"], 3 * weights["major"]
    print(f"# Written by adventures.generator.fitting, from {len(rows)} duels.")
    print(f"even: {sizing.PL - (fitted.intercept_[0] + major) / slope:.1f}\nheroes:")
    for hero in heroes:
        print(f"  {tidy(hero.name)}: {1.5 * weights[tidy(hero.name)] / slope:.1f}")
    print("foes:")
    for name, sheets in foes.items():
        print(f"  {name}: {(weights.get(name, 0) + 3 * weights[sheets[0].rank] - major) / slope:.1f}")


if __name__ == "__main__":
    main()
