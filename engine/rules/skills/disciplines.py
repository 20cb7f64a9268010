"""Advantages of study and self-control: Anticipate, Favored Foe and Trance."""

from typing import ClassVar, Final, final

from engine.combat.afflict import give, lift
from engine.combat.conditions import (
    CRITICAL,
    DAZING,
    DYING,
    EVERYBODY,
    NO_DURATION,
    ROUND,
    STABLE,
    Cause,
    in_tree,
)
from engine.combat.decisions import FREE, PASS, STANDARD, Choice, Option, Roll, plain
from engine.combat.hooks import RuleError
from engine.combat.lethality import FAILURES_TO_DIE
from engine.combat.marks import begin, end
from engine.combat.modes import FULL, NO_NEEDS, NONE, needs
from engine.combat.movement import nearest
from engine.combat.prospect import Prospect
from engine.combat.state import NEXT_TURN_END, Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.combat.turn import Turn
from engine.core.checks import trait_bonus
from engine.core.traits import ACCURACY, DECEPTION, FORCE, INSIGHT, INTIMIDATION, PERCEPTION, stat_cap
from engine.core.words import tidy
from engine.rules.actions.attacks import origin_of
from engine.rules.skills.edges import degrees_of_edge, outclassed, spend_edge
from engine.rules.skills.interaction import feel, share_of_fight
from engine.rules.skills.social_edges import knows_the_type
from engine.rules.traits.advantages import Advantage

NO_ATTACK: Final = plain("lie low", "Leave them all alone")
KEEP_TO_IT: Final = plain(PASS, "Keep to the plan")
CHANGE_IT: Final = plain("change", "Do something else, and be Dazed for it")


@final
class Anticipate(Advantage):
    """Its marks hold whom the holder means to go for, or -1; then 1 if it has changed its mind."""

    id: ClassVar[str] = "advantage.anticipate"
    name: ClassVar[str] = "Anticipate"
    summary: ClassVar[str] = (
        "Spend a point of Insight edge to learn a foe's next move. Changing it Dazes the foe."
    )
    ruling: ClassVar[str] = "The foe names the enemy that it will target on its next turn, or nobody."

    def offer(self, turn: Turn, options: list[Option]) -> None:
        if turn.own and turn.actor.marks and turn.can(FREE, NO_NEEDS):
            for foe in outclassed(turn.fight, turn.actor, INSIGHT):
                if foe.standing() and foe.mark_of(self.key) is None:
                    options.append(Option(self, "anticipate", foe))

    def perform(self, turn: Turn, option: Option) -> None:
        fight = turn.fight
        foe = option.affected()[0]
        if not spend_edge(fight, turn.actor, foe, INSIGHT, 1):
            return
        prey = nearest(foe, fight.foes(foe))
        others = [who for who in fight.foes(foe) if who.standing() and who is not prey]
        plans = [plain("intend", "Go for {}", who) for who in ([] if prey is None else [prey]) + others]
        prey = Choice("intent", fight, foe, plans + [NO_ATTACK]).ask().target
        foe.marks.append(Mark(self, foe.index, NEXT_TURN_END, -1 if prey is None else prey.index))
        fight.tell(
            "anticipates", turn.actor, "hold back" if prey is None else f"go for {prey.name}", target=foe
        )

    def mark_turn_opens(self, mark: Mark, turn: Turn) -> None:
        actor = turn.actor
        if not actor.standing():
            return
        choice = Choice("keep to it", turn.fight, actor, [KEEP_TO_IT, CHANGE_IT])
        pointless = mark.first < 0 or not turn.fight.combatants[mark.first].standing()
        tier = min(3, actor.health.status.tiers[DAZING] + 1)
        choice.merits = [0.0, 1.0 if pointless and tier == 1 else -1.0]
        if choice.ask() is CHANGE_IT:
            mark.second = 1
            turn.fight.tell("gains", actor, in_tree(DAZING, tier).name, 1)
            feel(turn.fight, actor, self.key, actor.index, [(in_tree(DAZING, tier), EVERYBODY)], ROUND)
            status = actor.health.status
            turn.standards = turn.standards if status.has_standard else 0
            turn.moves = 1 if status.has_move and not actor.owes_move else 0

    def mark_forbids(self, mark: Mark, turn: Turn, option: Option) -> bool:
        if mark.second or mark.until == NEXT_TURN_END or (option.spot is not None and option.form is None):
            return False
        enemies = [who.index for who in option.affected() if who.side == 1 - turn.actor.side]
        return len(enemies) > 0 and mark.first not in enemies

    def mark_ends(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        feel(fight, holder, self.key, holder.index, [])

    def label(self, option: Option) -> str:
        return f"Anticipate {option.affected()[0].name}"

    def mark_label(self, mark: Mark, source: str) -> str:
        return "" if mark.second else "Anticipated: Dazed if they change their plan"

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        foe = option.affected()[0]
        if degrees_of_edge(choice.fight, choice.actor, foe, INSIGHT) > 1:
            prospect.hinders(foe, 0.2 * (1.0 - share_of_fight(choice.fight, choice.actor)))


FAVORED_SKILLS: Final = [DECEPTION, INSIGHT, INTIMIDATION, PERCEPTION]
RESCALED: Final = ["manipulate", "disturb", "terrorize"]  # purposes
SKILLS_BONUS: Final = -1  # in place of a stat
FAVORS: Final = {
    ACCURACY: "+2 Accuracy",
    FORCE: "+2 Force",
    SKILLS_BONUS: "+2 to social skills and Perception",
}


@final
class FavoredFoe(Advantage):
    id: ClassVar[str] = "advantage.favored-foe"
    name: ClassVar[str] = "Favored Foe"
    summary: ClassVar[str] = "Each turn, take +2 Accuracy, Force or skills against one type of opponent."
    ruling: ClassVar[str] = (
        "The type is one of the tags on an opponent's sheet. Until you choose, it is Accuracy."
    )
    examples: ClassVar[tuple[str, ...]] = ("Favored Foe (Robots)",)
    max_ranks: ClassVar[int] = 0
    takes_details: ClassVar[bool] = True
    rank_per_detail: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        if len(self.details) != ranks:
            raise RuleError(
                "Favored Foe needs one type of opponent for each rank, as in 'Favored Foe (Robots)'"
            )
        for detail in self.details:
            if tidy(detail) in ("human", "humans", "villain", "villains", "hero", "heroes"):
                raise RuleError(
                    f"'{detail}' is too broad. Name a narrower type, as in 'Favored Foe (Soldiers)'"
                )
        self.topic = f"favored {tidy(' '.join(self.details))}"

    def _favors(self, other: Combatant) -> bool:
        return len(other.character.tags) > 0 and knows_the_type([self], self.key, other)

    def turn_starts(self, fight: Fight, owner: Combatant) -> None:
        if owner.standing() and any(foe.standing() and self._favors(foe) for foe in fight.foes(owner)):
            choice = Choice(
                "favored foe", fight, owner, [Option(self, "favor", None, stat) for stat in FAVORS]
            )
            choice.merits = [float(self._bonus(owner, ACCURACY)), self._bonus(owner, FORCE) + 0.1, 0.0]
            owner.notes[self.topic] = choice.ask().amount

    def _bonus(self, owner: Combatant, stat: int) -> int:
        return trait_bonus(owner.character.stats[stat], 2, stat_cap(owner.character.pl), [])

    def attacking(self, strike: Strike) -> None:
        if self._favors(strike.target):
            chosen = strike.attacker.notes.get(self.topic, ACCURACY)
            if chosen == ACCURACY:
                strike.accuracy += self._bonus(strike.attacker, ACCURACY)
            elif chosen == FORCE:
                strike.force += self._bonus(strike.attacker, FORCE)

    def before_roll(self, roll: Roll) -> None:
        owner = roll.roller
        if roll.skill in FAVORED_SKILLS and owner.notes.get(self.topic) == SKILLS_BONUS:
            if roll.opponent is not None and self._favors(roll.opponent):
                ranks = max(0, owner.character.skills[roll.skill])
                bonus = trait_bonus(ranks, 2, ranks + 2, list(range(10, ranks + 10, 5)))
                roll.check.modifier += (
                    2 * ((ranks + bonus) // 5 - ranks // 5) if roll.purpose in RESCALED else bonus
                )

    def swing(self, fight: Fight, owner: Combatant) -> int:
        return 2 if any(self._favors(foe) for foe in fight.foes(owner)) else 0

    def label(self, option: Option) -> str:
        return FAVORS[option.amount]


@final
class Trance(Advantage):
    id: ClassVar[str] = "advantage.trance"
    name: ClassVar[str] = "Trance"
    summary: ClassVar[str] = (
        "Keep still for a standard action each round: dying and lingering effects wait, and you have +5 "
        "Defense against Afflict and Impose but -5 against Contact and Flash."
    )
    ruling: ClassVar[str] = "Nobody in a fight takes you for dead, and no fight outlasts a trance."
    max_ranks: ClassVar[int] = 0

    def offer(self, turn: Turn, options: list[Option]) -> None:
        if turn.actor.kit.find(Trance)[0] is not self:
            return  # its ranks were bought in two lots
        if turn.actor.mark_of(self.key) is not None:
            if turn.own and turn.standards + turn.moves > 0:
                options.append(Option(self, "wake"))
        elif turn.can(STANDARD, needs(NONE, FULL)):
            option = Option(self, "trance")
            option.action = STANDARD
            options.append(option)

    def perform(self, turn: Turn, option: Option) -> None:
        mark = turn.actor.mark_of(self.key)
        if mark is not None:
            end(turn.fight, turn.actor, mark)
        else:
            begin(turn.fight, turn.actor, Mark(self, turn.actor.index, 0), NO_DURATION, STANDARD)
            self._suspend(turn.fight, turn.actor)

    def _suspend(self, fight: Fight, who: Combatant) -> None:
        if _dying(who) and not who.health.status.has(STABLE):
            give(fight, who, STABLE, Cause(self.key))

    def mark_weathered(self, mark: Mark, strike: Strike) -> None:
        if strike.target.present():
            self._suspend(strike.fight, strike.target)

    def mark_ends(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        lift(fight, holder, [held for held in holder.health.conditions if held.cause.origin == self.key])

    def marked_target(self, mark: Mark, strike: Strike) -> None:
        delivery = strike.attack.delivery.name
        strike.defense += 5 if delivery in ("afflict", "impose") else 0 if delivery == "infuse" else -5

    def mark_forbids(self, mark: Mark, turn: Turn, option: Option) -> bool:
        if option.rule is not None and option.rule.group == "maneuver":
            return True
        return origin_of(turn.fight, turn.actor, option, turn.actor.spot) is not turn.actor.spot

    def label(self, option: Option) -> str:
        return "Come out of the trance" if option.verb == "wake" else "Enter a trance"

    def mark_label(self, mark: Mark, source: str) -> str:
        return "In a trance"

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        """Only someone a failed check from death is better off doing nothing."""
        who = choice.actor
        cured = any(held.kind is STABLE and held.cause.origin != self.key for held in who.health.conditions)
        if option.verb != "wake" and _dying(who) and not cured and who.death_failures == FAILURES_TO_DIE - 1:
            prospect.removes(who, -0.6)


def _dying(who: Combatant) -> bool:
    return who.health.status.has(DYING) or who.health.status.has(CRITICAL)
