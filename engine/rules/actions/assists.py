"""Defend and Aid."""

from typing import ClassVar, Final, final

from engine.combat.conditions import BRUISED, TAGGED
from engine.combat.decisions import MOVE, STANDARD, Option, Roll
from engine.combat.hooks import Rule
from engine.combat.modes import CONTACT, FULL_MOVEMENT, NO_NEEDS
from engine.combat.state import NEXT_TURN_END, TURN_START, UNDECIDED, Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.combat.targeting import can_target
from engine.combat.turn import Turn
from engine.core.checks import OTHER_CHECK, UNLIMITED, Check
from engine.core.traits import ACCURACY, DEFENSE, FORCE, PROWESS, RESISTANCE
from engine.rules.actions.footing import Footing

AIDED: Final = {ACCURACY: "Accuracy", FORCE: "Force", PROWESS: "Prowess"}


def within_reach(actor: Combatant, other: Combatant) -> bool:
    return other is actor or actor.spot.distance(other.spot) <= actor.health.close_reach


@final
class Defend(Rule):
    """Its marks hold the DC to hit the holder, then the holder's lowest Resistance result; one is unused."""

    id: ClassVar[str] = "action.defend"
    name: ClassVar[str] = "Defend"
    summary: ClassVar[str] = (
        "A high roll becomes the DC to hit; a low one, the least that Resistance can roll."
    )
    universal: ClassVar[bool] = True

    def offer(self, turn: Turn, options: list[Option]) -> None:
        if turn.standards > 0:
            for ward in turn.fight.friends(turn.actor):
                option = self.option(turn, ward)
                if option is not None:
                    options.append(option)

    def option(self, turn: Turn, ward: Combatant) -> Option | None:
        if not turn.can(STANDARD, NO_NEEDS) or not self._can_guard(turn.actor, ward):
            return None
        option = Option(self, "defend", None if ward is turn.actor else ward)
        option.action = STANDARD
        return option

    def _can_guard(self, actor: Combatant, ward: Combatant) -> bool:
        status = actor.health.status
        if status.stunned or status.debilitated or not ward.present() or ward.index == actor.forbidden():
            return False
        return within_reach(actor, ward) and ward.mark_of(self.key, actor.index) is None

    def perform(self, turn: Turn, option: Option) -> None:
        for other in turn.fight.friends(turn.actor):
            kept_up = other.mark_of(self.key, turn.actor.index)
            if kept_up is not None:
                other.marks.remove(kept_up)
        self.guard(turn.fight, turn.actor, turn.actor if option.target is None else option.target)

    def guard(self, fight: Fight, actor: Combatant, ward: Combatant) -> None:
        defense = actor.health.defense + _shifted(actor, True)
        resistance = actor.health.resistance + _shifted(actor, False)
        if ward is not actor:
            pl = actor.character.pl
            defense = min(defense, max(pl, ward.character.stats[DEFENSE])) + _given_up(ward, True)
            resistance = min(resistance, max(pl, ward.character.stats[RESISTANCE])) + _given_up(ward, False)
            defense -= actor.health.status.defense_penalty(CONTACT.to_defend)
        usual = 11 + ward.health.defense + _shifted(ward, True)
        check = Check(OTHER_CHECK, defense, usual + 1, actor.rank)
        check.by_points = True
        if ward is actor and self.key in actor.kit.mastered:
            check.add_circumstance(2)
        roll = Roll("defend", fight, actor, check)
        roll.on_another = ward is not actor
        roll.make()
        ward.faltered = False
        if check.succeeds(roll.natural):
            ward.marks.append(Mark(self, actor.index, TURN_START, roll.total(), -UNLIMITED))
            fight.tell("guards", actor, "defense", roll.total(), ward)
        else:
            lowest = roll.total() - defense + resistance
            ward.marks.append(Mark(self, actor.index, TURN_START, -UNLIMITED, lowest))
            fight.tell("guards", actor, "resistance", lowest, ward)

    def marked_target(self, mark: Mark, strike: Strike) -> None:
        # An ally's guard is none the worse for the holder being off balance.
        spared = 0 if mark.source == strike.target.index else strike.exposure
        strike.guard = max(strike.guard, mark.first + spared)
        strike.lowest_resistance = max(strike.lowest_resistance, mark.second)
        strike.shielded = True

    def mark_ends(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        """A guard that nothing got through is kept up as a free action (L852)."""
        actor = fight.combatants[mark.source]
        if (
            fight.winner == UNDECIDED
            and not holder.faltered
            and actor.present()
            and self._can_guard(actor, holder)
        ):
            self.guard(fight, actor, holder)

    def label(self, option: Option) -> str:
        return "Defend" if option.target is None else f"Defend {option.target.name}"

    def mark_label(self, mark: Mark, source: str) -> str:
        if mark.first > -UNLIMITED:
            return f"Guarded: DC {mark.first} to hit, less any condition penalty"
        return f"Guarded: Resistance rolls at least {mark.second}"


def _shifted(who: Combatant, defense: bool) -> int:
    """What its charges and stance trades add to its Defense, or else its Resistance."""
    return sum(
        [mark.first if defense else mark.second for mark in who.marks if isinstance(mark.rule, Footing)]
    )


def _given_up(ward: Combatant, defense: bool) -> int:
    """The penalties that the ward took on purpose, which whoever defends it inherits (L856)."""
    total = min(0, _shifted(ward, defense))
    for held in ward.health.conditions:
        if held.kind is (TAGGED if defense else BRUISED) and held.cause.origin.startswith("stance."):
            total -= held.count
    return total


def aid_bonus(degrees: int) -> int:
    return 5 if degrees >= 3 else 2


@final
class Aid(Rule):
    """Its marks hold the trait that is aided, then the degrees of success gathered for it."""

    id: ClassVar[str] = "action.aid"
    name: ClassVar[str] = "Aid"
    summary: ClassVar[str] = "Give an ally +2 on its next action, or +5 with three degrees of success."
    universal: ClassVar[bool] = True

    def offer(self, turn: Turn, options: list[Option]) -> None:
        actor = turn.actor
        if turn.standards + turn.moves == 0 or turn.peaceful or actor.health.status.debilitated:
            return
        in_the_fight = turn.standards > 0 and self._can_attack(turn)
        for ally in turn.fight.friends(turn.chooser):
            if ally.standing() and turn.may_target(ally):
                if in_the_fight:
                    options.append(self._option(ally, ACCURACY, STANDARD))
                    options.append(self._option(ally, FORCE, STANDARD))
                if turn.can(MOVE, FULL_MOVEMENT) and within_reach(actor, ally):
                    options.append(self._option(ally, PROWESS, MOVE))

    def _can_attack(self, turn: Turn) -> bool:
        actor = turn.actor
        for attack in actor.health.status.attacks:
            for foe in turn.foes():
                if foe.standing() and turn.may_target(foe) and attack.ready(actor):
                    if can_target(turn.fight, actor, attack, actor.spot, foe):
                        return True
        return False

    def _option(self, ally: Combatant, trait: int, action: int) -> Option:
        option = Option(self, "aid", ally, trait)
        option.action = action
        return option

    def check(self, actor: Combatant, ally: Combatant, trait: int) -> Check:
        check = self._plain_check(actor, ally, trait)
        if self.key in actor.kit.mastered:
            check.add_circumstance(5)
        return check

    def _plain_check(self, actor: Combatant, ally: Combatant, trait: int) -> Check:
        if trait == PROWESS:
            return actor.skill_check(PROWESS, FULL_MOVEMENT, 6 + ally.skill(PROWESS), ally.rank)
        status = actor.health.status
        if trait == FORCE:
            force = actor.health.force - status.force_penalty
            return Check(OTHER_CHECK, force, 6 + ally.health.force, actor.rank, ally.rank)
        needs = status.attacks[0].delivery.to_attack
        accuracy = actor.health.accuracy - status.penalty(needs, actor.character.stat_natures[ACCURACY])
        check = Check(OTHER_CHECK, accuracy, 6 + ally.health.accuracy, actor.rank, ally.rank)
        check.doomed = status.impotent
        return check

    def gathered(self, ally: Combatant, trait: int) -> Mark | None:
        for mark in ally.marks:
            if mark.first == trait and mark.rule.key == self.key:
                return mark
        return None

    def perform(self, turn: Turn, option: Option) -> None:
        ally = option.affected()[0]
        roll = Roll("aid", turn.fight, turn.actor, self.check(turn.actor, ally, option.amount))
        roll.check.best = 3
        roll.on_another = True
        degrees = roll.make()
        if degrees > 0:
            earlier = self.gathered(ally, option.amount)
            if earlier is not None:
                degrees += earlier.second
                ally.marks.remove(earlier)
            ally.marks.append(Mark(self, turn.actor.index, NEXT_TURN_END, option.amount, degrees))
            turn.fight.tell("aided", ally, AIDED[option.amount], aid_bonus(degrees))

    def marked_attacker(self, mark: Mark, strike: Strike) -> None:
        if mark.first == ACCURACY:
            strike.accuracy_circumstance += aid_bonus(mark.second)
        elif mark.first == FORCE:
            strike.force_circumstance += aid_bonus(mark.second)

    def declare(self, strikes: list[Strike]) -> None:
        attacker = strikes[0].attacker
        if attacker.marks:
            attacker.marks = [
                mark for mark in attacker.marks if mark.first == PROWESS or mark.rule.key != self.key
            ]

    def before_roll(self, roll: Roll) -> None:
        if roll.option is not None and roll.roller.marks:
            mark = self.gathered(roll.roller, PROWESS)
            if mark is not None:
                roll.check.add_circumstance(aid_bonus(mark.second))
                roll.roller.marks.remove(mark)

    def swing(self, fight: Fight, owner: Combatant) -> int:
        return 5 if any(ally is not owner and ally.standing() for ally in fight.friends(owner)) else 0

    def label(self, option: Option) -> str:
        return f"Aid {option.affected()[0].name}'s {AIDED[option.amount]}"

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"Aided: +{aid_bonus(mark.second)} {AIDED[mark.first]}"
