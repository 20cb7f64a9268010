"""Flaws that hurt a power's own user: Feedback and Side Effect (L2895, L2997)."""

from typing import ClassVar, Final, final

from engine.combat.afflict import give
from engine.combat.attack import falter
from engine.combat.conditions import (
    BRUISED,
    DAZING,
    FROM_ATTACK,
    NO_TREE,
    STACKING,
    TAGGED,
    TREES,
    Cause,
    Kind,
    in_tree,
)
from engine.combat.decisions import Choice, Option, Roll
from engine.combat.deeds import Deed
from engine.combat.forms import Form
from engine.combat.hooks import Rule, RuleError
from engine.combat.marks import end
from engine.combat.prospect import FOR_THE_SCENE, Prospect
from engine.combat.state import SCENE_END, UNDECIDED, Combatant, Fight, Mark
from engine.combat.strike import WORST_FAILURE, Strike, strike_for
from engine.core.checks import SURVIVAL_CHECK, Check
from engine.core.traits import FORCE
from engine.rules.effects.attack import ladder
from engine.rules.flaws.uses import is_reaction
from engine.rules.modifiers.aiming import LENDING, chosen, name_of
from engine.rules.modifiers.standing import claim_maneuvers, conditions_from, marks_from

BELIEF: Final = "option.illusion-manipulate-opponents"
WEAR_NAMES: Final = [kind.name.lower() for kind in STACKING]
# How a use is going, as a note on its user.
FAILING: Final = 1
WORKING: Final = 2
# What the bearer of a Feedback mark is to the power.
PLACED: Final = 0
EMBODIED: Final = 1
SURROUNDED: Final = 2


def _is_on(user: Combatant, power: str, who: Combatant) -> bool:
    return len(marks_from(user, power, who)) + len(conditions_from(user, power, who)) > 0


@final
class Feedback(Rule):
    """Its mark is on the creation, or on whomever the power was placed on, and holds the power's name."""

    id: ClassVar[str] = "flaw.feedback"
    name: ClassVar[str] = "Feedback"
    summary: ClassVar[str] = (
        "You take a Bruise for each degree of harm to what it made, or to whomever it is on."
    )
    ruling: ClassVar[str] = (
        "Name another tier 0 condition in brackets to take that instead. They recover as usual. An Attack or"
        " an Exert is on its target for as long as a condition or a hold from it is, and an Environment is "
        "on whomever it was laid round. An Illusion cannot be struck, so each foe who sees through one that "
        "fooled them counts as a degree."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Create (Augmented; Feedback)",
        "Defend (Additional; Feedback [Dampened])",
        "Illusion (Selective; Feedback)",
    )
    cost: ClassVar[int] = -10
    takes_details: ClassVar[bool] = True
    effects: ClassVar[tuple[str, ...]] = (
        "Aid",
        "Attack",
        "Bestow",
        "Concealment",
        "Create",
        "Defend",
        "Environment",
        "Exert",
        "Illusion",
        "Transform",
        *LENDING,
    )
    goes_on: ClassVar[str] = "a power that stays on its target or has a body, as an Independent one does"

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.wear = STACKING[WEAR_NAMES.index(chosen(self, WEAR_NAMES))]

    def objection(self, form: Form) -> str:
        return "" if form.ranks("extra.independent") else super().objection(form)

    def wire(self, bearer: Combatant, user: Combatant, power: str, tie: int) -> None:
        for held in bearer.marks:
            if held.rule.key == self.key and held.source == user.index and held.text == power:
                return
        nerve = Mark(self, user.index, SCENE_END, tie)
        nerve.text = power
        bearer.marks.append(nerve)

    def lasts(self, deed: Deed, holder: Combatant, mark: Mark) -> None:
        name = "" if deed.form is None else deed.form.effect.name
        if name == "Create":
            if mark in deed.fight.zones:  # and not a weapon, which cannot be struck
                self.wire(deed.fight.combatants[mark.first], deed.actor, name_of(mark), EMBODIED)
        elif name == "Environment":
            self.wire(deed.option.target or holder, deed.actor, name_of(mark), SURROUNDED)
        elif name not in ("Attack", "Illusion"):
            self.wire(holder, deed.actor, name_of(mark), PLACED)

    def landing(self, strike: Strike, cause: Cause) -> None:
        cause.power = strike.attack.name

    def affected(self, deed: Deed, target: Combatant, success: bool) -> None:
        """An attack is over by now, so the blow that places it is not felt."""
        form = deed.form
        if form is not None and form.effect.name in ("Attack", "Exert") and deed.actor.index >= 0:
            claim_maneuvers(deed, target)
            if _is_on(deed.actor, form.name, target):
                self.wire(target, deed.actor, form.name, PLACED)

    def mark_witness(self, holder: Combatant, mark: Mark, deed: Deed) -> None:
        self._holds(deed.fight, holder, mark)

    def mark_weathered(self, mark: Mark, strike: Strike) -> None:
        fight = strike.fight
        if self._holds(fight, strike.target, mark):
            self._feel(fight, fight.combatants[mark.source], mark.text, strike.failure)

    def _holds(self, fight: Fight, bearer: Combatant, nerve: Mark) -> bool:
        """Whether the power is still there. If not, the mark goes too."""
        if nerve.first == SURROUNDED:
            there = any(zone.source == nerve.source and name_of(zone) == nerve.text for zone in fight.zones)
        else:
            there = nerve.first == EMBODIED or _is_on(fight.combatants[nerve.source], nerve.text, bearer)
        if not there:
            end(fight, bearer, nerve)
        return there

    def stopped(self, fight: Fight, mark: Mark, ended: bool) -> None:
        """A belief that ends while its illusion stands has been seen through."""
        if mark.rule.key == BELIEF and fight.winner == UNDECIDED:
            user = fight.combatants[mark.source]
            if any(own.rule.key == "effect.illusion" and name_of(own) == name_of(mark) for own in user.marks):
                self._feel(fight, user, name_of(mark), 1)

    def _feel(self, fight: Fight, user: Combatant, power: str, degrees: int) -> None:
        if degrees and user.out != "dead":
            fight.tell("feeds back", user, power)
            give(fight, user, self.wear, Cause(FROM_ATTACK), degrees)

    def drawback(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        prospect.imposes(choice.actor, self.wear, FOR_THE_SCENE, 0.5)


@final
class SideEffect(Rule):
    id: ClassVar[str] = "flaw.side-effect"
    name: ClassVar[str] = "Side Effect"
    summary: ClassVar[str] = (
        "When it fails, or at rank 2 on every use, resist your own Force or suffer for the whole scene."
    )
    ruling: ClassVar[str] = (
        "Name the tree; it is Dazing otherwise. A use fails if it is countered, or all its checks or attack "
        "rolls fail. Failing to resist brings a Tag and a Bruise too, and the same condition twice over "
        "rises a tier. It is never lethal."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Attack (Brutal 2; Side Effect [Fatigue Tree])",
        "Attack (Brutal 3; Side Effect 2 [Injury Tree])",
    )
    cost: ClassVar[int] = -10
    max_ranks: ClassVar[int] = 2
    takes_details: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        if len(self.details) > 1:
            raise RuleError("Side Effect has one tree, as in 'Side Effect 2 [Injury Tree]'")
        self.ladder = ladder(self.details[0]) if self.details else TREES[DAZING]

    def used(self, deed: Deed) -> None:
        deed.actor.notes.pop(self.key, 0)

    def _record(self, user: Combatant, worked: bool) -> None:
        user.notes[self.key] = max(user.notes.get(self.key, 0), WORKING if worked else FAILING)

    def struck(self, strike: Strike) -> None:
        self._record(strike.attacker, strike.degrees > 0)

    def affected(self, deed: Deed, target: Combatant, success: bool) -> None:
        if deed.form is not None and deed.form.effect.name == "Transform":  # only its target rolls
            self._record(deed.actor, success)

    def after_roll(self, roll: Roll) -> None:
        worked = roll.optional or roll.check.succeeds(roll.natural)
        if roll.form is not None and is_reaction(roll):
            if self.ranks > 1 or not worked:
                self._suffer(roll.fight, roll.roller, roll.form)
        elif roll.strike is None:
            self._record(roll.roller, worked)

    def finished(self, deed: Deed) -> None:
        failed = deed.actor.notes.pop(self.key, 0) == FAILING or deed.foiled
        if deed.form is not None and (failed or self.ranks > 1):
            self._suffer(deed.fight, deed.actor, deed.form)

    def _check(self, user: Combatant) -> Check:
        check = Check(SURVIVAL_CHECK, user.health.resistance, 11 + user.health.status.stats[FORCE], user.rank)
        check.best = 1
        check.worst = -WORST_FAILURE
        if user.health.status.injury >= 3:
            check.failure_factor = 2
        return check

    def _kind(self, user: Combatant, failure: int) -> Kind:
        kind = self.ladder[failure - 1]
        again = any(held.kind is kind and held.cause.origin == self.key for held in user.health.conditions)
        return in_tree(kind.tree, min(4, kind.tier + 1)) if again and kind.tree != NO_TREE else kind

    def _suffer(self, fight: Fight, user: Combatant, form: Form) -> None:
        if user.out == "dead" or user.index < 0:
            return
        fight.tell("backfires", user, form.name)
        roll = Roll("side effect", fight, user, self._check(user))
        if roll.make() > 0:
            return
        cause = Cause(self.key)
        cause.final = True
        give(fight, user, TAGGED, cause)
        give(fight, user, BRUISED, cause)
        failure = -roll.check.result(roll.natural)
        if failure:
            give(fight, user, self._kind(user, failure), cause)
        falter(fight, user)

    def drawback(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        user = choice.actor
        risk = 1.0 if self.ranks > 1 else 0.35
        if self.ranks == 1 and option.attack is not None:
            risk = 1.0
            for target in option.affected():
                risk *= (
                    1.0 - strike_for(choice.fight, user, option, target, user.spot).attack_check().chance()
                )
        check = self._check(user)
        for natural in range(1, 21):
            failure = -check.result(natural)
            if failure > 0:
                prospect.imposes(user, self._kind(user, failure), FOR_THE_SCENE, risk / 20)
        for wear in (TAGGED, BRUISED):
            prospect.imposes(user, wear, FOR_THE_SCENE, risk * (1.0 - check.chance()))
