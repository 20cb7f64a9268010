"""Prices what a rule says that its options will do, so that a new rule needs no code here."""

from typing import Final, final

from ai.valuation.danger import Danger
from ai.valuation.harm import best_strike, expected_harm, harm_once_hit
from ai.valuation.outlook import Outlook
from ai.valuation.ranking import Ranking, point_price
from ai.valuation.worth import WEIGHTS, profile, worth
from engine.combat.character import Character, stance_bit
from engine.combat.conditions import SCENE, Kind
from engine.combat.decisions import FREE, Choice, Option
from engine.combat.field import Spot
from engine.combat.health import Health
from engine.combat.movement import nearest
from engine.combat.prospect import FOR_THE_SCENE, Prospect
from engine.combat.recovery import price
from engine.combat.state import HEROES, NEUTRAL, Combatant
from engine.combat.strike import Strike

HORIZON: Final = 4.0  # rounds: about as long as anyone has left in an even fight
PER_TURN: Final = 0.11  # of a combatant's worth, for what it does in one turn
BYSTANDER: Final = 40.0  # what keeping one safe is worth to a hero
TRIFLE: Final = 0.005  # of the actor's worth: less than this is not worth doing


def _share(rounds: float) -> float:
    return min(1.0, rounds / HORIZON)


@final
class Forecast(Prospect):
    def __init__(self, choice: Choice, option: Option) -> None:
        self.fight = choice.fight
        self.side = choice.chooser.side
        self.harm = 0.0
        self.safety = 0.0
        if option.seer is not None:
            option.seer.foresee(choice, option, self)

    def _loses(self, who: Combatant, amount: float) -> None:
        if who.side == self.side:
            self.safety -= amount
        elif who.side != NEUTRAL:
            self.harm += amount
        elif self.side == HEROES and "object" not in who.character.tags:
            self.safety -= amount / worth(who) * BYSTANDER

    def strikes(self, strike: Strike, times: float) -> None:
        hit = strike.degrees > 0
        harm = harm_once_hit(strike, strike.degrees, strike.critical) if hit else expected_harm(strike)
        self._loses(strike.target, harm * times)

    def imposes(self, who: Combatant, kind: Kind, rounds: float, times: float) -> None:
        own = profile(who.character)
        keeps = own.keeps[kind.index] if rounds >= FOR_THE_SCENE else own.effect[kind.index]
        if times < 0.0:
            self._loses(who, (worth(who) / keeps - worth(who)) * _share(rounds) * times)
        elif kind.stacks or not (who.health.status.has(kind) or who.health.status.tier_of(kind) > kind.tier):
            self._loses(who, worth(who) * (1.0 - keeps) * _share(rounds) * times)

    def heals(self, who: Combatant, points: float) -> None:
        keeps = profile(who.character).keeps
        restored = worth(who)
        for tier in range(5):
            for held in who.health.conditions:
                if held.kind.tier == tier and held.cause.by_attack and held.cause.duration <= SCENE:
                    owed = price(held) * held.count - held.progress
                    paid = max(0.0, min(1.0, points / owed))
                    # Only the last of the points gets someone up, and it is to the tier below.
                    eased = keeps[held.kind.index - 1] if tier >= 2 else 1.0
                    gain = (eased / keeps[held.kind.index] - 1.0) * held.count
                    restored *= 1.0 + gain * (paid if tier < 3 else paid * paid)
                    points -= owed
        self._loses(who, (worth(who) - restored) * WEIGHTS.hold)

    def shifts(self, who: Combatant, stat: int, points: float, rounds: float) -> None:
        rates = [WEIGHTS.offense, WEIGHTS.defense, WEIGHTS.offense, WEIGHTS.resistance, WEIGHTS.tenacity]
        self._loses(who, -worth(who) * rates[stat] * points * _share(rounds))

    def hinders(self, who: Combatant, turns: float) -> None:
        self._loses(who, worth(who) * PER_TURN * max(-HORIZON, min(HORIZON, turns)))

    def shields(self, who: Combatant, rounds: float) -> None:
        danger = Danger(self.fight, who)
        share = 1.0 if danger.friends == 1 else WEIGHTS.caution
        self._loses(who, -danger.here * min(HORIZON, rounds) * share)

    def removes(self, who: Combatant, times: float) -> None:
        self._loses(who, worth(who) * times)

    def pays(self, who: Combatant, points: float) -> None:
        self._loses(who, -points * point_price(self.fight, who))

    def becomes(self, who: Combatant, character: Character, rounds: float, times: float) -> None:
        """By trying the build on, and seeing what a round of fighting would then come to."""
        before = self._exchange(who)
        was, health, kit = who.character, who.health, who.kit
        who.character = character
        who.health = Health(character, health.conditions)
        who.health.memo = health.memo
        who.kit = who.kit_with(stance_bit(who.stance))
        after = self._exchange(who)
        who.character, who.health, who.kit = was, health, kit
        self._loses(who, (before - after) * min(HORIZON, rounds) * times)

    def _exchange(self, who: Combatant) -> float:
        foe = nearest(who, self.fight.foes(who))
        strike = None if foe is None else best_strike(self.fight, who, foe)
        if foe is None or strike is None:
            return 0.0
        out_of_reach = not who.kit.flies and foe.spot.z > who.health.longest_reach(strike.attack.ranged)
        return (0.0 if out_of_reach else expected_harm(strike)) - Danger(self.fight, who).here

    def reinforces(self, who: Combatant, character: Character, rounds: float) -> None:
        self._loses(who, -profile(character).fresh * _share(rounds) * WEIGHTS.hold)

    def moves(self, who: Combatant, spot: Spot, times: float) -> None:
        """It takes turns to get back into the fight, and is that much safer meanwhile."""
        foe = nearest(who, self.fight.foes(who))
        if foe is not None:
            self.hinders(who, (_turns_away(who, spot, foe) - _turns_away(who, who.spot, foe)) * times)
            self._loses(who, -Danger(self.fight, who).gain_at(spot) * times)


def _turns_away(who: Combatant, spot: Spot, foe: Combatant) -> float:
    short = spot.distance(foe.spot) - who.health.reach(who.health.status.shoots)
    strides = max(0.0, short) / max(1.0, who.health.speed)
    return min(HORIZON, strides * 0.15 if strides <= 2.0 else strides / 2 - 0.7)


def rank_plans(outlook: Outlook) -> None:
    """Every action that says what it will do."""
    turn = outlook.turn
    ranking = outlook.ranking
    options: list[Option] = []
    for rule in turn.rules() if ranking.thorough else turn.actor.kit.plans:
        if not ranking.thorough or rule in outlook.known.foreseen:
            rule.offer(turn, options)
    for option in options:
        if not turn.allows(option):
            continue
        seen = Forecast(turn, option)
        cost = ranking.price(option)
        if seen.harm + (seen.safety - cost) * ranking.exchange() < TRIFLE * worth(turn.actor):
            if ranking.thorough:
                ranking.add(option, seen.harm, seen.safety, 0.0, cost)
        elif option.action == FREE:
            # It leaves room for whatever was best so far.
            ranking.add(option, seen.harm, seen.safety, outlook.best_paid, cost)
        else:
            later = outlook.best_attack if outlook.attack_follows(option) else 0.0
            ranking.add(option, seen.harm, seen.safety, later, cost)


def rank_answers(choice: Choice, ranking: Ranking) -> None:
    """Any other question: each answer against the first. An action spent on it is one lost later."""
    options = choice.options()
    usual = Forecast(choice, options[0])
    for option in options[1:]:
        if option.seer is not None and (ranking.thorough or option.seer.suits(choice.actor.character)):
            seen = Forecast(choice, option)
            cost = ranking.price(option) + _action_price(choice, option) / ranking.exchange()
            ranking.add(option, seen.harm - usual.harm, seen.safety - usual.safety, 0.0, cost)


def _action_price(choice: Choice, option: Option) -> float:
    if option.action == FREE:
        return 0.0
    foe = nearest(choice.actor, choice.fight.foes(choice.chooser))
    strike = None if foe is None else best_strike(choice.fight, choice.actor, foe)
    attack = 0.0 if strike is None else expected_harm(strike)
    return attack * [0.0, 0.15, 1.0, 1.15][option.action]
