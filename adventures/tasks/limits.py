"""A trait's own limits, as they bear on using it for a task (L2838)."""

from adventures.tasks.ways import Means
from adventures.tasks.work import Work
from engine.combat.decisions import Option
from engine.combat.deeds import Deed
from engine.combat.state import Combatant
from engine.rules.containers.upgrades import Limit, Upgrade, upgrades_of
from engine.rules.gear.homes import VEHICLE, Gear
from engine.rules.scenes.outfit import comes_up


def _holders(who: Combatant, means: Means) -> list[Upgrade]:
    form = means.power.whole if means.power else None
    return [each for each in upgrades_of(who) if each.bit & means.slot or each.provides(form)]


def _is_met(work: Work, who: Combatant, limit: Limit) -> bool:
    """A task has no field, so its tags and its goal say what is there."""
    if isinstance(limit, Gear) and limit.home == VEHICLE:
        return not work.tags & {"indoors", "narrow", "underground"}
    if limit.allows(who) and limit.lends(who):
        return True
    situated = limit.key in ("limit.medium", "limit.source")
    return situated and comes_up(" ".join(limit.details), " ".join([work.task.goal, *work.tags]))


def toll(who: Combatant, means: Means | None) -> int:
    """The Hero Points that it would take to switch it on."""
    off = [each for each in _holders(who, means) if not each.wanted(who)] if means else []
    return sum(limit.toll(who) for each in off for limit in each.limits)


def is_at_hand(work: Work, who: Combatant, means: Means) -> bool:
    holders = _holders(who, means)
    met = all(_is_met(work, who, limit) for each in holders for limit in each.limits)
    return not holders or (met and toll(who, means) <= max(0, who.seat.purse.points))


def draw_on(work: Work, who: Combatant, means: Means) -> None:
    """Switches it on, at whatever price, and spends what a use spends."""
    fight, price = work.stage.fight, toll(who, means)
    if price:
        who.seat.purse.points -= price
        who.seat.purse.spent += price
        work.stage.tell("task toll", actor=who.name, what=means.name, amount=price)
    for upgrade in _holders(who, means):
        limits = [each for each in upgrade.limits if not isinstance(each, Gear)]
        if not upgrade.wanted(who) and limits:
            who.notes[upgrade.switch] = 1
            for limit in limits:
                limit.activated(fight, who)
            upgrade.review(fight, who, False)
        for limit in limits if means.power else []:
            limit.drawn_on(Deed(fight, who, Option(upgrade, "task")))
