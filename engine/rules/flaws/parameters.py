"""Flaws that change a power's action, requirements, maintenance, range or character rank."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.decisions import FULL_ACTION, NO_UPKEEP, Option, Roll
from engine.combat.forms import INTERACTION, PERSONAL, Attack, Form, Power
from engine.combat.hooks import Rule, RuleError
from engine.combat.modes import FULL
from engine.combat.movement import stride
from engine.combat.turn import Turn
from engine.core.checks import Check
from engine.core.ranks import MINION, MUNDANE
from engine.core.traits import RANGE
from engine.core.words import tidy
from engine.rules.effects.environment import DISMISS, GENTLY, WHOLE
from engine.rules.flaws.uses import free_to_renew
from engine.rules.maneuvers.launching import PLACE, SHOVE
from engine.rules.modifiers.aiming import CHECKED, LENDING, Handle
from engine.rules.modifiers.areas import area_of
from engine.rules.skills.extras import FOCUS, MOVEMENT
from engine.rules.skills.interaction import GroupRoll

ARMS_LENGTH: Final = 6.0  # feet
UNGRADED: Final = ("Concealment", "Defend", "Nullify")
SCALABLE: Final = ("Environment", "Exert", "Illusion", *LENDING)  # effects that can be held back
DEMOTIONS: Final = [-5, -10, -20]


@final
class Complex(Rule):
    id: ClassVar[str] = "flaw.complex"
    name: ClassVar[str] = "Complex"
    summary: ClassVar[str] = "Each rank makes the power need a step more movement, or a step more focus."
    ruling: ClassVar[str] = (
        "Name a requirement for each rank; the last one named takes any further ranks. With none named, "
        "focus rises first. For any other requirement, use Quirk or Limited."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Attack (Brutal; Complex [Focus])",
        "Attack (Impose/Mental; Ranged; Complex 2 [Movement])",
    )
    cost: ClassVar[int] = -2
    max_ranks: ClassVar[int] = 4
    takes_details: ClassVar[bool] = True
    rank_per_detail: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.named = [tidy(detail) for detail in self.details]
        for word in self.named:
            if word not in (MOVEMENT, FOCUS):
                raise RuleError(
                    f"'{word}' is not a requirement, as in 'Complex 2 [Movement, Focus]'",
                    word,
                    ["Movement", "Focus"],
                )
        if len(self.named) > ranks:
            raise RuleError(f"Complex needs a rank for each requirement, as in 'Complex {len(self.named)}'")

    def shape(self, form: Form, character: Character) -> None:
        if self.named:
            focus = (self.named + [self.named[-1]] * (self.ranks - len(self.named))).count(FOCUS)
        else:
            focus = min(self.ranks, FULL - form.needs % 3)
        form.more_focus += focus
        form.more_movement += self.ranks - focus

    def objection(self, form: Form) -> str:
        usual = form.delivery.to_attack if isinstance(form, Attack) else form.effect.needs
        if usual % 3 + form.more_focus > FULL:
            return "Complex cannot raise a requirement past full focus"
        if usual // 3 + form.more_movement > FULL:
            return "Complex cannot raise a requirement past full movement"
        return ""


@final
class IncreasedAction(Rule):
    id: ClassVar[str] = "flaw.increased-action"
    name: ClassVar[str] = "Increased Action"
    summary: ClassVar[str] = "Using it is a step slower per rank: a move action, a standard one, a full one."
    examples: ClassVar[tuple[str, ...]] = ("Attack (Brutal 2; Increased Action)",)
    cost: ClassVar[int] = -10
    max_ranks: ClassVar[int] = 3

    def objection(self, form: Form) -> str:
        return "no action is slower than a full one" if form.effect.action + form.slower > FULL_ACTION else ""

    def shape(self, form: Form, character: Character) -> None:
        form.slower += self.ranks


@final
class ReducedMaintenance(Rule):
    id: ClassVar[str] = "flaw.reduced-maintenance"
    name: ClassVar[str] = "Reduced Maintenance"
    summary: ClassVar[str] = (
        "Keeping it up takes a move action, then a standard and a full one, and at last cannot be done."
    )
    examples: ClassVar[tuple[str, ...]] = ("Create (Augmented; Reduced Maintenance)",)
    cost: ClassVar[int] = -5
    max_ranks: ClassVar[int] = 4

    def objection(self, form: Form) -> str:
        effect = form.effect
        if effect.name in LENDING:
            return ""
        if effect.fixed or effect.upkeep - form.easier_upkeep > NO_UPKEEP:
            return f"{effect.name} has no maintenance left to reduce"
        if free_to_renew(form):
            return "it can be used afresh for free each turn, so Reduced Maintenance would not hinder it"
        return ""

    def shape(self, form: Form, character: Character) -> None:
        form.easier_upkeep -= self.ranks


@final
class ReducedRange(Rule):
    id: ClassVar[str] = "flaw.reduced-range"
    name: ClassVar[str] = "Reduced Range"
    summary: ClassVar[str] = (
        "A ranged power becomes close. A close one reaches 6 ft per rank of Range, and then just 6 ft."
    )
    ruling: ClassVar[str] = "Those distances cannot be stretched by taking a penalty."
    examples: ClassVar[tuple[str, ...]] = ("Illusion (Selective; Reduced Range)",)
    cost: ClassVar[int] = -1
    max_ranks: ClassVar[int] = 3

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.cuts = 0  # its ranks that fall on a close power
        self.range = 0

    def shape(self, form: Form, character: Character) -> None:
        self.cuts = self.ranks - (1 if form.ranged else 0)
        self.range = character.measures[RANGE]
        form.ranged = False
        if self.cuts:
            form.farthest = min(form.farthest, ARMS_LENGTH * (max(1, self.range) if self.cuts == 1 else 1))

    def objection(self, form: Form) -> str:
        if form.effect.reach in (PERSONAL, INTERACTION):
            return f"{form.effect.name} has no range to reduce"
        if self.cuts > 2:
            return "a close power can take Reduced Range only twice"
        if self.cuts > max(0, self.range):
            return "a close power can take Reduced Range only once for each rank of Range"
        return ""


@final
class Mundane(Rule):
    id: ClassVar[str] = "flaw.mundane"
    name: ClassVar[str] = "Mundane"
    summary: ClassVar[str] = (
        "With this power you count as 1, 2 or 3 character ranks lower, for 5, 10 or 20 PP."
    )
    ruling: ClassVar[str] = (
        "It comes before a Boss's own effect on rank. A created object has the lower rank. For an "
        "Environment it bears on Hamper. The checks of Concealment, Defend and Nullify have no degrees, so "
        "for those it must bring you down to Mundane, where heroic bonuses are halved."
    )
    examples: ClassVar[tuple[str, ...]] = ("Attack (Brutal; Mundane)",)
    cost: ClassVar[int] = DEMOTIONS[0]
    max_ranks: ClassVar[int] = 3
    effects: ClassVar[tuple[str, ...]] = (
        *CHECKED,
        "Concealment",
        "Create",
        "Environment",
        "Illusion",
        "Transform",
    )
    goes_on: ClassVar[str] = "a power that character rank bears on"

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.left = 0  # its owner's rank with the power

    def objection(self, form: Form) -> str:
        name = form.effect.name
        if name in UNGRADED and self.left > MUNDANE:
            return f"{name} has no degrees for rank to scale, so Mundane must bring your rank to Mundane"
        return super().objection(form)

    def price(self, bought: list[Rule]) -> int:
        return DEMOTIONS[min(self.ranks, len(DEMOTIONS)) - 1]

    def faults(self, character: Character) -> list[str]:
        if character.rank - self.ranks < MINION:
            return [f"Mundane {self.ranks} would put this character's rank below Minion."]
        return []

    def shape(self, form: Form, character: Character) -> None:
        form.demoted += self.ranks
        self.left = character.rank - self.ranks if character.name else MINION  # a stand-in has no name
        form.weight *= 1.0 - 0.2 * min(3, self.ranks)

    def before_roll(self, roll: Roll) -> None:
        if roll.strike is not None or roll.form is None:
            return
        for check in roll.checks if isinstance(roll, GroupRoll) else [roll.check]:
            lower = Check(check.kind, 0, 0, roll.form.rank_of(roll.roller), check.opposed_by)
            if lower.rank < check.rank:
                lower.add_heroic(check.heroic)
                check.heroic = lower.heroic
            check.rank = lower.rank
            check.advantage = lower.advantage
            check.lightest_failure = lower.lightest_failure


def _has_area(form: Form) -> bool:
    return area_of(form) is not None and form.effect.name != "Create"  # whose Area is only a size


@final
class FlatOut(Handle):
    """Rules out the uses of a Full Power power that are any less than it could do."""

    def describe(self) -> str:
        return ""

    def forbids(self, turn: Turn, option: Option) -> bool:
        form = option.form
        if form is None or not self.runs(form) or option.verb == "set":
            return False
        if _has_area(form) and option.spot is None and option.target is not None:
            return True
        if option.rule is not form.effect:
            return False
        if form.effect.name == "Exert":
            if option.spot is None or option.targets is not None:
                return option.verb in (SHOVE, PLACE)
            return turn.actor.spot.distance(option.spot) < stride(turn.fight, turn.actor) - 1.0
        if form.effect.name == "Environment":
            return option.verb == GENTLY or (option.verb != DISMISS and option.amount < WHOLE)
        if option.verb != "veil":
            return False
        others: list[Option] = []
        form.effect.offer(turn, others)
        return any(other.verb == option.verb and other.amount > option.amount for other in others)


@final
class FullPower(Rule):
    id: ClassVar[str] = "flaw.full-power"
    name: ClassVar[str] = "Full Power"
    summary: ClassVar[str] = "You cannot hold the power back, or leave any of its extras unused."
    ruling: ClassVar[str] = (
        "It needs something to hold back: Accurate or Potent, an Area, the size of an Environment or an "
        "Illusion, or how far an Exert moves you or launches another. Being Weakened still takes extras "
        "away."
    )
    examples: ClassVar[tuple[str, ...]] = ("Attack (Potent 2; Full Power)",)
    cost: ClassVar[int] = -1

    def _scales(self, form: Form) -> bool:
        return form.effect.name in SCALABLE or _has_area(form)

    def objection(self, form: Form) -> str:
        if form.controlled:
            return "a Precise power is one that can be held back, so it cannot be Full Power"
        if self._scales(form) or any(rule.optional for rule in form.rules):
            return ""
        return "it is always used in full anyway, so Full Power would not hinder it"

    def attach(self, power: Power, character: Character) -> None:
        power.forms[0] = [power.whole]
        if self._scales(power.whole):
            FlatOut().give(power, character)
