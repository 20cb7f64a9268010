"""What anyone can do with the significant objects in a fight."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.conditions import NOBODY
from engine.combat.decisions import STANDARD, Choice, Option
from engine.combat.field import Spot
from engine.combat.forms import Attack
from engine.combat.hooks import Rule
from engine.combat.kit import among
from engine.combat.modes import NO_NEEDS
from engine.combat.odds import attack_odds
from engine.combat.prospect import Prospect
from engine.combat.state import NEUTRAL, Combatant, Fight
from engine.combat.strike import Strike, strike_for
from engine.combat.turn import Turn
from engine.rules.actions.attacks import attack_option, roll_call
from engine.rules.gear.bodies import OWN_WEAPON, Possession, attacks_named, fire, shot, title_deed
from engine.rules.gear.smashing import SMASHING
from engine.rules.modifiers.aiming import add_new
from engine.rules.modifiers.splitting import Dividing, groups_of, shared
from engine.rules.objects.things import FIXTURE, intact

FIRED: Final = "weapons fired"  # a note on an object, for this round


def _blast(fight: Fight, body: Combatant, attack: Attack, foe: Combatant) -> list[Combatant]:
    rule = title_deed(body).rule
    return rule.blast(fight, body, attack, foe) if isinstance(rule, Possession) else []


def _origin(body: Combatant, foe: Combatant) -> Spot:
    """An installation's weapons are all over it."""
    return foe.spot if body.out == FIXTURE else body.spot


@final
class Gunnery(Rule):
    """Spending an action on an object's attack. An option's amount is the object, and its plan any split."""

    def offer_from(
        self, turn: Turn, body: Combatant, name: str, foes: list[Combatant], options: list[Option]
    ) -> None:
        if turn.only is not None or not turn.can(STANDARD, NO_NEEDS):
            return
        for attack in attacks_named(body, name):
            singles: dict[int, Option] = {}
            for foe in foes:
                if foe.standing() and turn.may_target(foe):
                    option = Option(self, "fire", foe, body.index)
                    option.action = STANDARD
                    option.text = attack.name
                    option.tag = f"{body.index} {attack.name}"
                    option.manner = body.name
                    if self._strike(turn, option) is not None:
                        options.append(option)
                        singles[foe.index] = option
                        caught = _blast(turn.fight, body, attack, foe)
                        if len(caught) > 1:
                            spread = option.spread(caught)
                            spread.manner = body.name
                            add_new(options, spread)
            reached = [foe for foe in foes if foe.index in singles]
            for rule in among(attack.rules, Dividing):
                for group in groups_of(reached, body.spot, rule.most(turn.fight)):
                    for share in rule.shares(attack_option(None, "attack", attack, group[0]), group):
                        split = singles[group[0].index].spread(group)
                        split.manner = body.name
                        split.tag += f" {share.manner}"
                        split.plan = share
                        add_new(options, split)

    def _strike(self, choice: Choice, option: Option) -> Strike | None:
        body = choice.fight.combatants[option.amount]
        foe = option.target
        assert foe is not None
        attacks: list[Attack] = [
            each for each in attacks_named(body, option.text) if each.name == option.text
        ]
        return shot(choice.fight, body, attacks[0], foe, _origin(body, foe)) if attacks else None

    def perform(self, turn: Turn, option: Option) -> None:
        strike = self._strike(turn, option)
        if strike is not None:
            body = strike.attacker
            body.notes[FIRED] = body.notes.get(FIRED, 0) + 1
            share = option.plan
            if not isinstance(share, Option):
                fire(
                    turn.fight,
                    body,
                    strike.attack,
                    strike.target,
                    strike.origin,
                    turn.chooser,
                    option.targets,
                )
            elif body.out != FIXTURE:
                fire(turn.fight, body, strike.attack, strike.target, strike.origin, turn.chooser, None, share)
            else:
                for foe in share.affected():
                    part = shared(share, [foe], share.manner, share.handicap, share.ease)
                    fire(turn.fight, body, strike.attack, foe, foe.spot, turn.chooser, None, part)

    def _strikes(self, choice: Choice, option: Option) -> list[Strike]:
        strike = self._strike(choice, option)
        share = option.plan
        if strike is None:
            return []
        if isinstance(share, Option):
            body = strike.attacker
            return [
                strike_for(choice.fight, body, share, foe, _origin(body, foe)) for foe in share.affected()
            ]
        return [strike] + [strike.against(who) for who in option.affected() if who is not strike.target]

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        for strike in self._strikes(choice, option):
            prospect.strikes(strike, 1.0)

    def label(self, option: Option) -> str:
        weapon = option.text.removeprefix(f"{OWN_WEAPON} ")
        how = f", {option.plan.manner}" if isinstance(option.plan, Option) else ""
        return f"Have {option.manner} attack {roll_call(option.affected())} with {weapon}{how}"

    def note(self, choice: Choice, option: Option) -> str:
        strikes = self._strikes(choice, option)
        if not strikes:
            return ""
        odds = attack_odds(strikes[0])
        return f"hit {odds.hit:.0%}, {strikes[0].ladders[0][0].name} or worse {odds.any_tier():.0%}"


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
