"""The extras that turn on whoever acted against a power, and the two that simply hold firm."""

from typing import ClassVar, Final, final

from engine.combat.afflict import give
from engine.combat.attack import falter
from engine.combat.conditions import BRUISED, FROM_ATTACK, STACKING, Cause
from engine.combat.decisions import FULL_ACTION, Option, Roll
from engine.combat.forms import Attack, Form
from engine.combat.hooks import TOTAL_WARD, Rule, RuleError
from engine.combat.modes import ATTACK_MODES, SUBJECTS
from engine.combat.state import NEUTRAL, Combatant
from engine.combat.turn import Turn
from engine.core.checks import SURVIVAL_CHECK, Check
from engine.core.ranks import rank_against
from engine.core.traits import FORCE, RESISTANCE
from engine.core.words import tidy
from engine.rules.reactions.answers import GIVING, SHELTERING, Answer, Defensive, Opposition
from engine.rules.reactions.borrowing import Loosed, borrow, modifiers, notation, victims
from engine.rules.reactions.interrupts import Only, aside, choose_in, has_reacted, reacted_to
from engine.rules.reactions.rolls import trait_check

WEAR: Final = {kind.name.lower(): kind for kind in STACKING}
OUTRANKED: Final = 2


def _in_kind(case: Opposition, target: Combatant, rules: list[Rule]) -> Turn:
    turn = aside("counterstrike", case.fight, case.user, Only(FULL_ACTION))
    turn.granted = rules
    turn.only = target
    turn.deed = case.deed
    return turn


def _same_again(case: Opposition, target: Combatant, rules: list[Rule]) -> tuple[Turn, Option | None]:
    """The foiled action, which was no attack, as the power's user would take it on this target."""
    assert case.deed is not None
    turn = _in_kind(case, target, rules)
    for option in turn.options():
        if option.verb == case.deed.option.verb and option.target is target and option.targets is None:
            return turn, option
    return turn, None


def _own_rules(case: Opposition) -> list[Rule]:
    rule = None if case.deed is None else case.deed.option.rule
    return [own for own in case.user.kit.actions if rule is not None and own.key == rule.key]


def _backfires(case: Opposition, attack: Attack, target: Combatant) -> bool:
    """Whether an area would catch as many friends and bystanders as foes."""
    caught = [who for who in victims(case.fight, attack, case.user, target, []) if who.standing()]
    foes = [who for who in caught if who.side == 1 - case.user.side]
    return len([who for who in caught if who not in foes and "object" not in who.character.tags]) >= len(foes)


@final
class Counterstrike(Answer):
    id: ClassVar[str] = "extra.counterstrike"
    name: ClassVar[str] = "Counterstrike"
    summary: ClassVar[str] = (
        "When the power foils an action, take that action back at its maker, once a round."
    )
    ruling: ClassVar[str] = "There is no limit against those two ranks below you. You cannot charge."
    examples: ClassVar[tuple[str, ...]] = ("Defend (Counterstrike)", "Defend (Augmented; Counterstrike)")
    cost: ClassVar[int] = 10

    def _is_free(self, case: Opposition) -> bool:
        return case.user.rank - case.initiator.rank >= OUTRANKED

    def merit(self, case: Opposition, target: Combatant) -> float:
        if target.side == NEUTRAL or (self.name in case.user.used and not self._is_free(case)):
            return -1.0
        if case.strike is None:
            able = _same_again(case, target, _own_rules(case))[1] is not None
        else:
            able = _in_kind(case, target, case.user.kit.attack_actions).has_options()
        return (3.1 if target is case.initiator else 3.0) if able else -1.0

    def answer(self, case: Opposition, target: Combatant) -> None:
        if case.strike is None:
            turn, option = _same_again(case, target, _own_rules(case))
        else:
            turn = _in_kind(case, target, case.user.kit.attack_actions)
            option = choose_in(turn)
        if option is not None:
            if not self._is_free(case):
                case.user.used.append(self.name)
            turn.take(option)


@final
class Reflect(Answer):
    id: ClassVar[str] = "extra.reflect"
    name: ClassVar[str] = "Reflect"
    summary: ClassVar[str] = (
        "Whatever the power foils goes back at its maker, with your stats and its extras."
    )
    ruling: ClassVar[str] = (
        "An attack goes back at any distance, and an area bursts on its new target. Anything else "
        "needs its usual range. A hazard has no maker, so it can only be sent elsewhere by Redirect."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Defend (Reflect)",
        "Defend (Augmented; Reflect)",
        "Nullify (Reflect)",
    )
    cost: ClassVar[int] = 15

    def _mirror(self, case: Opposition) -> Form | None:
        form = (
            case.strike.attack if case.strike is not None else None if case.deed is None else case.deed.form
        )
        return None if form is None else borrow(case.user, "Reflection", notation(form, modifiers(form)))

    def _other_action(self, case: Opposition, target: Combatant) -> tuple[Turn, Option | None]:
        form = self._mirror(case)
        rules: list[Rule] = _own_rules(case) if form is None else [form.effect]
        return _same_again(case, target, rules)

    def merit(self, case: Opposition, target: Combatant) -> float:
        deed = case.deed
        # Nobody reacts to their own action, so the maker's place in that list records a reflected area.
        if deed is not None and deed.option.spot is not None and has_reacted(deed, deed.actor):
            return -1.0
        if case.strike is None:
            able = self._other_action(case, target)[1] is not None
        else:
            attack = self._mirror(case)
            able = attack is not None
            if isinstance(attack, Attack) and _backfires(case, attack, target):
                return 0.0
        return (4.1 if target is case.initiator else 4.0) if able else -1.0

    def answer(self, case: Opposition, target: Combatant) -> None:
        if case.deed is not None:
            reacted_to(case.deed, case.initiator)
        if case.strike is not None:
            attack = self._mirror(case)
            assert isinstance(attack, Attack)
            case.fight.tell("reflects", case.user, case.strike.attack.name, target=target)
            Loosed(case.fight, case.user, attack, target).fly([])
            return
        turn, option = self._other_action(case, target)
        if option is not None:
            case.fight.tell("reflects", case.user, "it", target=target)
            turn.take(option)


@final
class Reciprocate(Answer):
    id: ClassVar[str] = "extra.reciprocate"
    name: ClassVar[str] = "Reciprocate"
    summary: ClassVar[str] = (
        "Whoever gets past the power resists your Force, or takes a tier 0 condition per degree of failure."
    )
    ruling: ClassVar[str] = (
        "Name the condition and the attack mode; they are Bruised and Physical if you do not. It works at "
        "any distance."
    )
    examples: ClassVar[tuple[str, ...]] = ("Defend (Augmented; Reciprocate [Dampened, Energy])",)
    cost: ClassVar[int] = 10
    takes_details: ClassVar[bool] = True
    on_failure: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        words = [tidy(detail) for detail in self.details]
        kinds = [WEAR[word] for word in words if word in WEAR]
        modes = [word for word in words if word in ATTACK_MODES]
        stray = [word for word in words if word not in WEAR and word not in ATTACK_MODES]
        if stray or len(kinds) > 1 or len(modes) > 1:
            raise RuleError(
                "Reciprocate takes a tier 0 condition and a mode, as in 'Reciprocate [Tagged, Energy]'",
                stray[0] if stray else "",
                [word.title() for word in list(WEAR) + ATTACK_MODES],
            )
        self.wear = kinds[0] if kinds else BRUISED
        self.mode = SUBJECTS[modes[0] if modes else "physical"]

    def merit(self, case: Opposition, target: Combatant) -> float:
        return 1.1 if target is case.initiator else 1.0

    def answer(self, case: Opposition, target: Combatant) -> None:
        fight = case.fight
        user = case.user
        cause = Cause(FROM_ATTACK, user.index)
        cause.subjects = self.mode | (0 if isinstance(case.form, Attack) else case.form.subjects)
        fight.tell("reciprocates", user, case.form.name, target=target)
        ranks_above = rank_against(target.rank, user.rank) - rank_against(user.rank, target.rank)
        ward = target.kit.ward(RESISTANCE, cause.subjects, ranks_above, case.form.pierces)
        if ward == TOTAL_WARD:
            fight.tell("immune", target)
            return
        dc = 11 + trait_check(user, FORCE, 0, None, 0, 0).modifier
        check = Check(SURVIVAL_CHECK, target.health.resistance, dc, target.rank, user.rank)
        check.add_circumstance(ward)
        check.best = 1
        check.worst = -4
        roll = Roll("reciprocate", fight, target, check)
        roll.opponent = user
        degrees = roll.make()
        if degrees < 0:
            give(fight, target, self.wear, cause, -degrees)
            falter(fight, target)


@final
class Withstand(Defensive):
    id: ClassVar[str] = "extra.withstand"
    name: ClassVar[str] = "Withstand"
    summary: ClassVar[str] = "Under the power's guard, each hit leaves one tier 0 condition fewer per rank."
    ruling: ClassVar[str] = (
        "It goes on Defend, a Bestow or Transform that gives a defense, or a Concealment, Create, "
        "Environment or Illusion while that hides or covers you from the attack. One in effect keeps only "
        "the ranks that its Weakened user has left."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Defend (Withstand)",
        "Defend (Augmented; Withstand 2)",
        "Bestow (Resistance +2; Withstand)",
    )
    cost: ClassVar[int] = 10
    max_ranks: ClassVar[int] = 0
    effects: ClassVar[tuple[str, ...]] = ("Defend",) + GIVING + SHELTERING
    goes_on: ClassVar[str] = "a power that gives a defense, or improves one"


@final
class Persistent(Rule):
    id: ClassVar[str] = "extra.persistent"
    name: ClassVar[str] = "Persistent"
    summary: ClassVar[str] = (
        "+5 to the DC to Counter the power, and any lead on the first roll can brush off a Clash."
    )
    cost: ClassVar[int] = 5
