"""Using someone else's power, as Reflect and a Clash do. It is rebuilt from notation, to be saved."""

from typing import Final, final

from engine.combat.attack import make_attack
from engine.combat.deeds import Deed
from engine.combat.forms import Attack, Form
from engine.combat.hooks import Rule, RuleError
from engine.combat.modes import DESCRIPTORS, SOURCES, SUBJECTS
from engine.combat.state import Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.combat.targeting import range_penalty
from engine.rules.actions.attacks import attack_option
from engine.rules.modifiers.areas import area_of
from engine.rules.notation.purchases import MODIFIER, Purchase, Trait
from engine.rules.reactions.interrupts import Errand, caught_by

# These are about when and how its owner uses a power, and not about what it does.
LEFT_BEHIND: Final = (
    "extra.broad",
    "extra.diverse",
    "extra.linked",
    "extra.reaction",
    "extra.triggered",
    "flaw.synchronized",
)


def modifiers(form: Form) -> list[Rule]:
    return [rule for rule in form.rules if rule.key.startswith(MODIFIER) and rule.key not in LEFT_BEHIND]


def notation(form: Form, rules: list[Rule]) -> str:
    effect = form.effect
    return Trait(
        Purchase(type(effect), 1, tuple(effect.details)),
        tuple([Purchase(type(rule), rule.ranks, tuple(rule.details)) for rule in rules]),
        (),
        tuple([name for name in DESCRIPTORS + SOURCES if form.subjects & SUBJECTS[name]]),
    ).written()


def borrow(who: Combatant, name: str, text: str) -> Form | None:
    """None if that power cannot be built."""
    try:
        return who.base.blueprint.variant(who.base.default_slots, [f"{name}: {text}"]).forms.get(name)
    except RuleError:
        return None


def victims(
    fight: Fight, attack: Attack, striker: Combatant, victim: Combatant, spared: list[Combatant]
) -> list[Combatant]:
    """Everyone caught by an attack that bursts on the victim."""
    area = area_of(attack)
    if area is None:
        return [victim]
    left_out = spared + ([victim, striker] if attack.aimed or area.spares_maker(attack.ranged) else [victim])
    others = [who for who in fight.combatants if who not in left_out]
    if attack.spares_allies:
        others = [who for who in others if who.side == victim.side]
    return [victim] + caught_by(area, striker.spot if attack.aimed else victim.spot, victim.spot, others)


@final
class Loosed(Errand):
    """An attack that is already in the air, so that range no longer matters."""

    def __init__(self, fight: Fight, who: Combatant, attack: Attack, victim: Combatant) -> None:
        super().__init__(Deed(fight, who, attack_option(None, "attack", attack, victim)))
        self.stats: list[int] | None = None  # Accuracy and Force, in place of the attacker's own

    def fly(self, spared: list[Combatant]) -> None:
        deed = self.deed
        option = deed.option
        attack, victim = option.attack, option.target
        assert attack is not None and victim is not None
        if area_of(attack) is not None:
            option.spot = deed.actor.spot if attack.aimed else victim.spot
            option.targets = victims(deed.fight, attack, deed.actor, victim, spared)
        deed.fight.reacting += 1
        self.post(deed.actor)
        make_attack(deed)
        self.dismiss()
        deed.fight.reacting -= 1

    def marked_attacker(self, mark: Mark, strike: Strike) -> None:
        deed = self.deed
        if strike.attack is not deed.form:
            return
        if self.stats is not None:
            strike.accuracy = self.stats[0]
            strike.force = self.stats[1]
        aimed_at = deed.option.spot or strike.target.spot
        strike.accuracy += max(
            0, range_penalty(deed.fight, deed.actor, strike.attack, strike.origin, aimed_at)
        )
