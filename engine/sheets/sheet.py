"""A character sheet, as a person writes it."""

from collections.abc import Callable
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from engine.combat.character import Character
from engine.combat.conditions import BY_NAME, DEAD
from engine.combat.hooks import RuleError, hooked
from engine.core.ranks import MAJOR, RANKS
from engine.core.traits import MEASURES, SKILLS, STATS
from engine.rules.registry import named
from engine.sheets.errors import explain, suggest
from engine.sheets.notation import LONGEST, is_attack, read_advantage, read_attack, read_utility, split_list
from engine.sheets.powers import build_power
from engine.sheets.source import Listed, Model, Name, complaint, one_of, tidy

BASIC_ATTACK = "Basic attack"
MOST_TRAITS = 40  # in any one list, and array slots in all
TRAIT_GROUPS = ["stats", "measures", "skills", "advantages", "powers", "utilities"]


def _readable(read: Callable[[str], object]) -> Callable[[Any], Any]:
    def check(text: Any) -> Any:
        try:
            read(text)
        except RuleError as error:
            raise complaint(explain(error)) from None
        return text

    return check


def try_power(text: str) -> None:
    stand_in = Character("", 10, MAJOR, [10] * len(STATS), [0] * len(MEASURES), [0] * len(SKILLS))
    build_power("", read_attack(text), stand_in, 0, [])


def _try_slot(text: str) -> None:
    if is_attack(text):
        try_power(text)
    elif hooked([utility := read_utility(text).make()], "adapt"):
        raise RuleError(f"Solo Supers does not play {utility.name} in an array. List it under 'utilities'")


def comma_list(value: object) -> object:
    """Splits lines of traits at their commas, and mends an item that YAML's own brackets split at one."""
    items: list[Any] = value if isinstance(value, list) else [value]
    if not all(isinstance(item, str) for item in items):
        return value
    traits: list[str] = []
    start = 0
    for end in range(1, len(items) + 1):
        text = ", ".join(items[start:end])
        if text.count("(") <= text.count(")") or len(text) > LONGEST or end == len(items):
            try:
                traits += split_list(text)
            except RuleError as error:
                raise complaint(f"{error}.", start) from None
            start = end
    return traits


def _ranks_in(what: str, names: list[str]) -> BeforeValidator:
    def check(given: object) -> object:
        if not isinstance(given, dict):
            return given
        ranks = {}
        for name, rank in given.items():
            if tidy(name) not in names:
                raise complaint(f"'{name}' is not {what}.{suggest(tidy(name), names)}", name)
            if tidy(name) in ranks:
                raise complaint(f"'{name}' is given twice.", name)
            ranks[tidy(name)] = rank
        return {name: rank for name, rank in ranks.items() if rank is not None}

    return BeforeValidator(check)


Title = Annotated[Name, Field(min_length=1, max_length=60)]
Level = Annotated[int, Field(ge=0, le=40)]
Rank = Annotated[int, Field(ge=-30, le=60)]
Points = Annotated[int, Field(ge=0, le=100_000)]
PowerText = Annotated[str, AfterValidator(_readable(try_power))]
SlotText = Annotated[str, AfterValidator(_readable(_try_slot))]
AdvantageText = Annotated[str, AfterValidator(_readable(read_advantage))]
UtilityText = Annotated[str, AfterValidator(_readable(read_utility))]
ConditionName = Annotated[
    str, one_of("a condition", [name for name, kind in BY_NAME.items() if kind is not DEAD])
]
Several = Field(max_length=MOST_TRAITS)


class Complication(Model):
    """Trouble that a story may spring on the character, paid for in Hero Points."""

    name: Title
    text: str = ""
    condition: ConditionName
    lasts: Annotated[str, one_of("a length of time", ["round", "scene", "episode"])] = "scene"
    recoverable: bool = False


class Budget(Model):
    pp: Points | None = None
    vp: Points | None = None


class Sheet(Model):
    name: Title
    pl: Level
    about: str = ""
    rank: Annotated[str, one_of("a rank", list(RANKS))] = "major"
    stats: Annotated[dict[str, Rank], _ranks_in("a stat", STATS)] = {}
    measures: Annotated[dict[str, Rank], _ranks_in("a measure", MEASURES)] = {}
    skills: Annotated[dict[str, Rank], _ranks_in("a skill", SKILLS)] = {}
    advantages: Annotated[list[AdvantageText], Several, BeforeValidator(comma_list)] = []
    powers: Annotated[dict[Title, PowerText], Several] = {}
    arrays: Annotated[dict[Title, Annotated[dict[Title, SlotText], Field(min_length=1)]], Several] = {}
    utilities: Annotated[list[UtilityText], Several, BeforeValidator(comma_list)] = []
    stance: Annotated[str, one_of("a stance that Solo Supers plays", list(named("stance.")))] | None = None
    natural: Annotated[list[str], BeforeValidator(comma_list)] = []
    supernatural: Annotated[list[str], BeforeValidator(comma_list)] = []
    advancements: Annotated[int, Field(ge=0, le=100)] = 0
    budget: Budget = Budget.model_construct()
    kills: bool = False
    complications: Annotated[list[Complication], Several, Listed] = []

    def stat(self, name: str) -> int:
        return self.stats.get(name, self.pl)

    def slots(self) -> list[tuple[str, str]]:
        return [slot for array in self.arrays.values() for slot in array.items()]

    def attack_names(self) -> list[str]:
        return [*self.powers, *(name for name, text in self.slots() if is_attack(text)), BASIC_ATTACK]

    def at_level(self, pl: int) -> "Sheet":
        """The same build with every stat moved by the change in PL."""
        return self.model_copy(
            update={"pl": pl, "stats": {stat: self.stat(stat) + pl - self.pl for stat in STATS}}
        )

    @model_validator(mode="after")
    def _names_agree(self) -> Self:
        if len(self.slots()) > MOST_TRAITS:
            raise complaint(f"a sheet may have at most {MOST_TRAITS} array slots in all.", "arrays")
        names = [tidy(name) for name in (*self.powers, *(name for name, _ in self.slots()))]
        places: list[tuple[str, ...]] = [("powers", name) for name in self.powers]
        places += [("arrays", array, name) for array, slots in self.arrays.items() for name in slots]
        for at, name in enumerate(names):
            if name in (*names[:at], tidy(BASIC_ATTACK)):
                raise complaint(f"two powers are called '{name}'. Rename one.", *places[at])
        bought = [read_advantage(text) for text in self.advantages]
        advantages = [purchase.rule for purchase in bought]
        choices = [(purchase.rule, tidy(purchase.details)) for purchase in bought]
        for at, rule in enumerate(advantages):
            if choices[at] in choices[:at]:
                raise complaint(f"{rule.name} is listed twice. Give it ranks instead.", "advantages", at)
        rules = [*advantages, *(read_utility(text).rule for text in self.utilities)]
        known = [*TRAIT_GROUPS, *STATS, *MEASURES, *SKILLS, *names, *(tidy(rule.name) for rule in rules)]
        for key in ("natural", "supernatural"):
            for at, trait in enumerate(getattr(self, key)):
                if tidy(trait) not in known:
                    raise complaint(
                        f"'{trait}' is not a trait on this sheet.{suggest(trait, known)}", key, at
                    )
        return self
