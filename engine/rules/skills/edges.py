"""Edges: what a kept skill check is worth against each opponent (L949-972)."""

from typing import ClassVar, Final

from engine.combat.conditions import NO_DURATION
from engine.combat.decisions import FREE, Roll
from engine.combat.hooks import Rule
from engine.combat.marks import begin, end
from engine.combat.modes import FULL, NONE, PARTIAL, needs
from engine.combat.prospect import Prospect
from engine.combat.state import SCENE_END, Combatant, Fight, Mark
from engine.core.checks import SKILL_CHECK, Check
from engine.core.ranks import advantage, rank_against
from engine.core.traits import (
    DECEPTION,
    INTIMIDATION,
    OPPOSED_BY,
    PERSUASION,
    SKILLS,
    STEALTH,
)
from engine.rules.registry import all_rules
from engine.rules.skills.passives import passive_dc

OUTCLASS: Final = "action.outclass"
SCANNED: Final = "skill-action.scan"
EDGE_IDS: Final = [f"skill-edge.{skill}" for skill in SKILLS]
INTERACTION_SKILLS: Final = [DECEPTION, INTIMIDATION, PERSUASION]
EDGE_NEEDS: Final = [
    needs(movement, FULL)
    for movement in [NONE, PARTIAL, NONE, PARTIAL, NONE, NONE, PARTIAL, FULL, PARTIAL, FULL]
]
# Places in a mark's numbers.
HALVES_SPENT: Final = 0
CRITICAL: Final = 1
SETS_DC: Final = 2
SHADOW: Final = -1  # in place of the skill, in a mark that an edge keeps on someone else


class Edge(Rule):
    """The benefits of one skill's edge. Its mark is on whoever rolled, and holds the total, then the skill.

    A subclass with the id `skill-edge.<skill>` gets the usual mark hooks, and its `offer` is asked while the
    mark is held. One that overrides `mark_ends` calls this one's too.
    """

    skill: ClassVar[int] = -1

    def prepare(self, fight: Fight, who: Combatant, check: Check) -> None:
        """Changes the Outclass check that is made for it."""

    def settle(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        """Some edge has been gained, spent or lost, so this one's degrees may have changed."""

    def promises(
        self, fight: Fight, who: Combatant, other: Combatant, degrees: int, chance: float, prospect: Prospect
    ) -> None:
        """What gaining so many degrees of it over an opponent would do, as `foresee` says it."""

    def suits_edge(self, skills: list[int], rules: list[Rule]) -> bool:
        """Whether an agent with these skills and traits should weigh rolling for it."""
        return False

    def mark_ends(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        settle_edges(fight)

    def mark_label(self, mark: Mark, source: str) -> str:
        return "" if mark.second == SHADOW else f"{SKILLS[mark.second].title()} edge at {result_of(mark)}"


_RULES: Final[dict[str, Edge]] = {}


def edge_rule(skill: int) -> Edge:
    """Outclass itself stands in for a skill whose edge has no rule of its own."""
    key = EDGE_IDS[skill]
    if key not in _RULES:
        known = all_rules()
        rule = known[key]() if key in known else None
        if not isinstance(rule, Edge):
            rule = known[OUTCLASS]()
        assert isinstance(rule, Edge)
        _RULES[key] = rule
    return _RULES[key]


def edge_mark(who: Combatant, skill: int) -> Mark | None:
    for mark in who.marks:
        if mark.second == skill and isinstance(mark.rule, Edge):
            return mark
    return None


def _number(mark: Mark, place: int) -> int:
    assert mark.numbers is not None
    return mark.numbers[place]


def result_of(mark: Mark) -> int:
    """The check, less the points that have been spent."""
    return mark.first - (_number(mark, HALVES_SPENT) + 1) // 2


def resting_dc(other: Combatant, skill: int, who: Combatant) -> int:
    """The other's passive DC against an edge in this skill."""
    return max([passive_dc(other, opposing, who) for opposing in OPPOSED_BY[skill]])


def edge_dc(other: Combatant, skill: int, who: Combatant) -> int:
    """The passive DC, or the active one that a Scan or an edge of its own sets."""
    dc = resting_dc(other, skill, who)
    scan = other.mark_of(SCANNED) if skill == STEALTH else None
    if scan is not None:
        dc = max(dc, other.health.status.active_dc(scan.first + 1))
    for opposing in OPPOSED_BY[skill]:
        mark = edge_mark(other, opposing)
        if mark is not None and _number(mark, SETS_DC):
            dc = max(dc, other.health.status.active_dc(result_of(mark) + 1))
    return dc


def degrees_over(who: Combatant, other: Combatant, result: int, dc: int, critical: bool = False) -> int:
    """By how many degrees a result beats a DC, scaled by the two ranks; 0 if it does not."""
    natural = 20 if critical else 11
    return max(0, Check(SKILL_CHECK, result - natural, dc, who.rank, other.rank).degrees(natural))


def deaf_to_talk(who: Combatant) -> bool:
    """Whether interaction skills are lost on it, and beyond it (L1451, L3179)."""
    tags = who.character.tags
    return "immunity.interaction-immunity" in who.kit.ranks or "mindless" in tags or "object" in tags


def degrees_of_edge(fight: Fight, who: Combatant, other: Combatant, skill: int) -> int:
    """0 if it has no edge over the other. Nobody has one over an ally."""
    mark = edge_mark(who, skill) if who.marks else None
    if mark is None or who.side == other.side or other.index < 0:
        return 0
    if not who.present() or not fight.plays(EDGE_IDS[skill]):
        return 0
    if skill in INTERACTION_SKILLS and (deaf_to_talk(who) or deaf_to_talk(other)):
        return 0
    return degrees_over(who, other, result_of(mark), edge_dc(other, skill, who), _number(mark, CRITICAL) > 0)


def outclassed(fight: Fight, who: Combatant, skill: int) -> list[Combatant]:
    """The enemies still present whom it has this edge over."""
    return [foe for foe in fight.foes(who) if foe.present() and degrees_of_edge(fight, who, foe, skill) > 0]


def gain_edge(fight: Fight, who: Combatant, skill: int, roll: Roll, sets_dc: bool = True) -> None:
    """Keeps a check that has been made as an edge, in place of any earlier one with that skill."""
    end_edge(fight, who, skill)
    if not roll.check.doomed:
        keep_result(fight, who, skill, roll.total(), roll.natural == 20, sets_dc)


def keep_result(fight: Fight, who: Combatant, skill: int, total: int, critical: bool, sets_dc: bool) -> None:
    end_edge(fight, who, skill)
    mark = Mark(edge_rule(skill), who.index, 0, total, skill)
    mark.numbers = [0, 1 if critical else 0, 1 if sets_dc else 0]
    begin(fight, who, mark, NO_DURATION, FREE)
    if fight.log is not None:
        over = [f"{foe.name} (DC {edge_dc(foe, skill, who)})" for foe in outclassed(fight, who, skill)]
        fight.tell("edge", who, f"{SKILLS[skill].title()} over {', '.join(over) or 'nobody'}")
    settle_edges(fight)


def end_edge(fight: Fight, who: Combatant, skill: int) -> None:
    mark = edge_mark(who, skill)
    if mark is not None:
        end(fight, who, mark)


def spend_edge(fight: Fight, who: Combatant, other: Combatant, skill: int, points: int) -> bool:
    """Pays for an option used against the other, if there is an edge over it. Rank scales the cost (L957)."""
    mark = edge_mark(who, skill)
    if mark is None or degrees_of_edge(fight, who, other, skill) == 0:
        return False
    above = advantage(rank_against(who.rank, other.rank), rank_against(other.rank, who.rank))
    assert mark.numbers is not None
    mark.numbers[HALVES_SPENT] += points * (2 if above == 0 else 1 if above > 0 else 4)
    settle_edges(fight)
    return True


def settle_edges(fight: Fight) -> None:
    for holder in fight.combatants:
        for mark in holder.marks.copy():
            rule = mark.rule
            if isinstance(rule, Edge) and mark.second != SHADOW:
                rule.settle(fight, holder, mark)


def shadow(fight: Fight, holder: Combatant, mark: Mark) -> None:
    """Keeps a mark on each enemy for as long as the edge is held, for benefits that act on their side."""
    held = mark in holder.marks
    for foe in fight.foes(holder):
        own = foe.mark_of(mark.rule.key, holder.index)
        if held and own is None:
            foe.marks.append(Mark(mark.rule, holder.index, SCENE_END, 0, SHADOW))
        elif own is not None and not held:
            foe.marks.remove(own)
