"""Companions who are one body, and the tracks that it keeps in reserve (L3739-3745)."""

from typing import ClassVar, Final, final

from engine.combat.conditions import DEAD, Condition
from engine.combat.decisions import PASS, Choice, Option, plain
from engine.combat.deeds import Deed
from engine.combat.lethality import REPRIEVED
from engine.combat.marks import end, left_by
from engine.combat.movement import shake_marks
from engine.combat.state import Combatant, Fight
from engine.combat.strike import Strike
from engine.combat.turn import Turn
from engine.rules.companions.arrays import arrays_of, follow_suit
from engine.rules.companions.modifiers import Modifier
from engine.rules.companions.ties import ACTIONS, AWAY, BODY, IN_RESERVE, mates, present_mates, tied
from engine.rules.companions.tracks import bodily, mirror, vigour
from engine.rules.containers.upgrades import Limit, upgrades_of
from engine.rules.durations import RoundDuration

WORTH_A_SWAP: Final = 2  # points of vigour
CHECKS: Final = "body's death checks"  # notes of the counts that its companions last agreed on
FAILURES: Final = "body's death failures"


def _share_life(fight: Fight, owner: Combatant) -> None:
    """What has been added to or taken from one companion's counts against death is the whole body's."""
    body = [owner] + mates(fight, owner, BODY)
    checks, failures = owner.notes.get(CHECKS, 0), owner.notes.get(FAILURES, 0)
    if any(who.death_checks != checks or who.death_failures != failures for who in body):
        checks = max(0, checks + sum([who.death_checks - checks for who in body]))
        failures = max(0, failures + sum([who.death_failures - failures for who in body]))
        for who in body:
            who.death_checks, who.death_failures = checks, failures
            who.notes |= {CHECKS: checks, FAILURES: failures}


def hand_over(fight: Fight, old: Combatant, new: Combatant) -> None:
    """A reserve track becomes the active one, with all that is the body's."""
    old.out, new.out = IN_RESERVE, ""
    new.spot, new.stance, new.more_stances = old.spot, old.stance, old.more_stances
    new.owes_standard, new.owes_move = old.owes_standard, old.owes_move
    _share_life(fight, old)
    new.maintaining = old.maintaining
    for holder, mark in left_by(fight, old):
        if mark.form is not None and mark.form.title() not in new.base.forms:
            end(fight, holder, mark)
        elif not isinstance(mark.rule, (Limit, RoundDuration)):
            mark.source = new.index
            mark.follows = new.index if mark.follows == old.index else mark.follows
            _credit(fight, holder, mark.rule.key, old, new)
    own = [mark for mark in old.marks if isinstance(mark.rule, (Limit, RoundDuration))]
    new.marks += [mark for mark in old.marks if mark not in own]
    old.marks = own
    old.refit()
    new.refit()
    for array in arrays_of(old):
        follow_suit(fight, old, new, array, True)
    for upgrade in upgrades_of(new):
        for theirs in upgrades_of(old):
            if theirs.title == upgrade.title and upgrade.by_hand:
                new.notes[upgrade.switch] = 1 if theirs.wanted(old) else 0
                upgrade.review(fight, new, False)
    if old.index in fight.order and new.index in fight.order:
        one, other = fight.order.index(old.index), fight.order.index(new.index)
        fight.order[one], fight.order[other] = new.index, old.index
    fight.queue = [new.index if at == old.index else at for at in fight.queue if at != new.index]
    fight.tell("takes over", new, target=old)


def _credit(fight: Fight, holder: Combatant | None, origin: str, old: Combatant, new: Combatant) -> None:
    """The conditions that a mark keeps on someone must name the same source."""
    if holder is not None:
        conditions: list[Condition] = []
        for held in holder.health.conditions:
            if held.cause.origin == origin and held.cause.source == old.index:
                cause = held.cause.lasting(held.cause.duration)
                cause.source = new.index
                held = Condition(held.kind, cause, held.count, held.progress)
            conditions.append(held)
        holder.set_conditions(conditions)
        mirror(fight, holder, BODY)


@final
class SharedBody(Modifier):
    id: ClassVar[str] = "companion-modifier.shared-body"
    name: ClassVar[str] = "Shared Body"
    summary: ClassVar[str] = "The companion is more actions, or one more condition track, for another's body."
    ruling: ClassVar[str] = (
        "Each active track is a target of its own, and all are in one place. With Shared Actions it starts "
        "in reserve, and can take over as the turn starts, even from a track that is Down. While the body is "
        "held, only the companion who was caught can maneuver. A hazard strikes each active track once a "
        "round, as an area would. Only the body's first turn in a round ends with a check against death."
    )
    tie: ClassVar[str] = BODY

    def changed(self, fight: Fight, owner: Combatant, before: list[Condition]) -> None:
        mirror(fight, owner, BODY)
        if any(held.kind is DEAD for held in before) and not owner.health.status.has(DEAD):
            if owner.out == "dead":
                shares = [mate for mate in mates(fight, owner, BODY) if tied(owner, mate, ACTIONS)]
                owner.out = IN_RESERVE if any(mate.out != "dead" for mate in shares) else ""

    def moved(self, fight: Fight, owner: Combatant) -> None:
        if owner.out in (IN_RESERVE, AWAY):
            return
        for mate in mates(fight, owner, BODY):
            gone = not owner.present() and mate.out != owner.out
            if gone or mate.spot is not owner.spot:
                mate.spot = owner.spot
                mate.out = owner.out if gone else mate.out
                shake_marks(fight, mate)

    def turn_starts(self, fight: Fight, owner: Combatant) -> None:
        _share_life(fight, owner)
        if owner.notes.pop("just took over", 0) or not owner.present():
            return
        reserves = [
            mate
            for mate in mates(fight, owner, BODY)
            if mate.out == IN_RESERVE and tied(owner, mate, ACTIONS)
        ]
        if not reserves:
            return
        options = [plain(PASS, f"Stay on this track ({_state(owner)})")]
        options += [plain("track", f"Change to {{}} ({_state(mate)})", mate) for mate in reserves]
        choice = Choice("track", fight, owner, options)
        choice.merits = [float(vigour(owner) + WORTH_A_SWAP)] + [float(vigour(mate)) for mate in reserves]
        new = choice.ask().target
        if new is not None:
            hand_over(fight, owner, new)
            new.notes["just took over"] = 1
            fight.queue.append(new.index)

    def turn_ends(self, fight: Fight, owner: Combatant) -> None:
        _share_life(fight, owner)
        if owner.notes.get(REPRIEVED, -1) != fight.round:
            for mate in mates(fight, owner, BODY):
                mate.notes[REPRIEVED] = fight.round

    def acted(self, deed: Deed) -> None:
        """A body has one stance."""
        actor = deed.actor
        _share_life(deed.fight, actor)
        for mate in present_mates(deed.fight, actor, BODY):
            if mate.stance != actor.stance or mate.more_stances != actor.more_stances:
                mate.stance, mate.more_stances = actor.stance, actor.more_stances
                mate.refit()

    def forbids(self, turn: Turn, option: Option) -> bool:
        actor, target = turn.actor, option.target
        if target is not None and tied(actor, target, BODY):
            form = option.form
            return form is None or not (form.effect.helpful and form.effect.basic)
        if option.rule is not None and (option.rule.group == "maneuver" or option.landing is not None):
            for mate in present_mates(turn.fight, actor, BODY):
                if any(mark.rule.mark_impedes(turn.fight, mate, mark, True) for mark in mate.marks):
                    return True
        return False

    def declare(self, strikes: list[Strike]) -> None:
        if not any(strike.target is strike.attacker for strike in strikes):
            for strike in strikes:
                if strike.deed is not None and tied(strike.attacker, strike.target, BODY):
                    strike.deed.spare(strike.target)

    def defending(self, strike: Strike) -> None:
        """A guard, or a charge's opening, is the whole body's."""
        target = strike.target
        if tied(target, strike.attacker, BODY):
            strike.weight = 0.0
        felt = [mark.rule.key for mark in target.marks]
        for mate in present_mates(strike.fight, target, BODY):
            for mark in mate.marks:
                if mark.rule.key not in felt and not isinstance(mark.rule, Limit):
                    felt.append(mark.rule.key)
                    mark.rule.marked_target(mark, strike)


def _state(who: Combatant) -> str:
    names = [
        f"{held.kind.name} {held.count}" if held.count > 1 else held.kind.name
        for held in who.health.conditions
        if not bodily(held)
    ]
    return ", ".join(names) if names else "unhurt"
