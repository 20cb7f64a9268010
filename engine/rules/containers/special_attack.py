"""The Special Attack advantage (L641, L2301)."""

from typing import ClassVar, final

from engine.combat.character import Character
from engine.combat.forms import Power
from engine.combat.hooks import Rule, RuleError
from engine.combat.modes import DESCRIPTORS, subjects
from engine.core.words import tidy
from engine.rules.containers.reading import parts
from engine.rules.effects.attack import AttackEffect


@final
class SpecialAttack(Rule):
    id: ClassVar[str] = "advantage.special-attack"
    name: ClassVar[str] = "Special Attack"
    summary: ClassVar[str] = "Each rank is a basic attack with its own delivery, mode and condition tree."
    examples: ClassVar[tuple[str, ...]] = (
        "Special Attack (Contact/Tactical; Vulnerability Tree)",
        "Special Attack 2 (Sand in the eyes [Flash/Sensory, Obscuring Tree], Arm lock [Restraining Tree])",
    )
    cost: ClassVar[int] = 1
    max_ranks: ClassVar[int] = 0
    takes_details: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        named = [parts(detail) for detail in self.details if parts(detail)[1]]
        self.attacks = [(name, options.split(", ")) for name, options in named]
        if self.details and not named:
            self.attacks = [(f"Special attack ({', '.join(self.details)})", self.details)]
        if len(self.attacks) != ranks or 0 < len(named) < len(self.details):
            raise RuleError(
                "describe one attack for each rank, as in 'Special Attack (Flash/Energy; Injury Tree)' "
                "or 'Special Attack 2 (Jab [Impairment Tree], Lock [Restraining Tree])'"
            )
        for _, options in self.attacks:
            if _effect(options).implied:
                raise RuleError("a Special Attack has one condition tree")

    def adapt(self, character: Character) -> None:
        for name, options in self.attacks:
            effect = _effect(options)
            form = effect.make_form(
                name, subjects([tidy(each) for each in options if tidy(each) in DESCRIPTORS]), []
            )
            form.nature = self.nature
            form.settle(character)
            effect.power = Power(
                name, f"Attack ({', '.join(options)})", self.nature, [[form], [form], [form]]
            )
            character.powers.append(effect.power)

    def faults(self, character: Character) -> list[str]:
        names = [tidy(power.name) for power in character.powers]
        return [
            f"Two attacks are called '{name}'." for name, _ in self.attacks if names.count(tidy(name)) > 1
        ]


def _effect(options: list[str]) -> AttackEffect:
    return AttackEffect(1, [each for each in options if tidy(each) not in DESCRIPTORS])
