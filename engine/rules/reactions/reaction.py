"""The Reaction extra: a power that can be used out of turn (L2744)."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.decisions import FULL_ACTION, Choice, Option
from engine.combat.deeds import Deed, ask_to_react, may_react
from engine.combat.forms import Form, Power
from engine.combat.hooks import Rule, RuleError
from engine.combat.prospect import Prospect
from engine.combat.state import Combatant
from engine.combat.strike import strike_for
from engine.combat.turn import Turn
from engine.rules.reactions.interrupts import Interruption, Only, aside
from engine.rules.reactions.triggers import ATTACKED, TRIGGERS, Lookout, read_triggers
from engine.rules.reactions.volleys import Barrage, count_use, earlier_uses, make_free

MORE_TRIGGERS: Final = 5  # PP each
HEAD_START: Final = 1.3  # what an attack gains by coming now rather than next turn


@final
class Reaction(Rule):
    id: ClassVar[str] = "extra.reaction"
    name: ClassVar[str] = "Reaction"
    summary: ClassVar[str] = (
        "Use the power out of turn on a trigger, with an action from your next turn. More triggers are 5 PP "
        "each."
    )
    ruling: ClassVar[str] = (
        "The triggers are Attacked (the default), Ally Attacked, Foe Attacks, Foe Acts and Approached, "
        "which come before the foe's action, and Hit, Touched and Hurt (a failed Resistance check), which "
        "come after. An attack must take in the foe who set it off, and is not split. The power can still "
        "be used on your own turn."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Attack (Reaction [Touched, Approached])",
        "Defend (Reaction [Attacked])",
        "Attack (Increased Range; Multiattack; Reaction [Foe Attacks])",
    )
    cost: ClassVar[int] = 10
    max_ranks: ClassVar[int] = 0
    takes_details: ClassVar[bool] = True
    rank_per_detail: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.triggers = read_triggers(self.name, self.details, TRIGGERS) or [ATTACKED]
        if len(self.triggers) != ranks:
            raise RuleError("Reaction needs one trigger per rank, as in 'Reaction [Attacked, Approached]'")

    def price(self, bought: list[Rule]) -> int:
        return self.cost + MORE_TRIGGERS * (self.ranks - 1)

    def objection(self, form: Form) -> str:
        return "Nullify is a reaction already" if form.effect.name == "Nullify" else ""

    def attach(self, power: Power, character: Character) -> None:
        character.rules.append(Reflexes(power))


@final
class Reflexes(Rule):
    """Gives the owner of a Reaction power its chances to use it."""

    def __init__(self, power: Power) -> None:
        super().__init__()
        self.power = power

    def witness(self, owner: Combatant, deed: Deed) -> None:
        forms: list[Form] = []
        triggers: list[str] = []
        for form in self.power.left_by(owner.health.status):
            for rule in form.rules:
                if isinstance(rule, Reaction):
                    forms.append(form)
                    triggers += rule.triggers
        if forms:
            Reflex(deed, owner, triggers, forms).watch()


@final
class Reflex(Lookout):
    def __init__(self, deed: Deed, owner: Combatant, triggers: list[str], forms: list[Form]) -> None:
        super().__init__(deed, owner, triggers)
        self.forms = forms

    def spring(self, ahead: bool) -> bool:
        deed = self.deed
        fight = deed.fight
        owner = self.subject
        only = Only(FULL_ACTION)
        only.forms = self.forms
        only.quarry = deed.actor
        only.undivided = True
        turn = aside("reflex", fight, owner, only)
        option = ask_to_react("reflex", owner, deed, self._options(turn))
        if option is None or option.form is None:
            return False
        interruption = Interruption(deed) if ahead else None
        fight.reacting += 1
        barrage = Barrage(deed, owner, option.form, earlier_uses(fight, owner, option.form))
        turn.take(option)
        barrage.dismiss()
        count_use(fight, owner, option.form)
        fight.reacting -= 1
        if interruption is not None:
            interruption.close()
        return True

    def _options(self, turn: Turn) -> list[Option]:
        owner = self.subject
        if self.deed.foiled:
            return []
        options: list[Option] = []
        # A volley goes on even if its first use was the round's instant one.
        used = owner.used
        owner.used = [form.name for form in self.forms if form.name in used and not self._in_volley(form)]
        offered = turn.options()[1:]
        owner.used = used
        for option in offered:
            assert option.form is not None
            if self._in_volley(option.form):
                make_free(option)
            if may_react(owner, option.action, option.form.needs, self.deed.actor, self.deed):
                option.seer = Foresight(turn, option.seer)
                options.append(option)
        return options

    def _in_volley(self, form: Form) -> bool:
        return earlier_uses(self.deed.fight, self.subject, form) > 0


@final
class Foresight(Rule):
    """Says what a power would do as a reaction, from what it would do on a turn."""

    def __init__(self, turn: Turn, seer: Rule | None) -> None:
        super().__init__()
        self.turn = turn
        self.seer = seer

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        actor = choice.actor
        if option.attack is not None:
            for target in option.affected():
                prospect.strikes(strike_for(choice.fight, actor, option, target, actor.spot), HEAD_START)
        elif self.seer is not None:
            self.seer.foresee(self.turn, option, prospect)
