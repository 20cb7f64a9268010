"""The rulebook's way of writing traits, such as `Attack (Flash/Energy; Injury Tree; Burst Area 2)`."""

import re
from dataclasses import dataclass, field
from functools import cache

from lark import Lark, Token, Tree, UnexpectedInput

from engine.combat.conditions import DAZING, TREE_NAMES, TREES, Kind
from engine.combat.hooks import Rule, RuleError
from engine.combat.modes import ATTACK_MODES, DELIVERIES, DESCRIPTORS, SOURCES
from engine.rules.extras import ladder
from engine.rules.registry import named
from engine.sheets.source import tidy

LONGEST = 500  # characters
MOST_RANKS = 20
GRAMMAR = r"""
    terms: _SEPARATOR* (term _SEPARATOR+)* term?
    term: WORDS NUMBER? _details? | WORDS _details NUMBER
    _details: "(" terms ")" | "[" terms "]"
    _SEPARATOR: "," | ";"
    WORDS: /[^\W\d][^\d,;()\[\]]*/
    NUMBER: /[0-9]+/
    %ignore /\s+/
"""
SYNONYMS = {"lightning": "electricity", "ice": "cold", "heat": "fire", "flame": "fire", "sound": "sonic"}
UTILITY_KINDS = ("movement.", "immunity.")
EXTRA_KINDS = ("extra.", "option.area-")


@dataclass(frozen=True)
class Term:
    name: str
    ranks: int | None
    details: tuple["Term", ...]

    def written(self) -> str:
        return self.name if self.ranks is None else f"{self.name} {self.ranks}"


@dataclass(frozen=True)
class Purchase:
    """Some ranks of a rule."""

    rule: type[Rule]
    ranks: int = 1
    details: tuple[str, ...] = ()

    def make(self) -> Rule:
        return self.rule(self.ranks, list(self.details))

    def cost(self) -> int:
        return self.make().price([])

    def written(self) -> str:
        details = f" ({', '.join(self.details)})" if self.details else ""
        return self.rule.name + (f" {self.ranks}" if self.ranks > 1 else "") + details


@dataclass
class AttackPlan:
    delivery: str = ""
    mode: str = ""
    descriptors: list[str] = field(default_factory=list)
    ladder: list[Kind] = field(default_factory=lambda: TREES[DAZING])
    extras: list[Purchase] = field(default_factory=list)

    def extras_cost(self) -> int:
        return sum(extra.cost() for extra in self.extras)

    def cost(self) -> int:
        return max(1, self.extras_cost())


@cache
def _parser() -> Lark:
    return Lark(GRAMMAR, start="terms", parser="lalr")


def terms(text: str) -> tuple[Term, ...]:
    if len(text) > LONGEST or text.count("(") + text.count("[") > MOST_RANKS:
        raise RuleError(f"a trait may be at most {LONGEST} characters long, with {MOST_RANKS} brackets")
    try:
        return _terms(_parser().parse(text.rstrip(". ")))
    except UnexpectedInput as error:
        raise RuleError(
            f"cannot read '{text}' near character {error.column}. Check its brackets and commas, "
            "as in 'Attack (Contact/Energy; Injury Tree; Brutal 2)'"
        ) from None


def _terms(tree: Tree[Token]) -> tuple[Term, ...]:
    found = []
    for term in tree.children:
        assert isinstance(term, Tree)
        name, *rest = term.children
        ranks = next((int(part) for part in rest if isinstance(part, Token)), None)
        details = next((_terms(part) for part in rest if isinstance(part, Tree)), ())
        found.append(Term(" ".join(str(name).split()), ranks, details))
    return tuple(found)


def _only(text: str) -> Term:
    found = terms(text)
    if len(found) != 1:
        raise RuleError(f"expected one trait in '{text}', with its modifiers in brackets")
    return found[0]


def _purchase(term: Term, what: str, kinds: tuple[str, ...], also: list[str] | None = None) -> Purchase:
    rules = named(*kinds)
    rule = rules.get(tidy(term.name))
    if rule is None:
        known = [each.name for each in rules.values()] + (also or [])
        raise RuleError(f"'{term.name}' is not {what} that Solo Supers plays", term.name, known)
    if term.details and not rule.takes_details:
        raise RuleError(f"{rule.name} takes nothing in brackets")
    ranks = 1 if term.ranks is None else term.ranks
    if not 1 <= ranks <= MOST_RANKS:
        raise RuleError(f"{rule.name} needs from 1 to {MOST_RANKS} ranks, not {ranks}")
    return Purchase(rule, ranks, tuple(detail.written() for detail in term.details))


def split_list(text: str) -> list[str]:
    """A line of traits separated by commas, leaving alone the commas inside brackets."""
    terms(text)
    parts = [""]
    depth = 0
    for char in text:
        depth += (char in "([") - (char in ")]")
        if char in ",;" and depth == 0:
            parts.append("")
        else:
            parts[-1] += char
    return [part.strip() for part in parts if part.strip()]


def read_advantage(text: str) -> Purchase:
    purchase = _purchase(_only(text), "an advantage", ("advantage.",))
    purchase.make()
    return purchase


def _another_immunity(term: Term) -> bool:
    """Whether it is, or is a slip for, one of the immunities that have names of their own."""
    words = set(tidy(term.name).split()) - {"standard", "immunity", "to"}
    own_words = {word for name in named("immunity.") for word in name.split()}
    return bool(words) and (words <= own_words or (len(words) == 1 and not term.details))


def read_utility(text: str) -> Purchase:
    term = _only(text)
    words = tidy(term.name).split()
    if words == ["movement"] and len(term.details) == 1:
        term = term.details[0]
    elif "immunity" in words and not _another_immunity(term):
        # "Major Resistance Immunity (Energy)" and "Immunity to Fire (Total Defense)" both read naturally.
        rest = [Term(word, None, ()) for word in words if word not in ("standard", "immunity", "to")]
        term = Term("Standard Immunity", term.ranks, (*rest, *term.details))
    purchase = _purchase(term, "a utility", UTILITY_KINDS)
    purchase.make()
    return purchase


def is_advantage(text: str) -> bool:
    return tidy(_only(text).name) in named("advantage.")


def is_attack(text: str) -> bool:
    """Whether an array slot holds a power rather than a utility."""
    name = tidy(_only(text).name)
    return not ("immunity" in name or name == "movement" or name in named(*UTILITY_KINDS))


def read_attack(text: str) -> AttackPlan:
    term = _only(text)
    *before, effect = term.name.split()
    if effect.lower() != "attack":
        known = ["Attack", *(rule.name for rule in named(*UTILITY_KINDS).values())]
        if tidy(term.name) in named(*UTILITY_KINDS):
            raise RuleError(f"{term.name} is a utility, and belongs under 'utilities'")
        raise RuleError(f"'{term.name}' is not an effect that Solo Supers plays", effect, known)
    if tidy(term.name) in named("advantage.") and not term.details:
        raise RuleError(f"{term.name} is an advantage, and belongs under 'advantages'")
    if term.ranks is not None:
        raise RuleError("an Attack has no rank of its own: it uses the character's Force")
    plan = AttackPlan()
    trees: list[str] = []
    for modifier in (*_prefixed(before), *term.details):
        _read_modifier(plan, modifier, trees)
    plan.delivery = plan.delivery or "contact"
    plan.mode = plan.mode or "physical"
    if trees:
        plan.ladder = ladder(trees[0])
    if len(trees) > 1:
        _add_extra(plan, Purchase(named(*EXTRA_KINDS)["additional"], len(trees) - 1, tuple(trees[1:])))
    return plan


def _prefixed(words: list[str]) -> list[Term]:
    """Modifiers written before the effect, as in "Burst Area Selective Attack"."""
    found = []
    while words:
        length = 2 if len(words) > 1 and tidy(" ".join(words[:2])) in named(*EXTRA_KINDS) else 1
        found.append(Term(" ".join(words[:length]), None, ()))
        words = words[length:]
    return found


def _read_modifier(plan: AttackPlan, term: Term, trees: list[str]) -> None:
    name = SYNONYMS.get(tidy(term.name), tidy(term.name))
    parts = [part.strip() for part in name.split("/")]
    modes = (*DELIVERIES, *ATTACK_MODES, *DESCRIPTORS, *SOURCES)
    is_mode = len(parts) == 2 or parts[0] in modes
    is_tree = not is_mode and bool(re.search(r"\btrees?$", name) or name in TREE_NAMES or len(parts) > 2)
    if (is_mode or is_tree) and (term.ranks is not None or term.details):
        raise RuleError(f"'{term.name}' takes no ranks and nothing in brackets. Put a comma after it")
    if is_tree:
        trees += re.sub(r" trees?\b", "", name).split(" and ")
    elif is_mode:
        for part in parts:
            _read_mode(plan, part)
    else:
        if name == "area" and len(term.details) > 1:
            raise RuleError("an attack has one shape of area")
        if name == "area":
            term = Term(f"{term.details[0].name if term.details else 'Burst'} Area", term.ranks, ())
        elif name == "ranged":
            term = Term("Increased Range", term.ranks, term.details)
        elif name == "additional" and term.ranks is None:
            term = Term(term.name, max(1, len(term.details)), term.details)
        elif name == "additional" and len(term.details) > (term.ranks or 0):
            raise RuleError("Additional needs one result per rank, as in 'Additional 2 [Dazing Tree, Tags]'")
        also = [*(f"{tree} tree" for tree in TREE_NAMES), *DELIVERIES, *ATTACK_MODES, *DESCRIPTORS, *SOURCES]
        _add_extra(plan, _purchase(term, "an extra", EXTRA_KINDS, [each.title() for each in also]))


def _read_mode(plan: AttackPlan, word: str) -> None:
    if word in DESCRIPTORS or word in SOURCES:
        plan.descriptors.append(word)
        return
    if word not in DELIVERIES and word not in ATTACK_MODES:
        known = [each.title() for each in (*DELIVERIES, *ATTACK_MODES)]
        raise RuleError(f"'{word}' is not a delivery or an attack mode", word, known)
    which = "delivery" if word in DELIVERIES else "mode"
    if getattr(plan, which) not in ("", word):
        raise RuleError(f"an attack has one {which}, but this has both {getattr(plan, which)} and {word}")
    setattr(plan, which, word)


def _add_extra(plan: AttackPlan, extra: Purchase) -> None:
    for at, held in enumerate(plan.extras):
        if held.rule is extra.rule:
            plan.extras[at] = Purchase(extra.rule, held.ranks + extra.ranks, held.details + extra.details)
            return
        if held.rule.id.startswith("option.area-") and extra.rule.id.startswith("option.area-"):
            raise RuleError("an attack has one shape of area")
    plan.extras.append(extra)
