"""The points that a downtime project has banked, as a scene may spend them (L1990)."""

from typing import ClassVar, Final, final

from engine.combat.decisions import Choice, Roll, plain
from engine.combat.state import HEROES, SCENE_END, Combatant, Fight, Mark
from engine.core.checks import SKILL_CHECK
from engine.core.traits import SKILLS
from engine.rules.points.purse import KEEP_POINTS
from engine.rules.points.spending import Fund, Sponsor

ANY_SURGE: Final = "any"
CHECKS: Final = ["accuracy", "resistance", "tenacity", "skills"]  # besides each skill by name


def use(surge: str, checks: list[str], holder: str = "") -> str:
    """One of a pool's details: a surge by id, on any check unless some are named, for a player or one NPC.

    A name after the id limits it to a surge that calls on that person. The fight has a note of the same
    words while such a surge is priced and paid for.
    """
    return f"{surge}|{','.join(checks)}|{holder}"


def _covers(checks: list[str], roll: Roll) -> bool:
    if roll.check.kind != SKILL_CHECK:
        return roll.purpose in checks
    return "skills" in checks or (roll.skill >= 0 and SKILLS[roll.skill] in checks)


@final
class ProjectPool(Fund):
    """Each mark shows the whole of the pool that its text names, and in `second` the uses that fit a roll."""

    id: ClassVar[str] = "project.pool"
    name: ClassVar[str] = "Project Pool"
    summary: ClassVar[str] = (
        "A downtime project's points pay only for the surges that its milestones unlocked."
    )
    ruling: ClassVar[str] = "They are spent before the player's own, and never come back."
    core: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        uses = [detail.split("|", 2) for detail in self.details]
        self.surges = [each[0] for each in uses]
        self.checks = [each[1].split(",") if each[1] else [] for each in uses]
        self.holders = [each[2] for each in uses]

    def mark_on(self, who: Combatant, title: str) -> Mark | None:
        for mark in who.marks:
            if mark.rule.key == self.key and mark.text == title:
                return mark
        return None

    def serves(self, at: int, who: Combatant) -> bool:
        return who.name == self.holders[at] if self.holders[at] else who.seat.is_player

    def holds(self, fight: Fight, who: Combatant, mark: Mark, key: str, active: bool) -> int:
        # A companion that takes over a body gets its marks too, and so may hold two.
        return mark.first if mark is self.mark_on(who, mark.text) and self.buys(fight, who, mark, key) else 0

    def buys(self, fight: Fight, who: Combatant, mark: Mark, key: str) -> bool:
        for at in range(len(self.surges) if key else 0):
            surge = self.surges[at]
            wanted = surge in (key, ANY_SURGE) or (surge in fight.notes and surge.startswith(key))
            if wanted and self.serves(at, who) and (not self.checks[at] or mark.second >> at & 1):
                return True
        return False

    def draw(self, fight: Fight, mark: Mark, points: int) -> None:
        left = mark.first - points
        for who in fight.sides[HEROES]:
            for other in who.marks:
                if other.rule.key == self.key and other.text == mark.text:
                    other.first = left

    def mark_before_roll(self, mark: Mark, roll: Roll) -> None:
        mark.second = 0
        for at in range(len(self.checks)):
            if _covers(self.checks[at], roll):
                mark.second |= 1 << at

    def mark_after_roll(self, mark: Mark, roll: Roll) -> None:
        mark.second = 0

    def mark_turn_ends(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        """An NPC whom it serves may have been called in."""
        self.share(fight, mark)

    def share(self, fight: Fight, mark: Mark) -> None:
        for who in fight.sides[HEROES]:
            if who.name in self.holders and self.mark_on(who, mark.text) is None:
                theirs = Mark(self, who.index, mark.until, mark.first)
                theirs.text = mark.text
                theirs.duration = mark.duration
                who.marks.append(theirs)
            if who.name in self.holders and ANY_SURGE not in self.surges:
                PATRON.offer_to(who, fight.combatants[mark.source], mark.text)


@final
class Patron(Sponsor):
    """Its marks are on the NPC, from the hero, and name the pool whose surges they may pay for."""

    id: ClassVar[str] = "project.patron"
    name: ClassVar[str] = "On Their Behalf"
    summary: ClassVar[str] = "Your own points can pay for a surge that a milestone unlocked for an NPC."
    ruling: ClassVar[str] = (
        "The NPC must be on your side of a fight. The pool goes first, and you are asked for the rest."
    )
    core: ClassVar[bool] = True

    def offer_to(self, who: Combatant, hero: Combatant, title: str) -> None:
        for mark in who.marks:
            if mark.rule.key == self.key and mark.source == hero.index and mark.text == title:
                return
        if hero.seat.is_player and not who.seat.is_player:
            mark = Mark(self, hero.index, SCENE_END, 1)
            mark.text = title
            who.marks.append(mark)

    def holds(self, fight: Fight, who: Combatant, mark: Mark, key: str, active: bool) -> int:
        purse = fight.combatants[mark.source].seat.purse
        for pool in who.marks:
            rule = pool.rule
            if isinstance(rule, ProjectPool) and pool.text == mark.text and rule.buys(fight, who, pool, key):
                return max(0, purse.points - purse.reserve)
        return 0

    def agrees(self, fight: Fight, who: Combatant, mark: Mark, what: str, points: int, active: bool) -> bool:
        hero = fight.combatants[mark.source]
        option = plain("sponsor", f"Pay for {who.name}: {what}")
        option.price = points
        choice = Choice("sponsor", fight, hero, [KEEP_POINTS, option])
        choice.merits = [0.0, 1.0]
        if choice.ask() is KEEP_POINTS:
            return False
        fight.tell("sponsors", hero, amount=points, target=who)
        return True

    def draw(self, fight: Fight, mark: Mark, points: int) -> None:
        purse = fight.combatants[mark.source].seat.purse
        purse.points -= points
        purse.spent += points


PATRON: Final = Patron()
