"""How often `utility` beats each baseline in mirror matches, from both seats: `make bench`."""

from ai.lab.simulate import Trial, simulate
from solo import library
from tests import builds

FIGHTS = 500  # from each seat
BASELINES = ["random", "nearest", "focus"]


def main():
    pair = [library.sheet("bulwark"), library.sheet("kestrel")]
    matches = {
        "one basic fighter, no points": builds.mirror(builds.FIGHTER),
        "four basic fighters, no points": builds.mirror(builds.FIGHTER, count=4),
        "four basic fighters, 100 points each": builds.mirror(
            builds.FIGHTER, count=4, hero_points=100, villain_points=400
        ),
        "Bulwark and Kestrel, 100 points each": builds.mirror(*pair, hero_points=100, villain_points=200),
    }
    print(f"{'utility wins, of decided fights':44}" + "".join(f"{name:>10}" for name in BASELINES))
    for name, encounter in matches.items():
        rates = []
        for baseline in BASELINES:
            first = simulate(Trial(encounter, 11, "utility", baseline), FIGHTS)
            second = simulate(Trial(encounter, 12, baseline, "utility"), FIGHTS)
            rates.append((first.hero_wins + second.villain_wins) / (2 * FIGHTS - first.draws - second.draws))
        print(f"{name:44}" + "".join(f"{rate:10.0%}" for rate in rates))


if __name__ == "__main__":
    main()
