"""The moment at which a power that opposes an action has foiled it, or has failed to."""

from typing import ClassVar, Final, final

from engine.combat.decisions import FREE, PASS, Choice, Option, plain
from engine.combat.deeds import Deed, may_react
from engine.combat.forms import Form
from engine.combat.hooks import Rule
from engine.combat.kit import among
from engine.combat.modes import NO_NEEDS
from engine.combat.state import NEUTRAL, Combatant
from engine.combat.strike import Strike
from engine.combat.targeting import can_reach
from engine.rules.reactions.interrupts import has_reacted, reacted_to

LET_IT_GO: Final = plain(PASS, "Do nothing more")
# A Defend power always opposes attacks. The others oppose whatever they are used to Counter.
OPPOSING: Final = ("Attack", "Defend", "Exert", "Nullify")


@final
class Opposition:
    """One action, and the power that stood in its way."""

    def __init__(self, user: Combatant, form: Form, deed: Deed | None, strike: Strike | None) -> None:
        self.user = user
        self.form = form
        self.deed = deed  # a hazard has none
        self.strike = strike
        if deed is not None:
            self.fight = deed.fight
            self.initiator = deed.actor
        else:
            assert strike is not None
            self.fight = strike.fight
            self.initiator = strike.attacker

    def bystanders(self) -> list[Combatant]:
        """Everyone to whom Redirect could send the answer: within the provoking attack's range (L2748)."""
        strike = self.strike
        if strike is None or self.form.ranks(Redirect.id) == 0:
            return []
        return [
            who
            for who in self.fight.combatants
            if who.side != NEUTRAL
            and who.standing()
            and (
                can_reach(self.fight, self.user, strike.attack, self.user.spot, who.spot)
                or can_reach(self.fight, self.initiator, strike.attack, strike.origin, who.spot)
            )
        ]


class Answer(Rule):
    """An extra that is a reaction."""

    effects: ClassVar[tuple[str, ...]] = OPPOSING
    on_failure: ClassVar[bool] = False  # it answers an action that got through
    kindly: ClassVar[bool] = False  # it is for its user, and not against the initiator

    def merit(self, case: Opposition, target: Combatant) -> float:
        """How good an answer it is, roughly. Below 0 it could do nothing."""
        raise NotImplementedError

    def answer(self, case: Opposition, target: Combatant) -> None:
        raise NotImplementedError

    def label(self, option: Option) -> str:
        return f"{self.name}, {'for' if self.kindly else 'at'} {option.affected()[0].name}"

    def note(self, choice: Choice, option: Option) -> str:
        return self.summary


def respond(case: Opposition, foiled: bool) -> None:
    """Offers the one reaction that the outcome allows (L331)."""
    answers = [rule for rule in among(case.form.rules, Answer) if rule.on_failure != foiled]
    user = case.user
    deed = case.deed
    if not answers or case.fight.reacting or (deed is not None and has_reacted(deed, user)):
        return
    if choose_answer(case, answers) and deed is not None:
        reacted_to(deed, user)


def choose_answer(case: Opposition, answers: list[Answer]) -> bool:
    user = case.user
    if not may_react(user, FREE, NO_NEEDS, case.initiator):
        return False
    options = [LET_IT_GO]
    merits = [0.0]
    others = case.bystanders()
    for rule in answers:
        usual = user if rule.kindly else case.initiator
        redirected = [who for who in others if who is not usual and (who.side == user.side) == rule.kindly]
        for target in [usual] + redirected:
            merit = rule.merit(case, target) if target.present() else -1.0
            if merit >= 0.0:
                options.append(Option(rule, rule.key, target))
                friendly_fire = not rule.kindly and (target.side == user.side or not target.standing())
                merits.append(-1.0 if friendly_fire else merit)
    if len(options) == 1:
        return False
    choice = Choice("foil", case.fight, user, options)
    choice.deed = case.deed
    choice.merits = merits
    option = choice.ask()
    chosen = option.rule
    if not isinstance(chosen, Answer) or option.target is None:
        return False
    case.fight.reacting += 1
    chosen.answer(case, option.target)
    case.fight.reacting -= 1
    return True


@final
class Redirect(Rule):
    id: ClassVar[str] = "extra.redirect"
    name: ClassVar[str] = "Redirect"
    summary: ClassVar[str] = (
        "Pick who gets the power's Absorb, Consume, Counterstrike, Reciprocate or Reflect."
    )
    ruling: ClassVar[str] = "The attack's range is measured from either you or the attacker."
    examples: ClassVar[tuple[str, ...]] = ("Defend (Reflect; Redirect)", "Attack (Consume; Redirect)")
    cost: ClassVar[int] = 10

    def objection(self, form: Form) -> str:
        if among(form.rules, Answer):
            return ""
        return "Redirect needs Absorb, Consume, Counterstrike, Reciprocate or Reflect on the same power"
