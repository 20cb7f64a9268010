"""A squad is a side's minions that share a sheet. It has one initiative, and one turn."""

from engine.combat.initiative import SQUAD
from engine.combat.state import NEUTRAL, Combatant, Fight
from engine.core.ranks import MINION


def muster(fight: Fight) -> None:
    """Puts each minion that has no squad into that of its sheet."""
    minions = [
        who
        for who in fight.combatants
        if who.rank == MINION and who.side != NEUTRAL and not who.seat.is_player
    ]
    if all(SQUAD in who.notes for who in minions):
        return
    squads: dict[tuple[int, str, str], int] = {}
    for who in minions:
        sheet = (who.side, who.base.name, who.base.blueprint.recipe())
        who.notes[SQUAD] = squads.setdefault(sheet, who.index)


def same_squad(one: Combatant, other: Combatant) -> bool:
    return SQUAD in one.notes and one.notes[SQUAD] == other.notes.get(SQUAD)


def following(fight: Fight, who: Combatant) -> list[Combatant]:
    """The members of its squad whose turns come straight after this one."""
    mates = []
    for index in reversed(fight.queue):
        if not same_squad(who, fight.combatants[index]):
            break
        mates.append(fight.combatants[index])
    return mates


def fall_in(fight: Fight, who: Combatant) -> None:
    """A newcomer acts with its squad if it has one, and otherwise last, starting this round."""
    if not fight.order:
        return
    mates = [index for index in fight.order[:-1] if same_squad(who, fight.combatants[index])]
    if mates:
        fight.order.remove(who.index)
        fight.order.insert(fight.order.index(mates[-1]) + 1, who.index)
    waiting = [at for at, index in enumerate(fight.queue) if index in mates]
    fight.queue.insert(min(waiting, default=0), who.index)
