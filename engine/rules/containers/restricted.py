"""The Restricted limit (L2975-2977)."""

import re
from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.decisions import Option
from engine.combat.hooks import Rule, RuleError, hooked
from engine.combat.state import Combatant, Fight
from engine.combat.turn import Turn
from engine.core.words import tidy
from engine.rules.containers.surroundings import gist, patches, settle
from engine.rules.containers.upgrades import Limit
from engine.rules.containers.uses import spaced, uses_of_power, uses_of_rule

SYNONYMS: Final = {"combat actions": [""], "attack actions": ["attack", "accuracy", "force"]}
ONLY_FOR_COMBAT: Final = ("Attack", "Defend")


def _names(words: list[str], use: str) -> bool:
    return any(spaced(word) in spaced(use) for word in words)


def _use(fight: Fight, option: Option) -> str:
    """What the option does, less the names that players have given to powers and people."""
    label = option.label()
    names = [who.name for who in fight.combatants]
    if option.form is not None:
        names.append(option.form.name)
    for name in sorted(names, key=len, reverse=True):
        if name in label:
            label = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", " ", label, count=1)
    return f"{label} {option.verb}"


@final
class Restricted(Limit):
    id: ClassVar[str] = "limit.restricted"
    name: ClassVar[str] = "Restricted"
    summary: ClassVar[str] = (
        "Loses some of its uses: 1 for each, 5 if at most half are left, 10 if a quarter."
    )
    ruling: ClassVar[str] = (
        "Uses are told by whole words of their options on the menu, names aside: 'Restricted (No Charge)' "
        "bars those with that word, and 'Restricted 10 (Force)' all without it. Combat Actions is worth 5, "
        "and Attack Actions 10. A trait with no options to choose from holds for the scene at the odds of "
        "Limited. A word that names none of the uses is refused, and so is keeping them all."
    )
    examples: ClassVar[tuple[str, ...]] = ("Attack (Brutal; Restricted [No Charge])",)
    cost: ClassVar[int] = 1
    max_ranks: ClassVar[int] = 10
    takes_details: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        uses = [tidy(detail).removeprefix("only ").removeprefix("to ") for detail in self.details]
        self.barred = [use.removeprefix("no ") for use in uses if use.startswith("no ")]
        self.kept = [word for use in uses if not use.startswith("no ") for word in SYNONYMS.get(use, [use])]
        self.named = [(use.removeprefix("no "), SYNONYMS.get(use, [use.removeprefix("no ")])) for use in uses]
        self.worth = len(self.barred) if ranks == 1 else ranks
        if ranks == 1 and len(uses) == 1 and uses[0] in SYNONYMS:
            self.worth = 5 if uses[0] == "combat actions" else 10
        fair = self.worth in (5, 10) and not self.barred if self.kept else self.worth == len(self.barred) > 0
        if not fair:
            raise RuleError(
                "say what it loses, as in 'Restricted (No Charge)', or what it keeps, as in 'Restricted 5 "
                "(Force)'"
            )

    def price(self, bought: list[Rule]) -> int:
        return self.worth

    def faults(self, character: Character) -> list[str]:
        upgrade = self.upgrade
        powers = [power for power in character.powers if upgrade.provides(power.whole)]
        uses = [use for power in powers for use in uses_of_power(power)]
        hint = f" Its uses include {', '.join(list(dict.fromkeys([use.title() for use in uses]))[:8])}."
        for rule in hooked(upgrade.holds, "offer"):
            uses += [] if rule.key.startswith("effect.") else uses_of_rule(rule)
        if not uses and not upgrade.has_powers:
            return []  # it is left to the scene
        if "" in self.kept:
            idle = upgrade.has_powers and all(held.name in ONLY_FOR_COMBAT for held in upgrade.holds)
            return (
                [f"{upgrade.title} has only combat uses, so Restricted takes nothing away."] if idle else []
            )
        faults = [
            f"{upgrade.title} has no use called '{name}' for Restricted to name.{hint if powers else ''}"
            for name, words in self.named
            if not any(_names(words, use) for use in uses)
        ]
        if self.kept and not faults and all(_names(self.kept, use) for use in uses):
            faults.append(f"Restricted leaves {upgrade.title} all of its uses.")
        return faults

    def allows(self, owner: Combatant) -> bool:
        return self.recall(owner) == 0

    def wakes(self, fight: Fight, owner: Combatant) -> None:
        if not self.upgrade.has_powers and "" not in self.kept and not hooked(self.upgrade.holds, "offer"):
            thing = gist(" ".join(self.details))
            settle(fight, owner, thing, self.worth)
            self.remember(fight, owner, 0 if patches(fight, thing) else 1)

    def forbids(self, turn: Turn, option: Option) -> bool:
        upgrade = self.upgrade
        if not (
            upgrade.provides(option.form) or (option.rule is not None and option.rule.slot & upgrade.bit)
        ):
            return False
        words = _use(turn.fight, option)
        return _names(self.barred, words) or (len(self.kept) > 0 and not _names(self.kept, words))
