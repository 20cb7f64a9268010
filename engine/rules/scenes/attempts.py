"""One try at something outside a fight, and the hook by which traits bear on it (L379-415)."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import ClassVar

from engine.combat.decisions import Roll
from engine.combat.forms import Power
from engine.combat.hooks import Rule
from engine.combat.modes import FULL_MOVEMENT, PARTIAL_FOCUS
from engine.combat.state import Combatant, Fight
from engine.core.checks import OTHER_CHECK, SURVIVAL_CHECK, Check
from engine.core.traits import ACCURACY, MEASURES, QUICKNESS, SKILLS, STATS
from engine.rules.registry import all_rules
from engine.rules.scenes.outfit import field_penalty, is_medical, narrow_bonus, tools_for
from engine.rules.scenes.vocabulary import ACTIONS as ACTIONS
from engine.rules.scenes.vocabulary import HINDRANCES
from engine.rules.scenes.vocabulary import TAGS as TAGS
from engine.rules.scenes.vocabulary import TALK as TALK
from engine.rules.skills.difficulty import IMPROVISED, LACKING, NOT_NEEDED, PROPER, set_dc
from engine.rules.skills.edges import deaf_to_talk
from engine.rules.skills.passives import passive_dc

SUFFICIENT, REASONABLE, INSUFFICIENT = RATINGS = ("sufficient", "reasonable", "insufficient")
TRAITS = [*SKILLS, *STATS, *MEASURES]
ABSOLUTELY_NEEDED = 3  # of tools or a proficiency, after difficulty.py's NEEDED and CRITICALLY_NEEDED


@dataclass
class Attempt:
    """Made, passed once through `make_check`, and then rolled with `roll_for`, if it is chosen."""

    who: Combatant
    trait: str  # a skill, a stat or a measure
    dc: int
    action: str = ""  # one of ACTIONS
    tags: frozenset[str] = frozenset()
    text: str = ""  # the goal and the approach, for traits that name a situation in their own words
    subject: str = ""  # the field of Expertise, unless it is common knowledge
    language: str = ""  # with the tag 'foreign language', if it is named
    means: str = ""  # the name of the power or other trait that it is made by
    power: Power | None = None
    downtime: bool = False
    aiding: bool = False  # it is an Aid check
    allies: tuple[Combatant, ...] = ()  # at the same task
    lucky: bool = False  # Beginner's Luck has been paid for
    needs: int | None = None  # of movement and focus; by default, what the trait suggests

    calculated: bool = False  # the DC is not a set one, so stances and tools do not raise it
    other: Combatant | None = None  # whom it is made against
    against: tuple[str, ...] = ()  # their skills, the best of which sets a passive DC
    passive_shift: int = 0
    active_dc: int = 0
    ease: int = 0  # off whichever DC is highest

    tools_need: int = NOT_NEEDED
    tools: int = IMPROVISED  # the best of these and the character's own is used
    subject_need: int = NOT_NEEDED  # without the proficiency, set DCs rise as they do without tools
    ranks: int | None = None  # stands in for the skill's own, as 0 does without the proficiency

    rating: str = REASONABLE
    penalties: dict[str, int] = field(default_factory=dict)  # by their cause, such as a tag
    bonus: int = 0  # a true bonus
    circumstance: int = 0
    heroic: int = 0
    critical: int = 0
    least: int | None = None  # that the total can be
    head_start: int = 0  # bonus degrees, the first time that this approach is taken
    insights: int = 0  # further pieces of information that a success brings
    time: int | None = None  # its Time rank, before Quickness
    extended: bool = False  # an extended action, rather than only a try at a task
    haste: int = 0  # Time ranks saved, besides those for Quickness
    one_shot: bool = False
    tries: int = 1  # at a one-shot action
    notes: list[str] = field(default_factory=list)  # shown beside the odds

    def situation(self) -> str:
        return " ".join([self.text, self.subject, *sorted(self.tags)])

    def favour(self, amount: int, rule: Rule) -> None:
        self.circumstance += amount
        self.credit(rule)

    def use_if_better(self, skill: str, rule: Rule) -> None:
        """In place of the skill that it calls for."""
        ranks = dict(zip(SKILLS, self.who.health.status.skills, strict=True))
        untrained = (
            self.trait == "expertise" and self.subject and field_penalty(self.who, self.subject) is None
        )
        if self.trait in ranks and ranks[skill] > (0 if untrained else ranks[self.trait]):
            self.trait = skill
            self.credit(rule)

    def credit(self, rule: Rule) -> None:
        """Tells the player that this trait counts."""
        name = rule.held.name if isinstance(rule, Knack) else rule.name
        self.notes += [] if name in self.notes else [name]

    def lift(self, cause: str, rule: Rule) -> None:
        if self.penalties.pop(cause, 0):
            self.credit(rule)

    def rule_out(self, why: str) -> None:
        self.rating = INSUFFICIENT
        self.notes.append(why)

    def time_rank(self) -> int | None:
        """L317."""
        return None if self.time is None else self.time - self.who.health.measure(QUICKNESS) - self.haste


class Knack(Rule):
    """A trait, stance or modifier that bears on attempts. Every hook before `rolling` must be pure.

    A rule that cannot extend this, being compiled, gets a Knack with no id that `speaks_for` it. That has the
    same ranks and details, and the rule itself as `held`.
    """

    speaks_for: ClassVar[str] = ""

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.held: Rule = self

    def is_idle(self) -> bool:
        """Whether its brackets name nothing that is played."""
        return False

    def brings(self, attempt: Attempt) -> list["Knack"]:
        """Other people's, which count as its owner's."""
        return []

    def recast(self, attempt: Attempt) -> None:
        """First of all: may change the trait, the tags or the subject, or lend it a power."""

    def attempting(self, attempt: Attempt) -> None:
        """Tools, the proficiency and the tags' penalties are filled in. May change anything else."""

    def resisting(self, attempt: Attempt) -> None:
        """Likewise, when the owner is the attempt's `other`."""

    def checking(self, attempt: Attempt, check: Check) -> None:
        """May change the check that has been made from it."""

    def rolling(self, attempt: Attempt, roll: Roll) -> None:
        """It has been chosen, and the die is about to be rolled. May ask questions and take points."""

    def opposing(self, attempt: Attempt, roll: Roll) -> None:
        """Likewise, when the owner is the attempt's `other`."""

    def attempted(self, attempt: Attempt, roll: Roll) -> None:
        """The die is final."""


def _kinds(base: type[Knack]) -> Iterator[type[Knack]]:
    for kind in base.__subclasses__():
        yield from (kind, *_kinds(kind))


@cache
def _speakers(key: str) -> list[type[Knack]]:
    all_rules()  # imports them all
    return [kind for kind in _kinds(Knack) if kind.speaks_for == key]


def knacks(who: Combatant, power: Power | None = None) -> list[Knack]:
    found = []
    rules = [*who.kit.rules, *([power.whole.effect, *power.whole.rules] if power else [])]
    for rule in dict.fromkeys(rules):
        if isinstance(rule, Knack):
            found.append(rule)
        for kind in _speakers(rule.key) if rule.key else []:
            found.append(kind(rule.ranks, rule.details))
            found[-1].held = rule
    return found


def _own(attempt: Attempt) -> list[Knack]:
    own = knacks(attempt.who, attempt.power)
    return own + [each for knack in own for each in knack.brings(attempt)]


def make_check(attempt: Attempt) -> Check:
    """Passes the attempt through every trait that bears on it. Its `rating` may change too."""
    own, power = _own(attempt), attempt.power
    for knack in own:
        knack.recast(attempt)
    own = own if attempt.power is power else _own(attempt)
    _fill_in(attempt)
    for knack in own:
        knack.attempting(attempt)
    for knack in knacks(attempt.other) if attempt.other else []:
        knack.resisting(attempt)
    if attempt.tools == LACKING and attempt.tools_need == ABSOLUTELY_NEEDED:
        attempt.rule_out("it cannot be done without tools")
    if attempt.ranks == 0 and attempt.subject_need == ABSOLUTELY_NEEDED:
        attempt.rule_out(f"it cannot be done without a Proficiency in {attempt.subject}")
    if not attempt.who.health.status.able[_needs(attempt)] and not attempt.downtime:
        attempt.rule_out(f"{attempt.who.name} is in no state for it")
    check = _check(attempt)
    for knack in own:
        knack.checking(attempt, check)
    return check


def _fill_in(attempt: Attempt) -> None:
    who, tags = attempt.who, attempt.tags
    if attempt.trait == "expertise" and attempt.subject:
        penalty = 0 if narrow_bonus(who, attempt.situation()) else field_penalty(who, attempt.subject)
        skill = 0 if penalty is None else who.skill(SKILLS.index("expertise")) - penalty
        if is_medical(attempt.subject) and who.skill(SKILLS.index("treatment")) > skill:
            attempt.trait = "treatment"  # L1948
        elif penalty is None:
            attempt.ranks = 0
        elif penalty:
            attempt.penalties["a broad Proficiency"] = penalty
    if attempt.trait == "expertise" and (bonus := narrow_bonus(who, attempt.situation())):
        attempt.heroic = max(attempt.heroic, bonus)
        attempt.notes.append(f"a narrow Proficiency, +{bonus} on a low die")
    usual = PROPER if "equipped" in tags else LACKING if "bare" in tags else attempt.tools
    own = tools_for(who, attempt.trait, attempt.subject, attempt.action)
    attempt.tools = PROPER if attempt.tools == PROPER else min(usual, own)
    for tag, (traits, penalty) in HINDRANCES.items():
        if tag in tags and attempt.trait in traits:
            attempt.penalties[tag] = penalty
    if {"foreign language", "writing"} <= tags and attempt.trait in ("expertise", "investigation"):
        attempt.penalties["foreign language"] = HINDRANCES["foreign language"][1]
    if attempt.trait in TALK and ("mindless" in tags or (attempt.other and deaf_to_talk(attempt.other))):
        attempt.rating = INSUFFICIENT


def _needs(attempt: Attempt) -> int:
    usual = FULL_MOVEMENT if attempt.trait in ("prowess", "speed", "strength", "defense") else PARTIAL_FOCUS
    return usual if attempt.needs is None else attempt.needs


def _dc(attempt: Attempt) -> tuple[int, int]:
    """The highest that applies (L233), and the rank of whoever sets it."""
    who, other, dc = attempt.who, attempt.other, attempt.dc
    if not attempt.calculated:
        skill = SKILLS.index(attempt.trait) if attempt.trait in SKILLS else -1
        dc = set_dc(who, dc, skill, min(2, attempt.tools_need), attempt.tools)
        dc -= set_dc(who, 0, skill) if attempt.downtime else 0  # no stance is held for days
        dc += 10 * min(2, attempt.subject_need) if attempt.ranks == 0 else 0
    if other is None:
        return max(dc, attempt.active_dc) - attempt.ease, 0
    passives = [
        passive_dc(other, SKILLS.index(each), who) + attempt.passive_shift for each in attempt.against
    ]
    opposed = max([attempt.active_dc, *passives])
    return max(dc, opposed) - attempt.ease, other.rank if opposed >= dc else 0


def _check(attempt: Attempt) -> Check:
    who, trait, needs = attempt.who, attempt.trait, _needs(attempt)
    dc, opposed_by = _dc(attempt)
    health, status = who.health, who.health.status
    if trait in SKILLS:
        check = who.skill_check(SKILLS.index(trait), needs, dc, opposed_by)
        if attempt.ranks is not None:
            check.modifier += attempt.ranks - status.skills[SKILLS.index(trait)]
            check.heroic = 0  # Skill Mastery needs the proficiency (L2297)
    elif trait in MEASURES:
        check = Check(OTHER_CHECK, health.measure(MEASURES.index(trait)), dc, who.rank, opposed_by)
    else:
        modifier = {
            "accuracy": health.accuracy - status.penalty(needs, who.character.stat_natures[ACCURACY]),
            "defense": health.defense - status.defense_penalty(needs),
            "force": health.force - status.force_penalty,
            "resistance": health.resistance,
            "tenacity": health.tenacity,
        }[trait]
        kind = SURVIVAL_CHECK if trait in ("resistance", "tenacity") else OTHER_CHECK
        check = Check(kind, modifier, dc, who.rank, opposed_by)
    check.modifier += attempt.bonus - sum(attempt.penalties.values())
    check.penalty = max([check.penalty, *(min(5, each) for each in attempt.penalties.values())])
    check.add_circumstance(attempt.circumstance)
    check.add_heroic(attempt.heroic)
    check.critical = attempt.critical
    if attempt.least is not None:
        check.lowest_total = attempt.least
    return check


def roll_for(
    fight: Fight, attempt: Attempt, check: Check, purpose: str = "task", stakes: float = 0.0, die: int = 0
) -> Roll:
    """With every chance to surge. `die` is a face already thrown, which serves for this check too."""
    roll = Roll(purpose, fight, attempt.who, check)
    roll.skill = SKILLS.index(attempt.trait) if attempt.trait in SKILLS else -1
    roll.stakes = stakes
    roll.given = die
    own = _own(attempt)
    for knack in knacks(attempt.other) if attempt.other else []:
        knack.opposing(attempt, roll)
    for knack in own:
        knack.rolling(attempt, roll)
    roll.make()
    for knack in own:
        knack.attempted(attempt, roll)
    return roll


def degrees_of(roll: Roll) -> int:
    return roll.check.degrees(roll.natural)


def expected_degrees(check: Check) -> float:
    """Of success, as far as they count."""
    return sum(max(0, min(check.best, check.degrees(natural))) for natural in range(1, 21)) / 20


def odds(attempt: Attempt, check: Check) -> str:
    """Such as 'Perception +7 against DC 16: 60%; dark -5'."""
    bonus = check.modifier + check.circumstance
    parts = [f"{attempt.trait.title()} {bonus:+} against DC {check.dc}: {check.chance():.0%}"]
    parts += [f"{cause} -{penalty}" for cause, penalty in attempt.penalties.items()]
    if check.lowest_total > check.modifier + 1:
        parts.append(f"a total of at least {check.lowest_total}")
    if attempt.ranks == 0:
        parts.append(f"no Proficiency in {attempt.subject}")
    if attempt.tools_need and attempt.tools != PROPER:
        parts.append("no tools" if attempt.tools == LACKING else "makeshift tools")
    return "; ".join(parts + attempt.notes)
