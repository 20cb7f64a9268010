"""Mechanical complications: trouble now, and Hero Points for it when the scene is over (L1110-1122)."""

from typing import ClassVar, Final, final

from engine.combat.afflict import give
from engine.combat.aftermath import CLIMAX, IN_A_STORY
from engine.combat.character import Character, Trouble
from engine.combat.conditions import FROM_ATTACK, FROM_STORY, ROUND, SCENE, Cause, Kind
from engine.combat.decisions import NO_UPKEEP, STANDARD, Choice, Option
from engine.combat.hooks import Rule
from engine.combat.marks import begin, lapse, left_by
from engine.combat.modes import NO_NEEDS
from engine.combat.prospect import FOR_THE_SCENE, Prospect
from engine.combat.state import Combatant, Fight, Mark
from engine.combat.turn import Turn
from engine.rules.durations import ONE_ROUND
from engine.rules.points.designs import Design, designer_of, grants_on
from engine.rules.points.fiat import players
from engine.rules.points.purse import BARRED, Errand
from engine.rules.points.spending import Spending, prevented, settle
from engine.rules.skills.interaction import can_interact

SPRUNG: Final = "complications sprung"  # a note of bits, by place on the sheet
NEARLY_OUT: Final = 10  # Hero Points, under which nothing can be bought


def award(tier: int, duration: int, recoverable: bool) -> int:
    score = tier + 2 * duration - (1 if recoverable else 0)
    return 20 * (score - 1) if score >= 2 else 10 if score == 1 else 5


def _kind(trouble: Trouble) -> Kind | None:
    return trouble.kind


def _loss(trouble: Trouble, character: Character) -> Design | None:
    designer = designer_of(character) if trouble.loses else None
    loss = None if designer is None else designer.loss(trouble.loses)
    return loss if loss is not None and loss.traits else None


def _loss_award(trouble: Trouble, loss: Design) -> int:
    per_point = 5 if trouble.duration == ROUND else 2
    return (loss.pp + per_point - 1) // per_point


def worth(trouble: Trouble, victim: Combatant | None = None) -> int:
    """A loss of traits is worth something only to a victim who has them."""
    kind = _kind(trouble)
    loss = None if victim is None else _loss(trouble, victim.base)
    points = 0 if kind is None else award(kind.tier, trouble.duration, trouble.recoverable)
    return points if loss is None else points + _loss_award(trouble, loss)


def meaning(trouble: Trouble, victim: Combatant) -> str:
    kind = _kind(trouble)
    loss = _loss(trouble, victim.base)
    parts = [] if kind is None else [f"{kind.name}: {kind.meaning.format(1)}"]
    return "; ".join(parts + ([] if loss is None else [f"loses {loss.title}"]))


def foresee_trouble(trouble: Trouble, victim: Combatant, prospect: Prospect) -> None:
    rounds = 1.0 if trouble.duration == ROUND else FOR_THE_SCENE
    kind = _kind(trouble)
    loss = _loss(trouble, victim.base)
    if kind is not None:
        prospect.imposes(victim, kind, rounds, 1.0)
    if loss is not None:
        lesser = victim.base.blueprint.variant(victim.slots, grants_on(victim) + loss.traits)
        prospect.becomes(victim, lesser, rounds, 1.0)


@final
class PowerLoss(Rule):
    """Its marks hold the award for each scene, and whether this scene's is already owed."""

    id: ClassVar[str] = "hp-award.power-loss"
    name: ClassVar[str] = "Power Loss"
    summary: ClassVar[str] = (
        "A complication that takes traits away earns 1 Hero Point for every 2 PP or VP, each scene."
    )
    ruling: ClassVar[str] = "A loss for a round earns 1 for every 5. Awards round up."
    universal: ClassVar[bool] = True

    def inflict(self, fight: Fight, who: Combatant, trouble: Trouble, loss: Design) -> None:
        mark = Mark(self, who.index, 0, _loss_award(trouble, loss), 1)
        mark.text = loss.title
        mark.traits = loss.traits
        begin(fight, who, mark, trouble.duration, NO_UPKEEP)
        fight.tell("deprived", who, loss.title)
        for holder, kept in left_by(fight, who):
            if kept.form is not None and kept.form.title() not in who.character.forms:
                lapse(fight, holder, kept)

    def scene_ends(self, fight: Fight, owner: Combatant) -> None:
        for mark in owner.marks:
            if mark.rule.key == self.key and mark.duration > SCENE:
                owner.seat.purse.owed += 0 if mark.second else mark.first
                mark.second = 0

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"without {mark.text}"


POWER_LOSS: Final = PowerLoss()


def _trouble(option: Option) -> Trouble:
    return option.affected()[0].character.troubles[option.amount]


@final
class Exploiting(Rule):
    """Foresees for the rule below, which would be weighed by everyone if it did so itself."""

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        foresee_trouble(_trouble(option), option.affected()[0], prospect)


EXPLOITING: Final = Exploiting()


@final
class MechanicalComplications(Errand):
    id: ClassVar[str] = "hp-award.mechanical-complications"
    name: ClassVar[str] = "Mechanical Complications"
    summary: ClassVar[str] = (
        "A hero's complication earns points by its tier and duration. Players pay as much to exploit a foe's."
    )
    ruling: ClassVar[str] = (
        "Exploiting one takes a standard action and a foe with whom you can interact, once a scene for each. "
        "The players share the price evenly, and may go below 0. A narrative one gives a tier 1 condition "
        "that suits its kind: for the scene, or as long as its cap allows."
    )

    def offer(self, turn: Turn, options: list[Option]) -> None:
        actor = turn.actor
        if turn.standards == 0 or not actor.seat.is_player:
            return
        for foe in turn.foes():
            if foe.character.troubles and self._open_to(turn, foe):
                for at, trouble in enumerate(foe.character.troubles):
                    option = Option(self, "exploit", foe, at)
                    option.action = STANDARD
                    option.price = worth(trouble, foe)
                    option.seer = EXPLOITING
                    if option.price and foe.notes.get(SPRUNG, 0) >> at & 1 == 0:
                        options.append(option)

    def _open_to(self, turn: Turn, foe: Combatant) -> bool:
        actor = turn.actor
        if turn.chooser is not actor or actor.notes.get(BARRED + self.key, -1) == turn.fight.round:
            return False
        able = turn.can(STANDARD, NO_NEEDS) and turn.may_target(foe) and foe.standing()
        return able and can_interact(turn.fight, actor, foe)

    def propose(self, turn: Turn, options: list[Option]) -> None:
        """An agent runs up no debts."""
        found: list[Option] = []
        self.offer(turn, found)
        for option in found:
            purses = [hero.seat.purse for hero in players(turn.fight)]
            if all(
                (purse.points - purse.reserve) * len(purses) >= option.price + len(purses) - 1
                for purse in purses
            ):
                options.append(option)

    def perform(self, turn: Turn, option: Option) -> None:
        fight = turn.fight
        foe = option.affected()[0]
        spending = self.spending(fight, turn.actor, option)
        spending.against = foe
        if prevented(spending):
            turn.actor.notes[BARRED + self.key] = fight.round
            return
        heroes = players(fight)
        for at, hero in enumerate(heroes):
            share = (option.price + at) // len(heroes)
            hero.seat.purse.points -= share
            hero.seat.purse.spent += share
        settle(spending)
        foe.notes[SPRUNG] = foe.notes.get(SPRUNG, 0) | 1 << option.amount
        _suffer(fight, foe, _trouble(option))

    def label(self, option: Option) -> str:
        return f"Exploit {option.affected()[0].name}'s complication: {_trouble(option).name}"

    def note(self, choice: Choice, option: Option) -> str:
        return meaning(_trouble(option), option.affected()[0])


def _played(fight: Fight, trouble: Trouble, who: Combatant) -> tuple[Kind | None, Design | None]:
    return (
        _kind(trouble) if fight.plays(MechanicalComplications.id) else None,
        _loss(trouble, who.base) if fight.plays(PowerLoss.id) else None,
    )


def _suffer(fight: Fight, who: Combatant, trouble: Trouble) -> None:
    kind, loss = _played(fight, trouble, who)
    if kind is not None:
        cause = Cause(FROM_ATTACK if trouble.recoverable else FROM_STORY, duration=trouble.duration)
        give(fight, who, kind, cause)
        if cause.duration == ROUND:
            ONE_ROUND.start(who, cause)
    if loss is not None:
        POWER_LOSS.inflict(fight, who, trouble, loss)


def compensate(fight: Fight, who: Combatant, what: str, points: int) -> bool:
    """Tells of a complication, and pays or promises its award (L1118). Returns whether it goes ahead."""
    purse = who.seat.purse
    at_once = IN_A_STORY in fight.notes and purse.points < NEARLY_OUT
    fight.tell("complication", who, what, points)
    if fight.log is not None and (at_once or CLIMAX in fight.notes):
        fight.log[-1]["due"] = "now" if at_once else "next adventure"
    spending = Spending(fight, None, MechanicalComplications.id, points)
    spending.against = who
    spending.own = False
    if prevented(spending):
        return False
    if at_once:
        purse.points += points
    else:
        purse.owed += points
    return True


def spring(fight: Fight, who: Combatant, trouble: Trouble, share: float = 1.0) -> bool:
    """Only a player is paid for it, and less if it strikes only a share of their companions (L3701)."""
    kind, loss = _played(fight, trouble, who)
    points = 0 if kind is None else award(kind.tier, trouble.duration, trouble.recoverable)
    points += 0 if loss is None else _loss_award(trouble, loss)
    points = round(points * share)
    if who.seat.is_player and points:
        if not compensate(fight, who, f"{trouble.name}. {trouble.text}".strip(), points):
            return False
    _suffer(fight, who, trouble)
    return True
