"""The agents against each other on builds that nothing was tuned on: `make bench`."""

from solo.cli.arena import arena

SEED = 1


def main():
    arena(None, "utility,random,nearest,focus,untrained", 1200, SEED, None, False)
    print()
    arena(None, "search,utility", 300, SEED, None, False)


if __name__ == "__main__":
    main()
