"""The Attack effect (L2347)."""

from typing import ClassVar, final

from engine.combat.attack import resolve
from engine.combat.conditions import BY_NAME, DAZING, OBJECT_DAMAGE, SCENE, TREE_NAMES, TREES, Kind
from engine.combat.deeds import Deed
from engine.combat.forms import Attack, Effect, Form
from engine.combat.hooks import Rule, RuleError
from engine.combat.modes import ATTACK_MODES, DELIVERIES, SUBJECTS
from engine.combat.state import Combatant
from engine.combat.strike import Strike
from engine.core.words import tidy


def ladder(text: str) -> list[Kind]:
    """Reads "Injury Tree", or a custom tree such as "Vulnerable/Staggered/Paralyzed/Broken"."""
    if "/" not in text:
        name = tidy(text).removesuffix(" tree")
        if name not in TREE_NAMES:
            raise RuleError(
                f"'{text}' is not a condition tree", f"{name} tree", [f"{tree} tree" for tree in TREE_NAMES]
            )
        return TREES[TREE_NAMES.index(name)]
    kinds: list[Kind] = []
    for name in text.split("/"):
        kind = BY_NAME.get(tidy(name))
        if kind is None or kind in OBJECT_DAMAGE:
            raise RuleError(f"'{name}' is not a condition", name, list(BY_NAME))
        kinds.append(kind)
    if [kind.tier for kind in kinds] != [1, 2, 3, 4]:
        raise RuleError(f"the custom tree '{text}' needs one condition of each tier, from 1 to 4")
    return kinds


@final
class AttackEffect(Effect):
    id: ClassVar[str] = "effect.attack"
    name: ClassVar[str] = "Attack"
    summary: ClassVar[str] = "An attack with a delivery, a mode and a condition tree of your choice."
    examples: ClassVar[tuple[str, ...]] = ("Attack (Flash/Energy; Injury Tree; Fire; Increased Range)",)
    duration: ClassVar[int] = SCENE

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.delivery = ""
        self.mode = ""
        trees: list[str] = []
        for detail in self.details:
            self._read(detail, trees)
        self.details = [word.title() for word in [self.delivery, self.mode] if word]
        self.details += [tree.title() + ("" if "/" in tree else " Tree") for tree in trees[:1]]
        self.delivery = self.delivery or "contact"
        self.mode = self.mode or "physical"
        self.ladder = ladder(trees[0]) if trees else TREES[DAZING]
        self.implied = [f"Additional [{tree}]" for tree in trees[1:]]

    def _read(self, detail: str, trees: list[str]) -> None:
        text = tidy(detail)
        parts = [part.strip() for part in text.split("/")]
        if len(parts) > 2 or text in TREE_NAMES or text.endswith((" tree", " trees")):
            trees += text.replace(" trees", "").replace(" tree", "").split(" and ")
        elif len(parts) == 2 or text in DELIVERIES or text in ATTACK_MODES:
            for part in parts:
                self._read_mode(part)
        else:
            name = detail.partition(" [")[0].rstrip("0123456789 ")
            known = [f"{tree} tree" for tree in TREE_NAMES] + list(DELIVERIES) + ATTACK_MODES
            if tidy(name) in known:
                raise RuleError(f"'{name}' takes no ranks and nothing in brackets. Put a comma after it")
            raise RuleError(
                f"'{name}' is not an extra, a flaw or a limit", name, [each.title() for each in known]
            )

    def _read_mode(self, word: str) -> None:
        if word not in DELIVERIES and word not in ATTACK_MODES:
            known = [each.title() for each in list(DELIVERIES) + ATTACK_MODES]
            raise RuleError(f"'{word}' is not a delivery or an attack mode", word, known)
        which, held = ("delivery", self.delivery) if word in DELIVERIES else ("mode", self.mode)
        if held not in ("", word):
            raise RuleError(f"an attack has one {which}, but this has both {held} and {word}")
        if word in DELIVERIES:
            self.delivery = word
        else:
            self.mode = word

    def make_form(self, name: str, subjects: int, rules: list[Rule]) -> Form:
        subjects |= SUBJECTS[self.delivery] | SUBJECTS[self.mode]
        return Attack(name, self, subjects, rules, DELIVERIES[self.delivery], self.ladder)

    def affect(self, deed: Deed, target: Combatant) -> bool:
        attack = deed.form
        assert isinstance(attack, Attack)
        strike = Strike(deed.fight, deed.actor, target, attack, deed.option.spot or deed.actor.spot)
        strike.deed = deed
        strike.incidental = deed.repeat
        return resolve(strike).failed
