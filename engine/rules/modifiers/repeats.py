"""Repeatable and Progressive: a power that stays with its target (L2740, L2756)."""

from typing import ClassVar, Final, final

from engine.combat.afflict import commit, pile
from engine.combat.attack import falter, land
from engine.combat.conditions import BRUISED, TAGGED
from engine.combat.decisions import FREE, Roll
from engine.combat.deeds import Deed, affect, follow
from engine.combat.forms import Form
from engine.combat.hooks import Rule
from engine.combat.lethality import declare_lethality, wound
from engine.combat.marks import end
from engine.combat.state import NEXT_TURN_END, SCENE_END, Combatant, Fight, Mark
from engine.combat.strike import WORST_FAILURE, Strike
from engine.rules.modifiers.aiming import SCALING, WITH_DEGREES, chosen, name_of
from engine.rules.modifiers.repetitions import (
    TIMING,
    Repeating,
    again,
    cause_of,
    credit,
    first_use,
    held_off,
    kept_going,
    leave_tiers,
    start,
    strike_of,
)
from engine.rules.reactions.rolls import note_check, subject_of
from engine.rules.skills.interaction import GroupRoll

REPEATED: Final = "repeated"
PROGRESSING: Final = "progressing"
DEGREE: Final = 5  # points
MOST_DEGREES: Final = 5  # where the game sets no other limit (L2686)


@final
class Repeatable(Repeating):
    """Its marks hold the degrees that an attack hit by."""

    id: ClassVar[str] = "extra.repeatable"
    name: ClassVar[str] = "Repeatable"
    summary: ClassVar[str] = "The power happens again as your next turn ends; 3 times at rank 2, 7 at rank 3."
    ruling: ClassVar[str] = (
        "This is what the book means by Secondary Effect. A repeated hit keeps its degrees, but no critical "
        f"bonus, and reaches its target anywhere. Using the power afresh restarts the count. An "
        "Environment is laid again round the same person, an Illusion Manipulates again, and Nullify goes "
        f"for the first power on its target that it could end. {TIMING}"
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Attack (Repeatable)",
        "Attack (Repeatable 2 [Sustained])",
        "Aid (Repeatable)",
        "Exert (Repeatable)",
    )
    cost: ClassVar[int] = 10

    def attacking(self, strike: Strike) -> None:
        if not strike.on_minion():
            credit(strike, 0.6 if self.ranks == 1 else 1.2)

    def struck(self, strike: Strike) -> None:
        deed = strike.deed
        if deed is not None and first_use(deed) and strike.degrees > 0 and not strike.immune:
            mark = self.mark_for(deed, NEXT_TURN_END)
            mark.first = strike.degrees
            start(deed, strike.target, mark)

    def affected(self, deed: Deed, target: Combatant, success: bool) -> None:
        if deed.option.attack is None and not deed.repeat:
            start(deed, target, self.mark_for(deed, NEXT_TURN_END))

    def repeat(self, fight: Fight, holder: Combatant, mark: Mark) -> bool:
        deed = again(fight, mark, holder, REPEATED)
        fight.tell("repeats", deed.actor, name_of(mark), target=holder)
        if deed.option.attack is None:
            affect(deed, holder)
            return True
        strike = strike_of(deed, holder, holder.spot)
        strike.degrees = mark.first
        strike.divided = True  # Multiattack's bonus is a critical one, and those do not persist (L2550)
        declare_lethality(strike)
        land(strike)
        follow(deed, holder, strike.failed)
        return True

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"{source}'s {name_of(mark)} will repeat ({mark.rounds} more)"


@final
class Progressive(Rule):
    """Its marks hold the degrees so far, and whether the attack was lethal or else whether it bruised."""

    id: ClassVar[str] = "extra.progressive"
    name: ClassVar[str] = "Progressive"
    summary: ClassVar[str] = (
        "Once it takes, its check recurs as the target's turns end, for one degree more each time it wins."
    )
    ruling: ClassVar[str] = (
        "An attack repeats the Resistance check, a tier at a time, or with [Accuracy] the attack roll, for "
        "more Tags and Bruises. Other effects add one degree's worth, up to five: for an Illusion, towards a"
        " surrender. An Environment repeats the check against its Advanced Hamper. It comes before the "
        "Tenacity check, stops if you are Stunned, and prevents recovery only with Increased Maintenance."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Attack (Progressive)",
        "Attack (Progressive [Accuracy])",
        "Healing (Progressive)",
    )
    cost: ClassVar[int] = 20
    takes_details: ClassVar[bool] = True
    effects: ClassVar[tuple[str, ...]] = SCALING
    goes_on: ClassVar[str] = WITH_DEGREES

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.on_accuracy = chosen(self, ["resistance", "accuracy"]) == "accuracy"

    def objection(self, form: Form) -> str:
        if form.ranks(Repeatable.id):
            return "a target has one repetition from you at a time, so Progressive cannot go with Repeatable"
        if self.details and form.effect.name != "Attack":
            return "only an Attack has a choice of check for Progressive"
        return super().objection(form)

    def attacking(self, strike: Strike) -> None:
        if not strike.on_minion():
            credit(strike, 0.2 if self.on_accuracy else 0.7)

    def _begin(self, deed: Deed, target: Combatant, degrees: int, flag: bool) -> None:
        mark = Mark(self, deed.actor.index, SCENE_END, degrees, 1 if flag else 0)
        mark.upkeep = FREE
        start(deed, target, mark)

    def struck(self, strike: Strike) -> None:
        deed = strike.deed
        if deed is None or not first_use(deed) or strike.degrees <= 0 or strike.immune:
            return
        tier = max(strike.failure, strike.landed_tier)
        if self.on_accuracy:
            if strike.degrees < MOST_DEGREES and not strike.on_minion():
                self._begin(deed, strike.target, strike.degrees, strike.bruises)
        elif 0 < tier < WORST_FAILURE and strike.ladders:
            self._begin(deed, strike.target, tier, strike.is_lethal())

    def affected(self, deed: Deed, target: Combatant, success: bool) -> None:
        degrees = target.notes.pop(self.key, 1)
        if success and deed.option.attack is None and not deed.repeat:
            if deed.form is not None and deed.form.effect.name != "Environment":  # see Hamper
                self._begin(deed, target, degrees, False)

    def after_roll(self, roll: Roll) -> None:
        note_check(roll)
        if roll.strike is None and roll.option is not None and roll.option.manner == PROGRESSING:
            check = roll.check
            if check.succeeds(roll.natural):
                # However well it went, it is worth one degree.
                check.keeps_critical = False
                check.advantage = 0
                check.dc_critical = roll.total() - check.dc - (DEGREE if check.by_points else 0)
                mark = subject_of(roll).mark_of(self.key, roll.roller.index)
                if isinstance(roll, GroupRoll) and mark is not None:
                    # A surrender goes by all the degrees so far.
                    check.dc_critical -= DEGREE * (mark.first - 1)
        elif isinstance(roll, GroupRoll):
            for at, who in enumerate(roll.targets):
                who.notes[self.key] = min(MOST_DEGREES - 1, roll.degrees(at))

    def mark_turn_ends(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        if held_off(holder):
            return
        if not (kept_going(fight, mark) and self._advances(again(fight, mark, holder, PROGRESSING), mark)):
            end(fight, holder, mark)

    def _advances(self, deed: Deed, mark: Mark) -> bool:
        """Makes the check again, and says whether there is further to go."""
        holder = deed.option.affected()[0]
        deed.fight.tell("progresses", deed.actor, name_of(mark), target=holder)
        mark.first += 1
        if deed.option.attack is None:
            return affect(deed, holder) and mark.first < MOST_DEGREES
        strike = strike_of(deed, holder, holder.spot)
        if strike.immune:
            return False
        if self.on_accuracy:
            return _wears_on(strike, mark.second == 1) and mark.first < MOST_DEGREES
        strike.lethal = mark.second == 1
        return _worsens(strike, mark.first) and mark.first < WORST_FAILURE

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"{source}'s {name_of(mark)} is still at work"


def _worsens(strike: Strike, tier: int) -> bool:
    check = strike.resistance_check(0)
    check.best = 1
    check.worst = 0
    roll = Roll("progression", strike.fight, strike.target, check)
    roll.opponent = strike.attacker
    if roll.make() > 0:
        return False
    strike.combines = False
    leave_tiers(strike, tier)
    falter(strike.fight, strike.target)
    if strike.is_lethal():
        wound(strike.fight, strike.target, tier)
    return True


def _wears_on(strike: Strike, bruises: bool) -> bool:
    roll = Roll("pressing on", strike.fight, strike.attacker, strike.attack_check())
    roll.check.best = 1
    if roll.make() <= 0:
        return False
    cause = cause_of(strike)
    conditions = strike.target.health.conditions.copy()
    for kind in [TAGGED, BRUISED] if bruises else [TAGGED]:
        pile(conditions, kind, strike.wear_factor(), cause)
        strike.fight.tell("gains", strike.target, kind.name, strike.wear_factor())
    commit(strike.fight, strike.target, conditions)
    return True
