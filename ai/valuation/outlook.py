"""The attacks on offer at one decision, which every other option is weighed against."""

from typing import Final, final

from ai.valuation.bystanders import collateral, jeopardy
from ai.valuation.danger import Danger
from ai.valuation.forecast import Forecast, Tried
from ai.valuation.harm import expected_harm, harm_with_trade
from ai.valuation.loyalties import favourite_of, orders_of
from ai.valuation.ranking import Ranking
from ai.valuation.repertoire import repertoire
from ai.valuation.worth import standing, worth
from engine.combat.conditions import CRITICAL, DYING
from engine.combat.decisions import FREE, FULL_ACTION, MOVE, STANDARD, Option
from engine.combat.field import Spot
from engine.combat.forms import Attack
from engine.combat.kit import Trade
from engine.combat.movement import nearest
from engine.combat.objectives import pursued
from engine.combat.state import NEUTRAL, Combatant
from engine.combat.strike import Strike, strike_for
from engine.combat.temper import BEST
from engine.combat.turn import Turn
from engine.core.ranks import MUNDANE
from engine.rules.actions.attacks import CHARGE_PENALTY, origin_of
from engine.rules.modifiers.areas import placing_matters

CHARGING: Final = Trade(0, 0, -CHARGE_PENALTY, 0)
CROWD: Final = 6  # foes, past which only this many are weighed
FRIENDLY_FIRE: Final = 1.5  # harm to one's own side counts for more: no GM's villain is that cold


def stays_down(who: Combatant) -> bool:
    """Some conditions let the Down fight on, but no GM has a beaten henchman or a dying man do so."""
    if not who.health.down:
        return False
    return who.rank <= MUNDANE or who.health.status.has(DYING) or who.health.status.has(CRITICAL)


def worth_attacking(foe: Combatant) -> bool:
    if not foe.health.down:
        return True
    known = standing(foe)
    return known.worth > 0.04 * known.fresh and not stays_down(foe)


def most_inviting(actor: Combatant, foes: list[Combatant], count: int) -> list[Combatant]:
    """The few who are worth the most for the ground to be covered."""
    appeal = [worth(foe) / (30.0 + actor.spot.distance(foe.spot)) for foe in foes]
    best: list[Combatant] = []
    for _ in range(min(count, len(foes))):
        at = 0
        for other in range(len(appeal)):
            if appeal[other] > appeal[at]:
                at = other
        appeal[at] = -1.0
        best.append(foes[at])
    return best


def _shortlist(actor: Combatant, foes: list[Combatant], turn: Turn) -> list[Combatant]:
    """With the nearest always among them."""
    open_to = [foe for foe in foes if turn.may_target(foe) and worth_attacking(foe)]
    best = most_inviting(actor, open_to, CROWD - 1)
    closest = nearest(actor, [foe for foe in open_to if foe not in best])
    return best if closest is None else best + [closest]


def plain_trade(trade: Trade) -> bool:
    """Splitting a trade between two stats is rarely better than either alone."""
    return trade.lasting or not (
        (trade.accuracy < 0 and trade.force < 0) or (trade.defense and trade.resistance)
    )


@final
class Outlook:
    def __init__(self, turn: Turn, ranking: Ranking) -> None:
        self.turn = turn
        self.whole = turn  # the turn whose standard action is still to come, if this interrupts one
        while self.whole.parent is not None:
            self.whole = self.whole.parent
        self.actor = turn.actor
        self.ranking = ranking
        self.known = repertoire(turn.actor.kit)
        self.best_attack = 0.0  # from where it stands
        self.best_paid = 0.0  # the best score so far for spending an action
        self.best_strike: Strike | None = None
        self._strike: Strike | None = None
        self._danger: Danger | None = None
        self._splash: dict[int, float] | None = None
        self._splash_of: Attack | None = None
        self._tried: Tried | None = None
        self.urgent: dict[int, float] | None = None  # foes who matter to an objective, by index
        self.moves_first = False  # the best so far leaves the standard action for a later decision
        self.foes = self.whole.foes()  # those worth weighing
        if len(self.foes) > CROWD and not ranking.thorough:
            self.foes = turn.shortlist = _shortlist(turn.actor, self.foes, self.whole)
        temper = ranking.temper
        self.favourite = None if temper.targets == BEST else favourite_of(turn.fight, turn.chooser)
        self.ordered = None if temper.obedience == 0.0 else orders_of(turn.fight, turn.chooser)
        if turn.shortlist is not None:
            self.foes += [who for who in (self.favourite, self.ordered) if who and who not in self.foes]

    def tried(self) -> Tried:
        if self._tried is None:
            self._tried = {}
        return self._tried

    def appeal(self, foe: Combatant | None) -> float:
        """What harm to this foe counts for, to this personality."""
        temper = self.ranking.temper
        appeal = 1.0 + temper.fixation if foe is self.favourite and foe is not None else 1.0
        if self.urgent is not None and foe is not None:
            appeal += self.urgent.get(foe.index, 0.0)
        return appeal + temper.obedience if foe is self.ordered and foe is not None else appeal

    def taste(self, option: Option) -> float:
        return self.ranking.temper.liking(option) * self.appeal(option.target)

    def danger(self) -> Danger:
        if self._danger is None:
            self._danger = Danger(self.turn.fight, self.actor)
        return self._danger

    def attack_follows(self, option: Option) -> bool:
        """Whether a standard action will be left after this option."""
        turn = self.turn
        if option.action == FULL_ACTION:
            return False
        if self.whole is not turn:
            return self.whole.standards > (1 if option.action == STANDARD else 0)
        return turn.standards > (0 if option.action == MOVE and turn.moves > 0 else 1)

    def add(self, option: Option, why: str, harm: float, safety: float, later: float = 0.0) -> None:
        """Ranks something other than an attack, crediting it with the attack that it leaves room for."""
        if self.turn.allows(option):
            self.ranking.add(option, why, harm, safety, later + self.room(option))

    def add_for(self, option: Option, why: str, who: Combatant, gain: float) -> None:
        if self.turn.allows(option):
            self.ranking.add_for(option, why, who, gain, self.room(option))

    def room(self, option: Option) -> float:
        return self.best_attack if self.attack_follows(option) else 0.0

    def survey(self, imagining: bool) -> None:
        """Values every attack from where the actor stands. If imagining, it has one more standard action."""
        action = self.known.attack
        actor = self.actor
        if action is None:
            return
        options: list[Option] = []
        attacks = actor.health.status.attacks
        # The basic attack goes last, since it is seldom the best, and the best so far is what prunes.
        for at in range(len(attacks)):
            attack = attacks[(at + 1) % len(attacks)]
            if attack.ready(actor) and (
                self.whole.affords(attack.action) or (imagining and attack.action == STANDARD)
            ):
                for foe in self.foes:
                    if self.whole.may_target(foe) and (worth_attacking(foe) or self.ranking.thorough):
                        action.offer_on(self.whole, attack, foe, actor.spot, options)
        quick: list[tuple[Option, float]] | None = None
        for option in options:
            if not self.whole.allows(option):
                continue
            value = self.value(option, actor.spot)
            if option.action < STANDARD:
                quick = (quick or []) + [(option, value)]
                continue
            if self.whole is self.turn and not imagining:
                self.ranking.add_attack(option, value, self.taste(option), 0.0, 0.0)
            if value > self.best_attack:
                self.best_attack = value
                self.best_strike = self._strike
        if quick is not None and self.whole is self.turn and not imagining:
            for option, value in quick:
                follows = option.action == FREE or self.attack_follows(option)
                later = self.best_attack if follows and value > 0.0 else 0.0
                self.ranking.add_attack(option, value, self.taste(option), 0.0, later)

    def attack_from(self, spot: Spot, foe: Combatant, only_new: bool) -> float:
        """The best that a standard action could do to this foe, were the actor at that spot.

        With `only_new`, ranged attacks that already reach it are passed over, as moving adds little to them.
        """
        action = self.known.attack
        actor = self.actor
        only_new = only_new and actor.spot.distance(foe.spot) <= actor.health.reach(True)
        best = 0.0
        options: list[Option] = []
        for attack in actor.health.status.attacks:
            if only_new and attack.ranged:
                continue
            if action is not None and attack.action != FULL_ACTION and attack.ready(actor):
                action.offer_on(self.whole, attack, foe, spot, options)
        if not options and not only_new:
            self.charges(spot, foe, options)
        for option in options:
            best = max(best, self.value(option, spot) + self.exposure(option) * self.ranking.care())
        return best

    def charges(self, spot: Spot, foe: Combatant, options: list[Option]) -> None:
        charge = self.known.charge
        for attack in self.actor.health.status.attacks:
            if charge is not None and attack.ready(self.actor):
                option = charge.at(self.whole, attack, foe, spot)
                if option is not None:
                    options.append(option)

    def exposure(self, option: Option) -> float:
        if option.rule is not self.known.charge:
            return 0.0
        danger = self.danger()
        return max(-danger.per_foe, min(danger.gain_from(CHARGING), -0.15 * danger.per_foe))

    def value(self, option: Option, start: Spot) -> float:
        harm = self._harm(option, start)
        form = option.form
        if form is not None and len(form.drawbacks) > 0:
            forecast = Forecast(self.turn.fight, self.turn.chooser)
            for rule in form.drawbacks:
                rule.drawback(self.turn, option, forecast)
            harm += self.ranking.net(forecast)
        return harm * self.taste(option) * self.ranking.slip(option) if harm > 0.0 else harm

    def _harm(self, option: Option, start: Spot) -> float:
        assert option.target is not None
        origin = origin_of(self.turn.fight, self.actor, option, start)
        strike = strike_for(self.turn.fight, self.actor, option, option.target, origin)
        self._strike = strike
        if option.targets is None:
            plain = expected_harm(strike)
            # No trade makes up for being under half as good as an attack already found.
            if not self.actor.kit.trades or (
                2 * plain * self.taste(option) < self.best_attack and not self.ranking.thorough
            ):
                return plain
            return self.with_best_trade(strike, self.actor.kit.trades, plain)
        total = 0.0
        for target in option.targets:
            value = self._splashed(option, strike, target, origin)
            if target.side == NEUTRAL:
                value = -collateral(self.turn.chooser.side, target, value)
                if pursued(self.turn.fight):
                    splash = strike_for(self.turn.fight, self.actor, option, target, origin)
                    value -= jeopardy(self.turn.chooser.side, splash)
            if target.side == self.turn.chooser.side:
                temper = self.ranking.temper
                value *= -FRIENDLY_FIRE * (temper.safety if target is self.turn.chooser else temper.allies)
            total += value
        return total

    def _splashed(self, option: Option, first: Strike, target: Combatant, origin: Spot) -> float:
        """Overlapping areas catch the same people, so each is valued once."""
        varies = placing_matters(self.turn.fight, first.attack)
        if origin is not self.actor.spot or target.kit.caught or varies or option.ease:
            return expected_harm(strike_for(self.turn.fight, self.actor, option, target, origin))
        if self._splash is None or self._splash_of is not option.attack:
            self._splash = {}
            self._splash_of = option.attack
        key = (target.index * 64 + first.handicap) * 2 + (1 if first.divided else 0)
        if key not in self._splash:
            self._splash[key] = expected_harm(strike_for(self.turn.fight, self.actor, option, target, origin))
        return self._splash[key]

    def with_best_trade(self, strike: Strike, trades: list[Trade], untraded: float) -> float:
        best = untraded
        last: Trade | None = None
        harm = 0.0
        for trade in trades:
            if plain_trade(trade):
                if last is None or last.accuracy != trade.accuracy or last.force != trade.force:
                    harm = harm_with_trade(strike, trade)
                last = trade
                value = harm
                # Attacking only for the sake of a trade's protection would be an empty turn.
                if value > 0.0 and (trade.defense or trade.resistance):
                    value += self.danger().gain_from(trade) * self.ranking.care()
                best = max(best, value)
        return best
