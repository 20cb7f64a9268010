"""What anyone can do with the significant objects in a fight."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.conditions import NOBODY
from engine.combat.decisions import STANDARD, Choice, Option
from engine.combat.forms import Attack
from engine.combat.hooks import Rule
from engine.combat.modes import NO_NEEDS
from engine.combat.odds import attack_odds
from engine.combat.prospect import Prospect
from engine.combat.state import NEUTRAL, Combatant, Fight
from engine.combat.strike import Strike
from engine.combat.turn import Turn
from engine.rules.actions.attacks import roll_call
from engine.rules.gear.bodies import OWN_WEAPON, Possession, attacks_named, fire, shot, title_deed
from engine.rules.gear.smashing import SMASHING
from engine.rules.modifiers.aiming import add_new
from engine.rules.objects.things import FIXTURE, intact

FIRED: Final = "weapons fired"  # a note on an object, for this round


def _blast(fight: Fight, body: Combatant, attack: Attack, foe: Combatant) -> list[Combatant]:
    rule = title_deed(body).rule
    return rule.blast(fight, body, attack, foe) if isinstance(rule, Possession) else []


@final
class Gunnery(Rule):
    """Spending an action on an object's attack. The amount of its options is the object."""

    def offer_from(
        self, turn: Turn, body: Combatant, name: str, foes: list[Combatant], options: list[Option]
    ) -> None:
        if turn.only is not None or not turn.can(STANDARD, NO_NEEDS):
            return
        for attack in attacks_named(body, name):
            for foe in foes:
                if foe.standing() and turn.may_target(foe):
                    option = Option(self, "fire", foe, body.index)
                    option.action = STANDARD
                    option.text = attack.name
                    option.tag = f"{body.index} {attack.name}"
                    option.manner = body.name
                    if self._strike(turn, option) is not None:
                        options.append(option)
                        caught = _blast(turn.fight, body, attack, foe)
                        if len(caught) > 1:
                            spread = option.spread(caught)
                            spread.manner = body.name
                            add_new(options, spread)

    def _strike(self, choice: Choice, option: Option) -> Strike | None:
        body = choice.fight.combatants[option.amount]
        foe = option.target
        assert foe is not None
        attacks: list[Attack] = [
            each for each in attacks_named(body, option.text) if each.name == option.text
        ]
        # An installation's weapons are all over it.
        origin = foe.spot if body.out == FIXTURE else body.spot
        return shot(choice.fight, body, attacks[0], foe, origin) if attacks else None

    def perform(self, turn: Turn, option: Option) -> None:
        strike = self._strike(turn, option)
        if strike is not None:
            body = strike.attacker
            body.notes[FIRED] = body.notes.get(FIRED, 0) + 1
            fire(turn.fight, body, strike.attack, strike.target, strike.origin, turn.chooser, option.targets)

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        strike = self._strike(choice, option)
        if strike is not None:
            for who in option.affected():
                prospect.strikes(strike if who is strike.target else strike.against(who), 1.0)

    def label(self, option: Option) -> str:
        weapon = option.text.removeprefix(f"{OWN_WEAPON} ")
        return f"Have {option.manner} attack {roll_call(option.affected())} with {weapon}"

    def note(self, choice: Choice, option: Option) -> str:
        strike = self._strike(choice, option)
        if strike is None:
            return ""
        odds = attack_odds(strike)
        return f"hit {odds.hit:.0%}, {strike.ladders[0][0].name} or worse {odds.any_tier():.0%}"


GUNNERY: Final = Gunnery()


@final
class GearActions(Rule):
    id: ClassVar[str] = "scenery.gear"
    name: ClassVar[str] = "Significant Objects"
    summary: ClassVar[str] = "Devices, vehicles and installations share their owner's PL and rank."
    universal: ClassVar[bool] = True
    core: ClassVar[bool] = True
    scenic: ClassVar[bool] = True

    def offer(self, turn: Turn, options: list[Option]) -> None:
        found = False
        for body in turn.fight.sides[NEUTRAL]:
            for mark in body.marks:
                rule = mark.rule
                if isinstance(rule, Possession) and not turn.peaceful:
                    found = True
                    rule.offer_uses(turn, body, mark, options)
                    if mark.source == turn.actor.index and mark.second == NOBODY:
                        if body.present() and intact(body) and not body.health.status.stunned:
                            GUNNERY.offer_from(turn, body, OWN_WEAPON, turn.foes(), options)
        if found and turn.standards > 0:
            SMASHING.offer(turn, options)

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        """Each of its options has a rule of its own to say."""

    def suits(self, character: Character) -> bool:
        return False
