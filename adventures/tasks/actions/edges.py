"""Edges over a task's opponent (L949-957, L1473, L1624, L1713), and the Suspicious stance (L1022)."""

from functools import partial

from adventures.party import Hero
from adventures.questions import Offer
from adventures.tasks import choices, facts
from adventures.tasks.actions.reading_people import Reading, readings
from adventures.tasks.actions.talk import is_social
from adventures.tasks.moves import Act, Footwork
from adventures.tasks.work import Work
from engine.combat.decisions import Roll
from engine.core.checks import Check
from engine.core.ranks import advantage, rank_against
from engine.core.traits import OPPOSED_BY, SKILLS
from engine.rules.scenes.attempts import Attempt, degrees_of, make_check, odds, roll_for
from engine.rules.scenes.bearing import Suspicious
from engine.rules.skills.edges import degrees_over, resting_dc

PRYING = ("insight", "investigation", "perception")
LEGWORK = 6  # points of Investigation edge, for a standard action's worth of information


def degrees_of_edge(work: Work, hero: Hero, skill: str) -> int:
    kept, other = work.part(hero).edges.get(skill), work.other
    if kept is None:
        return 0
    return degrees_over(hero.who, other, kept // 2, resting_dc(other, SKILLS.index(skill), hero.who))


def best_edge(work: Work, skill: str) -> int:
    return max(degrees_of_edge(work, hero, skill) for hero in work.crew)


def keep_edge(work: Work, hero: Hero, skill: str, roll: Roll) -> None:
    work.part(hero).edges[skill] = 2 * roll.total()
    if degrees_of(roll) > 0:
        work.stage.fight.tell("edge", hero.who, f"{skill.title()} over {work.other.name}")


def _spend(work: Work, hero: Hero, skill: str, points: int) -> None:
    """Edges are kept in half points, since rank halves or doubles the cost."""
    own, theirs = hero.who.rank, work.other.rank
    above = advantage(rank_against(own, theirs), rank_against(theirs, own))
    work.part(hero).edges[skill] -= points * {1: 1, 0: 2, -1: 4}[above]


class Edges(Footwork):
    def offers(self, work: Work, hero: Hero) -> list[Offer[Act]]:
        contest = work.task.contest
        rival = contest.skill if contest else ""
        useful = {
            "insight": is_social(work) or rival == "deception",
            "deception": is_social(work) or rival == "insight",
            "investigation": rival in PRYING or "information" in work.tags,
        }
        found: list[Offer[Act]] = []
        for skill in useful:
            if not (useful[skill] and work.task.opponent and work.stage.fight.plays(f"skill-edge.{skill}")):
                continue
            if degrees_of_edge(work, hero, skill):
                found += self._uses(work, hero, skill)
                continue
            against = tuple(SKILLS[each] for each in OPPOSED_BY[SKILLS.index(skill)])
            attempt = Attempt(
                hero.who, skill, 0, tags=work.tags, calculated=True, other=work.other, against=against
            )
            check = make_check(attempt)
            act = partial(self._outclass, work, hero, attempt, check)
            text, note = f"Gain an edge in {skill.title()}", f"{odds(attempt, check)}; no progress"
            found.append(Offer(text, act, choices.NEEDLESS, note, key=f"edge {skill}", spare=True))
        return found

    def _outclass(self, work: Work, hero: Hero, attempt: Attempt, check: Check) -> bool:
        keep_edge(work, hero, attempt.trait, roll_for(work.stage.fight, attempt, check, "task edge"))
        return True

    def _uses(self, work: Work, hero: Hero, skill: str) -> list[Offer[Act]]:
        uses: list[tuple[str, str, int, Act]] = []
        if skill == "insight":
            uses = [
                (each.name, each.summary, 1, partial(self._read, work, hero, each)) for each in readings(work)
            ]
        elif skill == "deception" and "vouched" not in work.effort.notes:
            uses = [
                (
                    "Let them see that you mean it",
                    "+5 on your next check.",
                    1,
                    partial(self._vouch, work, hero),
                )
            ]
        elif skill == "investigation":
            uses = [("Put it together", "One question, at once.", LEGWORK, partial(self._deduce, work, hero))]
        return [
            Offer(
                text, act, choices.NEEDLESS, f"{note} Costs {points} of your {skill.title()} edge", key=text
            )
            for text, note, points, act in uses
        ]

    def _read(self, work: Work, hero: Hero, reading: Reading) -> bool:
        _spend(work, hero, "insight", 1)
        reading.take(work, hero)
        return False

    def _vouch(self, work: Work, hero: Hero) -> bool:
        _spend(work, hero, "deception", 1)
        work.effort.notes["vouched"] = 1
        work.part(hero).boost = 5
        return False

    def _deduce(self, work: Work, hero: Hero) -> bool:
        _spend(work, hero, "investigation", LEGWORK)
        facts.learn(work, 1)
        if "information" in work.tags:
            work.gain(hero, 1)
            work.stage.tell("task head start", amount=1)
        return False

    def bears_on(self, work: Work, hero: Hero, attempt: Attempt) -> None:
        if attempt.trait == "insight" and (kept := work.part(hero).edges.get("insight")):
            attempt.least = kept // 2

    def rival_rolls(self, work: Work, attempt: Attempt) -> None:
        """An edge sets an active DC for the skill that opposes it."""
        for hero in work.crew:
            for skill, kept in work.part(hero).edges.items():
                if SKILLS.index(attempt.trait) in OPPOSED_BY[SKILLS.index(skill)]:
                    attempt.active_dc = max(attempt.active_dc, kept // 2 + 1)

    def rival_rolled(self, work: Work, skill: str, degrees: int) -> int:
        for hero in work.crew if skill in PRYING and degrees > 0 else []:
            if degrees_of_edge(work, hero, "investigation"):
                work.gain(hero, degrees)
                work.stage.tell("task mirror", actor=hero.who.name, amount=degrees)
                break
        if skill == "insight" and (edge := best_edge(work, "deception")):
            return work.set_back(degrees) if work.rival_failed else 0 if edge >= 2 else degrees
        return min(0, degrees) if skill == "deception" and best_edge(work, "insight") else degrees

    def sees_through(self, work: Work) -> bool:
        return best_edge(work, "insight") > 0


class Suspicion(Footwork):
    def _wary(self, work: Work) -> Hero | None:
        return next((hero for hero in work.crew if Suspicious.id in hero.who.kit.ranks), None)

    def rival_rolls(self, work: Work, attempt: Attempt) -> None:
        if attempt.trait == "deception" and attempt.other and Suspicious.id in attempt.other.kit.ranks:
            attempt.against = ("insight",)

    def rival_rolled(self, work: Work, skill: str, degrees: int) -> int:
        return (
            work.set_back(degrees)
            if skill == "deception" and work.rival_failed and self._wary(work)
            else degrees
        )

    def sees_through(self, work: Work) -> bool:
        hero = self._wary(work)
        if hero is None:
            return False
        attempt = Attempt(work.other, "deception", 0, calculated=True, other=hero.who, against=("insight",))
        return degrees_of(roll_for(work.stage.fight, attempt, make_check(attempt), "task lie")) <= 0
