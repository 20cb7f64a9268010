"""Flaws on who gets the good of a power: Selfish, Selfless and Invested (L2903, L2981-2987)."""

from typing import ClassVar, Final, final

from engine.combat.afflict import give
from engine.combat.character import Character
from engine.combat.conditions import DAZING, ROUND, SCENE, Cause, in_tree
from engine.combat.decisions import MOVE, NO_UPKEEP, PASS, STANDARD, Choice, Option, Roll, plain
from engine.combat.deeds import Deed
from engine.combat.forms import Attack, Form, Power
from engine.combat.hooks import Rule
from engine.combat.marks import end
from engine.combat.movement import leave, shake_marks
from engine.combat.prospect import Prospect
from engine.combat.state import KEPT_UP, SCENE_END, TURN_START, Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.combat.turn import Turn
from engine.rules.companions.ties import GROUP, tied
from engine.rules.durations import ONE_ROUND
from engine.rules.modifiers.aiming import LENDING, Favouring, Handle, chosen, name_of
from engine.rules.modifiers.standing import marks_from

INVESTED: Final = "invested"  # as a way of being out of play
COUNTERED_BY: Final = "invested power countered by"
# These are not aimed at those whom they benefit.
UNAIMED: Final = ("Attack", "Environment", "Illusion", "Nullify")
STAY: Final = plain(PASS, "Stay as you are")
RETURN: Final = plain("return", "End it, and return")


def is_companion(owner: Combatant, other: Combatant) -> bool:
    return other is not owner and (other.seat is owner.seat or tied(owner, other, GROUP))


class Partiality(Favouring):
    """Its mark is on the target of an attack, and rules out the actions lost against some people only."""

    takes_details: ClassVar[bool] = True
    effects: ClassVar[tuple[str, ...]] = (
        "Aid",
        "Bestow",
        "Defend",
        "Healing",
        "Transform",
        *UNAIMED,
        *LENDING,
    )
    goes_on: ClassVar[str] = "a power whose good can go to you or to others, as you choose"

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.companions = len(self.details) > 0 and chosen(self, ["companions", "companion"]) != ""
        self.unaimed = False

    def felt_against(self, fight: Fight, owner: Combatant) -> int:
        bits = 0
        for who in fight.combatants:
            if self.benefits(owner, who):
                bits |= 1 << who.index
        return bits

    def objection(self, form: Form) -> str:
        if form.ranks("flaw.selfish") and form.ranks("flaw.selfless"):
            return "a power cannot be both Selfish and Selfless"
        return super().objection(form)

    def shape(self, form: Form, character: Character) -> None:
        self.unaimed = form.effect.name in UNAIMED

    def arm(self, attack: Attack, character: Character) -> None:
        attack.partial = True

    def accepts(self, fight: Fight, owner: Combatant, target: Combatant) -> bool:
        return self.unaimed or self.benefits(owner, target)

    def attacking(self, strike: Strike) -> None:
        strike.shielded = True
        fight = strike.fight
        friends = [who for who in fight.friends(strike.attacker) if who.standing()]
        served = [who for who in friends if self.benefits(strike.attacker, who)]
        strike.weight *= len(served) / max(1, len(friends))
        if served and self.felt_against(fight, strike.attacker) >= 0:
            # It can only soften a foe up, and does not need doing twice.
            strike.weight *= 0.6 / (1 + 3 * strike.target.health.facing(served[0].index).worst_tier)

    def landing(self, strike: Strike, cause: Cause) -> None:
        cause.against = self.felt_against(strike.fight, strike.attacker)
        if strike.target.mark_of(self.key) is None:
            strike.target.marks.append(Mark(self, strike.target.index, SCENE_END))

    def mark_forbids(self, mark: Mark, turn: Turn, option: Option) -> bool:
        health = turn.actor.health
        for who in option.affected() if Deed(turn.fight, turn.actor, option).on_another() else []:
            status = health.facing(who.index).status
            if status is health.status:
                continue
            if status.debilitated or not status.able[0 if option.form is None else option.form.needs]:
                return True
            if option.action >= STANDARD and not status.has_standard:
                return True
            if option.action == MOVE and not status.has_move and turn.standards == 0:
                return True
        return False


@final
class Selfish(Partiality):
    id: ClassVar[str] = "flaw.selfish"
    name: ClassVar[str] = "Selfish"
    summary: ClassVar[str] = "It helps only you, and an attack's conditions count only in dealings with you."
    ruling: ClassVar[str] = (
        "With [Companions] it is -5 PP, and serves them too. A foe cannot aim at you any action that its "
        "conditions would have taken away. Such an attack is never lethal, and puts nobody Down. An "
        "Environment's helpful effects serve only you, an Illusion hides none of your allies, and Nullify "
        "counters only what is done to you."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Attack (Afflict/Tactical; Vulnerability Tree; Reduced Action; Selfish)",
        "Healing (Simple 2 [Tools]; Selfish [Companions])",
    )
    cost: ClassVar[int] = -10

    def price(self, bought: list[Rule]) -> int:
        return -5 if self.companions else self.cost

    def benefits(self, owner: Combatant, who: Combatant) -> bool:
        return who is owner or (self.companions and is_companion(owner, who))


@final
class Selfless(Partiality):
    id: ClassVar[str] = "flaw.selfless"
    name: ClassVar[str] = "Selfless"
    summary: ClassVar[str] = "It helps anyone but you, and an attack's conditions do not count against you."
    ruling: ClassVar[str] = (
        "With [Companions] it is -15 PP, and serves only them, as Selfish would. Otherwise a foe who loses "
        "actions to it, or goes Down, does so for everyone. Such an attack is never lethal. An Environment's"
        " helpful effects pass you by, an Illusion neither hides you nor Manipulates, and Nullify counters "
        "nothing that is done to you."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Attack (Vulnerability Tree; Brutal; Selfless)",
        "Healing (Simple 2 [Tools], Ranged; Selfless)",
    )
    cost: ClassVar[int] = -10

    def price(self, bought: list[Rule]) -> int:
        return -15 if self.companions else self.cost

    def benefits(self, owner: Combatant, who: Combatant) -> bool:
        return is_companion(owner, who) if self.companions else who is not owner

    def felt_against(self, fight: Fight, owner: Combatant) -> int:
        if self.companions:
            return super().felt_against(fight, owner)
        return -1 if owner.index < 0 else ~(1 << owner.index)


@final
class Wrenched(Handle):
    """Hears how well an Invested power is Countered."""

    def describe(self) -> str:
        return ""

    def opposed(self, owner: Combatant, roll: Roll) -> None:
        option = roll.option
        if roll.purpose == "counter" and option is not None and option.tag == f"{owner.index} {self.title}":
            owner.notes[COUNTERED_BY] = max(0, roll.check.degrees(roll.natural))


@final
class Invested(Rule):
    """Its mark is on the host, and holds the power's name."""

    id: ClassVar[str] = "flaw.invested"
    name: ClassVar[str] = "Invested"
    summary: ClassVar[str] = (
        "While it helps someone you are out of play, and a Counter throws you back in dazed."
    )
    ruling: ClassVar[str] = (
        "Keeping it up costs nothing more. You return beside your host when it ends, when they go Down or "
        "leave, or by choice as your turn starts."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Bestow (Force +2, Accuracy +1; Invested)",
        "Aid (Additional, Increased Maintenance 2; Invested)",
    )
    cost: ClassVar[int] = -20
    effects: ClassVar[tuple[str, ...]] = ("Aid", "Bestow", "Defend", "Transform", *LENDING)
    goes_on: ClassVar[str] = "a power that stays on someone else, and helps them"

    def objection(self, form: Form) -> str:
        name = form.effect.name
        brief = form.upkeep == NO_UPKEEP and form.duration < SCENE
        if name in self.effects and name not in LENDING and brief:
            return "you would be back by your next turn, so Invested needs maintenance or a scene duration"
        return super().objection(form)

    def attach(self, power: Power, character: Character) -> None:
        Wrenched().give(power, character)

    def accepts(self, fight: Fight, owner: Combatant, target: Combatant) -> bool:
        return target is not owner and target.side == owner.side and target.standing()

    def drawback(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        prospect.hinders(choice.actor, 3.0)
        prospect.shields(choice.actor, 1.0)

    def lasts(self, deed: Deed, holder: Combatant, mark: Mark) -> None:
        user = deed.actor
        if holder is user or user.out not in ("", INVESTED):
            return
        if mark.until == KEPT_UP:
            mark.until = SCENE_END
        if holder.mark_of(self.key, user.index) is None:
            bond = Mark(self, user.index, TURN_START)
            bond.rounds = 1
            bond.text = name_of(mark)
            holder.marks.append(bond)
        if user.present():
            leave(deed.fight, user, INVESTED)

    def stopped(self, fight: Fight, mark: Mark, ended: bool) -> None:
        user = fight.combatants[mark.source]
        for host in fight.combatants:
            bond = host.mark_of(self.key, user.index)
            if bond is not None and not marks_from(user, bond.text, host):
                end(fight, host, bond)

    def mark_ticks(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        mark.rounds = 1
        choice = Choice(INVESTED, fight, fight.combatants[mark.source], [STAY, RETURN])
        choice.merits = [0.0, 1.0 if holder.health.worst_tier >= 2 else -1.0]
        if not holder.standing() or choice.ask() is RETURN:
            end(fight, holder, mark)

    def _check(self, fight: Fight, host: Combatant, bond: Mark) -> None:
        if not host.standing():
            end(fight, host, bond)

    def mark_weathered(self, mark: Mark, strike: Strike) -> None:
        self._check(strike.fight, strike.target, mark)

    def mark_turn_ends(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        self._check(fight, holder, mark)

    def mark_shaken(self, fight: Fight, holder: Combatant, mark: Mark, mover: Combatant) -> None:
        self._check(fight, holder, mark)

    def mark_ends(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        user = fight.combatants[mark.source]
        for lent in marks_from(user, mark.text, holder):
            end(fight, holder, lent)
        if user.out != INVESTED or any(who.mark_of(self.key, user.index) for who in fight.combatants):
            return
        user.out = ""
        user.spot = holder.spot
        fight.tell("returns", user, target=holder)
        shake_marks(fight, user)
        degrees = user.notes.pop(COUNTERED_BY, 0)
        if degrees:
            cause = Cause(self.key, user.index, ROUND)
            ONE_ROUND.start(user, cause)
            give(fight, user, in_tree(DAZING, min(4, degrees)), cause)

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"{source} is within, as {mark.text}"
