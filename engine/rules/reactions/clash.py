"""Clashes: meeting an attack with an attack, Force against Force (L828-844)."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.decisions import FREE, FULL_ACTION, MOVE, STANDARD, Choice, Option, plain
from engine.combat.deeds import Deed
from engine.combat.forms import Attack, Form
from engine.combat.hooks import Rule
from engine.combat.marks import ACTION_NAMES
from engine.combat.modes import NO_NEEDS
from engine.combat.movement import move
from engine.combat.prospect import Prospect
from engine.combat.state import ROUND_END, Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.combat.turn import Turn
from engine.core.checks import CRITICAL_BONUS
from engine.core.traits import ACCURACY, FORCE
from engine.rules.actions.attacks import origin_of
from engine.rules.modifiers.areas import Area
from engine.rules.reactions.borrowing import Loosed, borrow, modifiers, notation, victims
from engine.rules.reactions.parry import incoming
from engine.rules.reactions.rolls import TraitRoll, trait_check

DECISIVE: Final = 5
LAST_ROLL: Final = 5
NO_EFFORT: Final = -1
EFFORT_PENALTIES: Final = [10, 5, 2, 0]  # by the action spent
GIVEN_UP: Final = -10  # the total of whoever spends none
TIED_DOWN: Final = 0.4  # turns that a challenger can expect to spend holding it
IGNORE: Final = plain("ignore", "Ignore the Clash, and let the attack go on")
FIGHT_IT: Final = plain("clash", "Go through with the Clash")
# The places in a mark's numbers.
RIVAL: Final = 0
EFFORT: Final = 1
POWER_FORCE: Final = 2  # what its own power adds to its Force
BASE_ACCURACY: Final = 3
BASE_FORCE: Final = 4
ROLLS: Final = 5  # made so far. Only the challenger's mark counts them


def _numbers(mark: Mark) -> list[int]:
    assert mark.numbers is not None
    return mark.numbers


def made_to_clash(form: Form) -> bool:
    """An attack that is built for Force, or for countering."""
    return isinstance(form, Attack) and (form.force >= DECISIVE or form.ranks("extra.reflect") > 0)


def _combined(attack: Attack, counter: Attack, striker: Combatant) -> str:
    """The attack with the counter's extras, and without Selective. Stat trades are in the stats already."""
    rules = modifiers(attack)
    for extra in modifiers(counter):
        if not extra.key.startswith("flaw.") and extra.key not in ("extra.accurate", "extra.potent"):
            rivals = [
                rule
                for rule in rules
                if rule.key == extra.key or (isinstance(rule, Area) and isinstance(extra, Area))
            ]
            if all(rule.ranks < extra.ranks for rule in rivals):
                more = [rule for rule in rules if rule not in rivals] + [extra]
                # An Additional tree that the attack has already would not build.
                if not extra.details or borrow(striker, "Clash", notation(attack, more)) is not None:
                    rules = more
    return notation(attack, [rule for rule in rules if rule.key != "extra.selective"])


@final
class Clash(Rule):
    """Each party has a mark, with the bonuses to Accuracy and to Force so far, and the attack as its text."""

    id: ClassVar[str] = "option.counter-clashes"
    name: ClassVar[str] = "Clashes"
    summary: ClassVar[str] = (
        "Counter an attack with Force against Force. Whoever loses takes both attacks in one."
    )
    ruling: ClassVar[str] = (
        "You must be a target, or have a target or the attacker in range. A margin of 5 decides it, as does "
        "any margin on the fifth roll. An area bursts on the loser. Allies cannot Clash, and nobody is in "
        "two at once. If either party leaves the fight, it comes to nothing."
    )

    def options(self, deed: Deed, owner: Combatant, attack: Attack) -> list[Option]:
        if owner.mark_of(self.key) is not None or deed.actor.mark_of(self.key) is not None:
            return []
        return [attack.option(self, "clash", None, attack.action)]

    def join(self, deed: Deed, challenger: Combatant, option: Option) -> None:
        fight = deed.fight
        attacker = deed.actor
        attack = deed.option.attack
        counter = option.form
        assert attack is not None and isinstance(counter, Attack)
        fight.tell("clashes", challenger, target=attacker)
        stats = _stats(deed, challenger, counter)
        text = _combined(attack, counter, challenger)
        marks = [Mark(self, who.index, ROUND_END) for who in (challenger, attacker)]
        marks[0].numbers = [attacker.index, FULL_ACTION, counter.force] + stats + [1]
        marks[1].numbers = [challenger.index, FULL_ACTION, attack.force] + stats + [0]
        for mark in marks:
            mark.text = text
            mark.rounds = LAST_ROLL
        margin = self._roll_off(fight, challenger, marks[0], attacker, marks[1])
        if margin < 0 and attack.ranks("extra.persistent") and self._brushes_off(deed, margin):
            fight.tell("clash", attacker, "ignored")
            return
        deed.foiled = True
        arrival = origin_of(fight, attacker, deed.option, attacker.spot)
        if arrival is not attacker.spot:
            move(fight, attacker, arrival)
        challenger.marks.append(marks[0])
        attacker.marks.append(marks[1])
        self._settle(fight, challenger, marks[0], attacker, marks[1], margin)

    def _brushes_off(self, deed: Deed, margin: int) -> bool:
        choice = Choice("persist", deed.fight, deed.actor, [FIGHT_IT, IGNORE])
        choice.merits = [1.0 if -margin >= DECISIVE and deed.option.targets is None else 0.0, 0.5]
        return choice.ask() is IGNORE

    def _roll_off(
        self, fight: Fight, challenger: Combatant, own: Mark, rival: Combatant, theirs: Mark
    ) -> int:
        """How far ahead the challenger is. A natural 20 widens a lead, and never makes one."""
        expected = 11 + trait_check(challenger, FORCE, NO_NEEDS, None, 0, 0).modifier
        first, first_critical = _force_total(fight, rival, theirs, challenger, expected)
        second, second_critical = _force_total(fight, challenger, own, rival, first)
        if second == first:
            return 0
        return second - first + second_critical if second > first else second - first - first_critical

    def _settle(
        self, fight: Fight, challenger: Combatant, own: Mark, rival: Combatant, theirs: Mark, margin: int
    ) -> None:
        gap = abs(margin)
        if 0 < gap < DECISIVE and _numbers(own)[ROLLS] < LAST_ROLL:
            for mark in (own, theirs):
                mark.first += gap // 2
                mark.second += (gap + 1) // 2
            fight.tell("clash", challenger, "grows", own.second)
            return
        challenger.marks.remove(own)
        rival.marks.remove(theirs)
        winner, loser = (challenger, rival) if margin >= 0 else (rival, challenger)
        fight.tell("clash", winner, "won" if margin else "tied", target=loser)
        caught = _burst(fight, own, winner, loser, [] if margin else [winner])
        if margin == 0:
            _burst(fight, own, loser, winner, caught)

    def mark_ticks(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        numbers = _numbers(mark)
        rival = fight.combatants[numbers[RIVAL]]
        theirs = rival.mark_of(self.key)
        if numbers[ROLLS] and theirs is not None:
            numbers[ROLLS] += 1
            self._settle(
                fight, holder, mark, rival, theirs, self._roll_off(fight, holder, mark, rival, theirs)
            )

    def mark_shaken(self, fight: Fight, holder: Combatant, mark: Mark, mover: Combatant) -> None:
        if not holder.present():
            for who in (holder, fight.combatants[_numbers(mark)[RIVAL]]):
                who.marks = [each for each in who.marks if each.rule.key != self.key]

    def mark_turn_opens(self, mark: Mark, turn: Turn) -> None:
        """The turn whose action went on the Counter itself asks for nothing more (L838)."""
        numbers = _numbers(mark)
        actor = turn.actor
        if numbers[ROLLS] and (actor.owes_standard or actor.owes_move) and not actor.health.status.stunned:
            return
        options = [
            _effort(action) for action in (FULL_ACTION, STANDARD, MOVE, FREE) if turn.can(action, NO_NEEDS)
        ]
        options.append(_effort(NO_EFFORT))
        option = options[0] if len(options) == 1 else Choice("clash effort", turn.fight, actor, options).ask()
        numbers[EFFORT] = option.amount
        turn.spend(max(FREE, option.amount))

    def marked_target(self, mark: Mark, strike: Strike) -> None:
        strike.defense += mark.first
        strike.resistance += mark.second

    def suits(self, character: Character) -> bool:
        return any(made_to_clash(power.whole) for power in character.powers)

    def _odds(self, deed: Deed, challenger: Combatant, option: Option) -> float:
        """Of winning in the end, leaving ties aside."""
        lead = (
            trait_check(challenger, FORCE, NO_NEEDS, option.form, 0, 0).modifier
            - trait_check(deed.actor, FORCE, NO_NEEDS, deed.form, 0, 0).modifier
        )
        wins = sum([20 - abs(gap) for gap in range(-19, 20) if gap + lead >= DECISIVE])
        losses = sum([20 - abs(gap) for gap in range(-19, 20) if gap + lead <= -DECISIVE])
        return wins / (wins + losses)

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        deed = choice.deed
        counter = option.form
        assert deed is not None and deed.option.attack is not None and isinstance(counter, Attack)
        challenger = choice.actor
        for target in deed.option.affected():
            prospect.strikes(incoming(deed, target), -1.0)
        prospect.hinders(challenger, TIED_DOWN)
        wins = self._odds(deed, challenger, option)
        stats = _stats(deed, challenger, counter)
        for striker, victim, chance in [(challenger, deed.actor, wins), (deed.actor, challenger, 1.0 - wins)]:
            for who in victims(deed.fight, deed.option.attack, striker, victim, []):
                strike = Strike(deed.fight, striker, who, deed.option.attack, who.spot)
                strike.accuracy = stats[0]
                strike.force = stats[1]
                prospect.strikes(strike, chance)

    def label(self, option: Option) -> str:
        assert option.form is not None
        return f"Clash, with {option.form.title()}"

    def note(self, choice: Choice, option: Option) -> str:
        assert choice.deed is not None
        return f"about {self._odds(choice.deed, choice.actor, option):.0%} to turn it back"

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"In a Clash: +{mark.first} Defense, +{mark.second} Resistance"


def _stats(deed: Deed, challenger: Combatant, counter: Attack) -> list[int]:
    """The better Accuracy of the two, and the better Force."""
    assert deed.form is not None
    return [
        max(
            trait_check(challenger, stat, counter.needs, counter, 0, 0).modifier,
            trait_check(deed.actor, stat, deed.form.needs, deed.form, 0, 0).modifier,
        )
        for stat in (ACCURACY, FORCE)
    ]


def _effort(action: int) -> Option:
    text = "None: your total will be -10"
    if action != NO_EFFORT:
        penalty = EFFORT_PENALTIES[action]
        text = f"Hold the Clash with a {ACTION_NAMES[action]} action{f', at -{penalty}' if penalty else ''}"
    option = plain("effort", text)
    option.amount = action
    return option


def _force_total(fight: Fight, who: Combatant, mark: Mark, rival: Combatant, dc: int) -> tuple[int, int]:
    """With the critical bonus, if it has one."""
    numbers = _numbers(mark)
    total, critical = GIVEN_UP, 0
    if numbers[EFFORT] != NO_EFFORT:
        check = trait_check(who, FORCE, NO_NEEDS, None, dc, 0)
        check.modifier += numbers[POWER_FORCE] - EFFORT_PENALTIES[numbers[EFFORT]]
        check.by_points = True
        roll = TraitRoll("clash", fight, who, check, FORCE)
        roll.opponent = rival
        roll.make()
        total, critical = roll.total(), CRITICAL_BONUS if roll.natural == 20 else 0
    fight.tell("clash total", who, amount=total)
    return total, critical


def _burst(
    fight: Fight, mark: Mark, striker: Combatant, victim: Combatant, spared: list[Combatant]
) -> list[Combatant]:
    """Makes the clash attack, and returns everyone that it caught."""
    attack = borrow(striker, "Clash", mark.text) or striker.character.basic_attack()
    assert isinstance(attack, Attack)
    loosed = Loosed(fight, striker, attack, victim)
    loosed.stats = [_numbers(mark)[BASE_ACCURACY] + mark.first, _numbers(mark)[BASE_FORCE] + mark.second]
    loosed.fly(spared)
    return loosed.deed.option.affected()
