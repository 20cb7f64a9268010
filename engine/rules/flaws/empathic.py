"""Empathic: the user suffers whatever it inflicts or cures (L2889)."""

from typing import ClassVar, Final, final

from engine.combat.afflict import commit, depth, give, kinds_left, lift
from engine.combat.character import Character
from engine.combat.conditions import (
    BRUISED,
    FROM_ATTACK,
    KINDS,
    NO_TREE,
    NOBODY,
    Cause,
    Condition,
    Kind,
    in_tree,
)
from engine.combat.decisions import Choice, Option, Roll
from engine.combat.deeds import Deed
from engine.combat.forms import Form
from engine.combat.hooks import Rule
from engine.combat.lethality import wound
from engine.combat.marks import end, left_by, put
from engine.combat.odds import attack_odds
from engine.combat.prospect import FOR_THE_SCENE, Prospect
from engine.combat.state import SCENE_END, TURN_END, TURN_START, Combatant, Fight, Mark
from engine.combat.strike import Strike, strike_for

SHARED: Final = "shared "  # before a power's name, on the conditions that its user shares
TRANSFORM: Final = "effect.transform"
BOND: Final = 0
BEFORE: Final = 1
LIKENESS: Final = 2
WATCH: Final = 3
ECHO: Final = 4


def _cause(duration: int, power: str = "") -> Cause:
    cause = Cause(FROM_ATTACK, NOBODY, duration)
    cause.forced = True
    cause.power = power
    return cause


def _tier_in(conditions: list[Condition], kind: Kind) -> int:
    """The worst of them in its tree."""
    tier = 0
    for held in conditions:
        if held.kind is kind or (held.kind.tree == kind.tree and kind.tree != NO_TREE):
            tier = max(tier, held.kind.tier)
    return tier


def _curable(patient: Combatant) -> list[Condition]:
    return [held for held in patient.health.conditions if held.cause.by_attack]


def _likenesses(user: Combatant, change: Mark) -> list[Mark]:
    shared = [mark for mark in user.marks if mark.rule.key == Empathic.id and mark.first == LIKENESS]
    return [mark for mark in shared if mark.text == change.text]


@final
class Empathic(Rule):
    """A BOND mark is on an attack's user. A BEFORE mark is on a patient, with the conditions that it had.

    A LIKENESS mark is on the user of a Transform, with the change that a foe is under.
    While another effect is being used, a WATCH mark is on whomever it may change, with how they were.
    An ECHO mark is on its user, with the index of a foe and of the condition that they share.
    """

    id: ClassVar[str] = "flaw.empathic"
    name: ClassVar[str] = "Empathic"
    summary: ClassVar[str] = "Every condition that it inflicts or cures lands on you too, with no check."
    ruling: ClassVar[str] = (
        "What you inflict, lethal wounds included, eases for you as it does for your targets. Healing gives "
        "you each tier 0 condition that it removes, and a tier for each tier; it cannot treat you. Transform"
        " changes you as it does a foe, for as long. Exert and Illusion give you the conditions that using "
        "them leaves on a foe, until it is rid of them. Nullify gives you, for the scene, a transformation "
        "that it ends on an ally. An Environment with a foe in it hinders you wherever you are, and its "
        "Hamper gives you the worst that a foe has from it. Create has it on its weapons and weights."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Healing (Simple 2 [Tools], Ranged; Empathic)",
        "Attack (Brutal 2; Empathic)",
        "Exert (Trip; Empathic)",
        "Transform (40; Empathic)",
    )
    cost: ClassVar[int] = -20
    effects: ClassVar[tuple[str, ...]] = (
        "Attack",
        "Commune",
        "Environment",
        "Exert",
        "Healing",
        "Illusion",
        "Nullify",
        "Transform",
    )
    goes_on: ClassVar[str] = "a power that harms others, or rids them of harm"

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.hostile = False

    def shape(self, form: Form, character: Character) -> None:
        self.hostile = form.effect.name != "Healing"

    def accepts(self, fight: Fight, owner: Combatant, target: Combatant) -> bool:
        return self.hostile or target is not owner

    # Inflicting

    def landing(self, strike: Strike, cause: Cause) -> None:
        cause.power = strike.attack.name

    def struck(self, strike: Strike) -> None:
        fight = strike.fight
        user = strike.attacker
        name = strike.attack.name
        if not strike.landed or user is strike.target or not user.present():
            return
        fight.tell("shares pain", user, target=strike.target)
        for each in strike.landed:
            if each.kind.tree != NO_TREE or each.kind.tier <= 1:
                give(fight, user, each.kind, _cause(each.cause.duration, SHARED + name), each.count)
        if strike.is_lethal():
            wound(fight, user, strike.failure)
        if not any(mark.rule.key == self.key and mark.text == name for mark in user.marks):
            bond = Mark(self, user.index, TURN_START, BOND)
            bond.rounds = 1
            bond.text = name
            user.marks.append(bond)

    def _ease(self, fight: Fight, user: Combatant, bond: Mark) -> None:
        """The user has nothing worse than its targets still have."""
        theirs = [
            held
            for who in fight.combatants
            for held in who.health.conditions
            if held.cause.power == bond.text
        ]
        conditions: list[Condition] = []
        for held in user.health.conditions:
            kind = held.kind
            left = depth(theirs, kind) if kind.stacks else _tier_in(theirs, kind)
            if held.cause.power != SHARED + bond.text or left >= (held.count if kind.stacks else kind.tier):
                conditions.append(held)
            elif kind.stacks or left == 0:
                fight.tell("loses", user, kind.name, held.count - left)
                conditions += [Condition(kind, held.cause, left)] if left else []
            else:
                fight.tell("eases", user, in_tree(kind.tree, left).name)
                conditions.append(Condition(in_tree(kind.tree, left), held.cause))
        if conditions != user.health.conditions:
            commit(fight, user, conditions)

    def mark_ticks(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        mark.rounds = 1
        if mark.first == ECHO:
            self._fade_echo(fight, holder, mark)
        else:
            self._ease(fight, holder, mark)

    def mark_witness(self, holder: Combatant, mark: Mark, deed: Deed) -> None:
        if mark.first == BOND:
            self._ease(deed.fight, holder, mark)
        elif mark.first == ECHO:
            self._fade_echo(deed.fight, holder, mark)

    # Maneuvers, illusions and counters, whose work shows only in how people are afterwards

    def used(self, deed: Deed) -> None:
        name = "" if deed.form is None else deed.form.effect.name
        user = deed.actor
        for foe in deed.fight.foes(user) if name in ("Exert", "Illusion") else []:
            watch = Mark(self, user.index, TURN_END, WATCH)
            watch.numbers = [held.kind.index for held in foe.health.conditions for _ in range(held.count)]
            foe.marks.append(watch)
        for ally in deed.fight.friends(user) if name == "Nullify" else []:
            change = ally.mark_of(TRANSFORM)
            if change is not None:
                watch = Mark(self, user.index, TURN_END, WATCH)
                watch.text = "\n".join([change.text] + (change.traits or []))
                ally.marks.append(watch)

    def finished(self, deed: Deed) -> None:
        user = deed.actor
        for who, watch in left_by(deed.fight, user):
            if who is None or watch.rule.key != self.key or watch.first != WATCH:
                continue
            who.marks.remove(watch)
            if watch.numbers is not None:
                for held in who.health.conditions.copy():
                    more = held.count - watch.numbers.count(held.kind.index)
                    if more > 0 and user.present():
                        self._echo(deed.fight, user, who, held, more)
            elif who.mark_of(TRANSFORM) is None:
                lines = watch.text.split("\n")
                self._liken(deed.fight, user, lines[0], lines[1:])

    def _echo(self, fight: Fight, user: Combatant, foe: Combatant, held: Condition, count: int) -> None:
        echo = Mark(self, user.index, TURN_START, ECHO)
        echo.rounds = 1
        echo.numbers = [foe.index, held.kind.index]
        echo.text = f"{SHARED}{foe.index} {held.kind.index}"
        user.marks.append(echo)
        cause = Cause(self.key if not held.cause.by_attack else FROM_ATTACK, NOBODY, held.cause.duration)
        cause.forced = True
        cause.power = echo.text
        fight.tell("shares pain", user, target=foe)
        give(fight, user, held.kind, cause, count)

    def _fade_echo(self, fight: Fight, user: Combatant, echo: Mark) -> None:
        assert echo.numbers is not None
        foe = fight.combatants[echo.numbers[0]]
        if not foe.present() or not foe.health.status.has(KINDS[echo.numbers[1]]):
            end(fight, user, echo)
            lift(fight, user, [held for held in user.health.conditions if held.cause.power == echo.text])

    # Transforming

    def lasts(self, deed: Deed, holder: Combatant, mark: Mark) -> None:
        user = deed.actor
        if mark.rule.key == TRANSFORM and holder.side == 1 - user.side and not _likenesses(user, mark):
            self._liken(deed.fight, user, mark.text, mark.traits)

    def _liken(self, fight: Fight, user: Combatant, change: str, traits: list[str] | None) -> None:
        likeness = Mark(self, user.index, SCENE_END, LIKENESS)
        likeness.text = change
        likeness.traits = traits
        fight.tell("transformed", user, change)
        put(fight, user, likeness)

    def stopped(self, fight: Fight, mark: Mark, ended: bool) -> None:
        user = fight.combatants[mark.source]
        if not any(each.rule.key == TRANSFORM and each.text == mark.text for _, each in left_by(fight, user)):
            for likeness in _likenesses(user, mark):
                fight.tell("reverts", user, mark.text)
                end(fight, user, likeness)

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"sharing a transformation: {mark.text}" if mark.first == LIKENESS else ""

    # Curing

    def _take_before(self, user: Combatant, patient: Combatant) -> list[int]:
        for mark in patient.marks:
            if mark.rule.key == self.key and mark.first == BEFORE and mark.source == user.index:
                patient.marks.remove(mark)
                return mark.numbers or []
        return []

    def before_roll(self, roll: Roll) -> None:
        for patient in [] if self.hostile or roll.option is None else roll.option.affected():
            self._take_before(roll.roller, patient)
            mark = Mark(self, roll.roller.index, TURN_END, BEFORE)
            mark.numbers = [
                number
                for held in _curable(patient)
                for number in (held.kind.index, held.count, held.cause.duration)
            ]
            patient.marks.append(mark)

    def affected(self, deed: Deed, target: Combatant, success: bool) -> None:
        if self.hostile:
            return
        numbers = self._take_before(deed.actor, target)
        before = [
            Condition(KINDS[numbers[at]], _cause(numbers[at + 2]), numbers[at + 1])
            for at in range(0, len(numbers), 3)
        ]
        after = _curable(target)
        seen: list[Kind] = []
        for held in before if success else []:
            kind = held.kind
            if kind in seen or (not kind.stacks and kind.tier < _tier_in(before, kind)):
                continue
            seen.append(kind)
            cured = (
                depth(before, kind) - depth(after, kind) if kind.stacks else kind.tier - _tier_in(after, kind)
            )
            if cured > 0 and kind.tree == NO_TREE:
                give(deed.fight, deed.actor, kind, held.cause, cured)
            elif cured > 0:
                give(deed.fight, deed.actor, in_tree(kind.tree, cured), held.cause)

    def drawback(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        user = choice.actor
        if self.hostile and option.attack is None:
            if any(target.side == 1 - user.side for target in option.affected()):
                prospect.hinders(user, 2.0)
            return
        for target in option.affected():
            if option.attack is None:
                prospect.imposes(user, BRUISED, FOR_THE_SCENE, 0.3 if target.health.down else 1.0)
                continue
            strike = strike_for(choice.fight, user, option, target, user.spot)
            odds = attack_odds(strike)
            prospect.imposes(user, BRUISED, FOR_THE_SCENE, odds.wear + odds.tags)
            for at, chance in enumerate(odds.tiers()):
                for kind in kinds_left(strike, at + 1):
                    prospect.imposes(user, kind, FOR_THE_SCENE, chance)
