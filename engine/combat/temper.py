"""How a character likes to fight, and how well. The rules never read this; agents do."""

from typing import Final, final

from engine.combat.decisions import Option

SLOPPY: Final = 0
AVERAGE: Final = 1
SHARP: Final = 2
RUTHLESS: Final = 3
TACTICS: Final = ["sloppy", "average", "sharp", "ruthless"]

BEST: Final = 0
NEAREST: Final = 1
STRONGEST: Final = 2
WEAKEST: Final = 3
GRUDGE: Final = 4
BULLY: Final = 5
TARGETS: Final = ["best", "nearest", "strongest", "weakest", "own attacker", "attacker of an ally"]

CLOSE_ATTACKS: Final = "close attacks"
RANGED_ATTACKS: Final = "ranged attacks"
AREA_ATTACKS: Final = "area attacks"
STYLES: Final = [CLOSE_ATTACKS, RANGED_ATTACKS, AREA_ATTACKS]

UNBREAKABLE: Final = 1.0


@final
class Temper:
    def __init__(self, name: str) -> None:
        self.name = name
        # Weights on the terms of a score, against 1 for harm to the enemy.
        self.safety = 1.0
        self.allies = 1.0
        self.objective = 1.0
        self.price = 1.0
        self.targets = BEST
        self.fixation = 0.0  # how much more harm to that target counts
        self.obedience = 0.0  # likewise, for its leader's
        self.likes: dict[str, float] = {}  # by style of attack, or by a rule's id
        self.otherwise = 1.0  # its liking for any other rule
        self.nerve = UNBREAKABLE  # the share of losses that it will stand
        self.flees = True
        self.surrenders = True
        self.fussy = False  # it has likes

    def liking(self, option: Option) -> float:
        rule = option.rule
        if not self.fussy or rule is None:
            return 1.0
        liking = self.likes.get(rule.key, self.otherwise)
        attack = option.attack
        if attack is None:
            return liking
        area = option.targets is not None
        style = AREA_ATTACKS if area else RANGED_ATTACKS if attack.ranged else CLOSE_ATTACKS
        return liking * self.likes.get(style, 1.0)


LEVEL_HEADED: Final = Temper("")
