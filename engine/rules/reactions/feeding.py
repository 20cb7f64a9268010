"""Absorb and Consume: gaining from an attack that was foiled, or from one's own that went home."""

from typing import ClassVar, Final, final

from engine.combat.conditions import Condition
from engine.combat.decisions import PASS, Choice, Option, Roll, plain
from engine.combat.deeds import Deed
from engine.combat.forms import Attack, Form
from engine.combat.hooks import RuleError
from engine.combat.kit import among
from engine.combat.recovery import can_heal, spend
from engine.combat.state import SCENE_END, Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.core.checks import OTHER_CHECK, Check
from engine.core.traits import FORCE, STATS
from engine.core.words import tidy
from engine.rules.actions.aid import FULL_AID, aid_bonus
from engine.rules.modifiers.aiming import RESISTED
from engine.rules.reactions.answers import Answer, Opposition, choose_answer
from engine.rules.reactions.interrupts import Errand
from engine.rules.reactions.rolls import TRAIT_NAMES, rank_in, trait_rolled

SAVE_IT: Final = plain(PASS, "Save it")
RESISTING: Final = ("footing", "transformation")  # the purposes of the checks against Exert and Transform
MINION_FAILS_BY: Final = 16  # the least that is four degrees


class Feeding(Answer):
    kindly: ClassVar[bool] = True

    def struck(self, strike: Strike) -> None:
        fed = among(strike.attack.rules, Feeding)
        if strike.failed and fed[0] is self and strike.fight.reacting == 0 and strike.attacker.present():
            if strike.target is not strike.attacker and "object" not in strike.target.character.tags:
                answers: list[Answer] = list(fed)
                choose_answer(Opposition(strike.attacker, strike.attack, strike.deed, strike), answers)

    def used(self, deed: Deed) -> None:
        form = deed.form
        if form is not None and form.effect.name in RESISTED:
            if among(form.rules, Feeding)[0] is self and not isinstance(form, Attack):
                Hunger(deed).begin()


def harm_in(conditions: list[Condition]) -> int:
    """What they are worth to Consume (L2644)."""
    return sum([2 * each.count * (1 + each.kind.tier) for each in conditions])


def feed(fight: Fight, user: Combatant, form: Form, victim: Combatant, failed_by: int, harm: int) -> None:
    """Someone has failed to resist a power that is no attack."""
    answers: list[Answer] = list(among(form.rules, Feeding))
    if answers and fight.reacting == 0 and victim is not user and "object" not in victim.character.tags:
        case = Opposition(user, form, Deed(fight, user, Option(None, "feed", victim)), None)
        case.failed_by = failed_by
        case.harm = harm
        choose_answer(case, answers)


@final
class Hunger(Errand):
    """Sees who fails to resist an Exert or a Transform, and feeds on them once it is over."""

    def __init__(self, deed: Deed) -> None:
        super().__init__(deed)
        self.victims: list[tuple[Combatant, int, int]] = []  # with the points failed by, and the harm before

    def begin(self) -> None:
        for foe in self.deed.fight.foes(self.deed.actor):
            self.post(foe)

    def mark_after_roll(self, mark: Mark, roll: Roll) -> None:
        who = roll.roller
        if roll.purpose in RESISTING and who is not self.deed.actor and not roll.check.succeeds(roll.natural):
            self.victims.append((who, max(0, roll.check.dc - roll.total()), harm_in(who.health.conditions)))

    def mark_acted(self, mark: Mark, deed: Deed) -> None:
        if deed is self.deed and deed.form is not None:
            self.dismiss()
            for who, failed_by, before in self.victims:
                feed(
                    deed.fight, deed.actor, deed.form, who, failed_by, harm_in(who.health.conditions) - before
                )


def _offensive(case: Opposition) -> bool:
    return case.initiator is case.user


def _force(case: Opposition) -> int:
    return rank_in(case.initiator, FORCE) if case.strike is None else case.strike.force


@final
class Absorb(Feeding):
    """Its marks hold a stat, then the degrees of Aid stored for it."""

    id: ClassVar[str] = "extra.absorb"
    name: ClassVar[str] = "Absorb"
    summary: ClassVar[str] = (
        "Store degrees of Aid for one stat when the power foils an attack, or when its target fails to "
        "resist."
    )
    ruling: ClassVar[str] = (
        "Name the stat; it is Force if you do not. You spend one degree for +2, or three for +5, just before"
        " a roll with that stat or, for Force, an attack roll. A Minion counts as failing by 16, and objects"
        " yield nothing. It goes on Defend, powers that a target resists, powers used to Counter, a Bestow "
        "or Transform that gives a defense, and a Concealment, Create, Environment or Illusion while that "
        "hides or covers you."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Defend (Augmented; Absorb [Force])",
        "Attack (Absorb [Resistance])",
    )
    cost: ClassVar[int] = 10
    takes_details: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        name = tidy(self.details[0]) if self.details else "force"
        if name not in STATS or len(self.details) > 1:
            raise RuleError("Absorb takes one stat, as in 'Absorb [Force]'", name, TRAIT_NAMES[: len(STATS)])
        self.stat = STATS.index(name)

    def _store(self, who: Combatant) -> Mark | None:
        for mark in who.marks:
            if mark.rule.key == self.key and mark.first == self.stat:
                return mark
        return None

    def merit(self, case: Opposition, target: Combatant) -> float:
        return 1.1 if target is case.user else 1.0

    def answer(self, case: Opposition, target: Combatant) -> None:
        bonus = _force(case) - 5 * max(0, case.user.rank - case.initiator.rank)
        if _offensive(case) and case.strike is not None:
            resisted = case.strike.resistance_roll
            bonus = MINION_FAILS_BY if resisted is None else resisted.check.dc - resisted.total()
        elif _offensive(case):
            bonus = case.failed_by
        check = Check(OTHER_CHECK, bonus, 6 + rank_in(target, self.stat), case.user.rank)
        degrees = Roll("absorb", case.fight, case.user, check).make()
        if degrees <= 0:
            return
        mark = self._store(target)
        if mark is None:
            mark = Mark(self, target.index, SCENE_END, self.stat)
            target.marks.append(mark)
        mark.second += degrees
        case.fight.tell("absorbs", target, TRAIT_NAMES[self.stat], mark.second)

    def mark_before_roll(self, mark: Mark, roll: Roll) -> None:
        strike = roll.strike
        attacking = strike is not None and mark.first == FORCE and roll.purpose == "accuracy"
        if not attacking and trait_rolled(roll) != mark.first:
            return
        amounts = [1, FULL_AID] if mark.second >= FULL_AID else [1]
        options = [SAVE_IT] + [Option(self, "draw", None, degrees) for degrees in amounts]
        choice = Choice("spend aid", roll.fight, roll.roller, options)
        had = strike.force_circumstance if attacking and strike is not None else roll.check.circumstance
        choice.merits = [0.0] + [min(5 - had, aid_bonus(degrees)) - 0.5 * degrees for degrees in amounts]
        degrees = choice.ask().amount
        if degrees == 0:
            return
        if attacking and strike is not None:
            strike.force_circumstance += aid_bonus(degrees)
        else:
            roll.check.add_circumstance(aid_bonus(degrees))
        roll.fight.tell("spends aid", roll.roller, TRAIT_NAMES[mark.first], aid_bonus(degrees))
        mark.second -= degrees
        if mark.second == 0:
            roll.roller.marks.remove(mark)

    def label(self, option: Option) -> str:
        if option.target is not None:
            return Answer.label(self, option)
        return f"Spend {option.amount} stored, for +{aid_bonus(option.amount)} {TRAIT_NAMES[self.stat]}"

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"Absorbed: {mark.second} stored towards {TRAIT_NAMES[mark.first]}"


@final
class Consume(Feeding):
    id: ClassVar[str] = "extra.consume"
    name: ClassVar[str] = "Consume"
    summary: ClassVar[str] = (
        "Gain Recovery Points from an attack that the power foils, or from the harm that it does."
    )
    ruling: ClassVar[str] = (
        "Each Tag or Bruise counts as one condition, and objects yield nothing. It goes on Defend, powers "
        "that a target resists, powers used to Counter, a Bestow or Transform that gives a defense, and a "
        "Concealment, Create, Environment or Illusion while that hides or covers you."
    )
    examples: ClassVar[tuple[str, ...]] = ("Defend (Resistance; Augmented; Consume)", "Attack (Consume)")
    cost: ClassVar[int] = 10

    def _points(self, case: Opposition) -> int:
        if not _offensive(case):
            return _force(case) // 2
        return case.harm if case.strike is None else harm_in(case.strike.landed or [])

    def merit(self, case: Opposition, target: Combatant) -> float:
        if not can_heal(target) or self._points(case) <= 0:
            return -1.0
        return 1.5 + target.health.worst_tier

    def answer(self, case: Opposition, target: Combatant) -> None:
        case.fight.tell("consumes", target, amount=self._points(case))
        spend(case.fight, target, self._points(case))
