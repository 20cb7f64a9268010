"""Starting, maintaining and ending the marks and zones that lasting effects leave (L349-383)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from engine.combat.conditions import NO_DURATION, NOBODY, ROUND, SCENE
from engine.combat.decisions import FREE, NO_UPKEEP, PASS, Choice, plain
from engine.combat.deeds import Deed
from engine.combat.modes import NO_NEEDS
from engine.combat.state import (
    KEPT_UP,
    LASTING,
    NEXT_TURN_END,
    SCENE_END,
    TURN_END,
    TURN_START,
    Combatant,
    Fight,
    Mark,
)

if TYPE_CHECKING:
    from engine.combat.turn import Turn

LET_LAPSE: Final = plain(PASS, "Let it lapse")
ACTION_NAMES: Final = ["free", "move", "standard", "full"]


def put(fight: Fight, holder: Combatant | None, mark: Mark) -> None:
    """Leaves a mark on someone or, with no holder, a zone on the field."""
    if mark.until == KEPT_UP:
        fight.combatants[mark.source].maintaining = True
    if holder is None:
        fight.zones.append(mark)
        sweep(fight, mark)
        return
    holder.marks.append(mark)
    if mark.traits is not None:
        holder.refit()
        for rule in holder.kit.granted:
            rule.granted(fight, holder)


def sweep(fight: Fight, zone: Mark) -> None:
    """Has a new or moved zone meet everyone."""
    for who in fight.combatants.copy():
        if who.present() and zone in fight.zones:
            zone.rule.zone_moved(fight, zone, who)


def last(deed: Deed, holder: Combatant | None, mark: Mark) -> None:
    """Leaves the mark of a power, with that power's duration and maintenance."""
    form = deed.form
    assert form is not None
    mark.form = form
    begin(deed.fight, holder, mark, form.duration, form.upkeep)
    for rule in form.rules:
        rule.lasts(deed, deed.actor if holder is None else holder, mark)


def begin(fight: Fight, holder: Combatant | None, mark: Mark, duration: int, upkeep: int) -> None:
    mark.duration = duration
    mark.upkeep = upkeep
    mark.until = _countdown(duration) if upkeep == NO_UPKEEP else KEPT_UP
    put(fight, holder, mark)


def _countdown(duration: int) -> int:
    return NEXT_TURN_END if duration <= ROUND else SCENE_END if duration == SCENE else LASTING


def lapse(fight: Fight, holder: Combatant | None, mark: Mark) -> None:
    """Ends its maintenance, so that its duration starts to run."""
    if mark.duration == NO_DURATION:
        end(fight, holder, mark)
    elif mark.until == KEPT_UP:
        mark.until = _countdown(mark.duration)
        _stop(fight, mark, False)


def end(fight: Fight, holder: Combatant | None, mark: Mark) -> None:
    marks = fight.zones if holder is None else holder.marks
    if mark not in marks:
        return
    marks.remove(mark)
    if holder is not None and mark.traits is not None:
        holder.refit()
    if holder is not None or mark.source != NOBODY:
        mark.rule.mark_ends(fight, fight.combatants[mark.source] if holder is None else holder, mark)
    _stop(fight, mark, True)


def _stop(fight: Fight, mark: Mark, ended: bool) -> None:
    if mark.form is not None:
        for rule in mark.form.rules:
            rule.stopped(fight, mark, ended)


def left_by(fight: Fight, source: Combatant) -> list[tuple[Combatant | None, Mark]]:
    """Every mark and zone that it is the source of, each with its holder."""
    found: list[tuple[Combatant | None, Mark]] = []
    for holder in fight.combatants:
        for mark in holder.marks:
            if mark.source == source.index:
                found.append((holder, mark))
    for zone in fight.zones:
        if zone.source == source.index:
            found.append((None, zone))
    return found


def keep_up(turn: Turn) -> None:
    """Pays for what the actor is maintaining. One action covers every mark of one power."""
    fight = turn.fight
    actor = turn.actor
    kept: dict[str, bool] = {}
    # The costliest first, since letting one lapse can change what the others cost.
    for holder, mark in sorted(left_by(fight, actor), key=lambda each: -each[1].upkeep):
        if mark.until == KEPT_UP:
            title = mark.rule.name if mark.form is None else mark.form.name
            if title not in kept:
                kept[title] = _maintains(turn, mark, title)
                if not kept[title]:
                    fight.tell("lapses", actor, title)
            if not kept[title]:
                lapse(fight, holder, mark)
    actor.maintaining = any(kept.values())


def _maintains(turn: Turn, mark: Mark, title: str) -> bool:
    actor = turn.actor
    if not actor.present() or not turn.can(mark.upkeep, NO_NEEDS):
        return False
    if mark.form is not None and not mark.form.active(actor):
        return False
    if mark.upkeep == FREE:
        return True
    option = plain("maintain", f"Keep up {title}, as a {ACTION_NAMES[mark.upkeep]} action")
    option.mark = mark
    option.action = mark.upkeep
    option.seer = mark.rule
    if Choice("maintain", turn.fight, actor, [LET_LAPSE, option]).ask() is LET_LAPSE:
        return False
    turn.spend(mark.upkeep)
    return True


def pass_moment(fight: Fight, source: Combatant | None, moment: int) -> None:
    """Counts down the marks that go by this moment of the source's turn or, with no source, anyone's."""
    for holder in fight.combatants:
        if holder.marks:
            _count_down(fight, holder, holder.marks, source, moment)
    if fight.zones:
        _count_down(fight, None, fight.zones, source, moment)


def _count_down(
    fight: Fight, holder: Combatant | None, marks: list[Mark], source: Combatant | None, moment: int
) -> None:
    due: list[Mark] | None = None
    for mark in marks:
        if source is not None and mark.source != source.index:
            continue
        if mark.until == moment:
            due = [mark] if due is None else [mark] + due
        elif mark.until == NEXT_TURN_END and moment == TURN_START:
            mark.until = TURN_END
    if due is None:
        return
    for mark in due:
        if mark.rounds == 0:
            end(fight, holder, mark)
        elif mark in (fight.zones if holder is None else holder.marks):
            mark.rounds -= 1
            mark.rule.mark_ticks(fight, fight.combatants[mark.source] if holder is None else holder, mark)
