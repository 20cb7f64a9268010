"""The Restricted limit (L2975-2977)."""

import re
from typing import ClassVar, Final, final

from engine.combat.decisions import Option
from engine.combat.hooks import Rule, RuleError, hooked
from engine.combat.state import Combatant, Fight
from engine.combat.turn import Turn
from engine.core.words import tidy
from engine.rules.containers.surroundings import gist, patches, settle
from engine.rules.containers.upgrades import Limit

SYNONYMS: Final = {"combat actions": [""], "attack actions": ["attack", "accuracy", "force"]}


def _spaced(text: str) -> str:
    """Its words with a space on each side, so that only whole ones match. Plurals count as singular."""
    return " " + "".join([f"{word.removesuffix('s')} " for word in re.findall(r"\w+", tidy(text))])


def _use(fight: Fight, option: Option) -> str:
    """What the option does, less the names that players have given to powers and people."""
    label = option.label()
    names = [who.name for who in fight.combatants]
    if option.form is not None:
        names.append(option.form.name)
    for name in sorted(names, key=len, reverse=True):
        if name in label:
            label = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", " ", label, count=1)
    return _spaced(f"{label} {option.verb}")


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
        "Limited."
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
        return any(_spaced(word) in words for word in self.barred) or (
            len(self.kept) > 0 and not any(_spaced(word) in words for word in self.kept)
        )
