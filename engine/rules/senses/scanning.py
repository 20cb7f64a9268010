"""The Scan action, as it matters in a fight (L1789-1791, L3384)."""

from typing import ClassVar, final

from engine.combat.character import Character
from engine.combat.conditions import NO_DURATION
from engine.combat.decisions import FREE, MOVE, Choice, Option, Roll
from engine.combat.marks import begin, end
from engine.combat.modes import NONE, PARTIAL_FOCUS, TOTAL, step
from engine.combat.prospect import FOR_THE_SCENE, Prospect
from engine.combat.sight import hidden, regard
from engine.combat.state import Combatant, Fight, Mark
from engine.combat.turn import Turn
from engine.core.checks import Check
from engine.core.traits import ACCURACY, PERCEPTION, STEALTH
from engine.rules.senses.clear import Clear
from engine.rules.senses.seeking import Hiding, Seeking, has_lost, promise_attack
from engine.rules.skills.edges import degrees_of_edge, edge_mark, result_of, settle_edges
from engine.rules.skills.interaction import percent
from engine.rules.skills.passives import passive_dc, rescaled_dc


@final
class Scan(Seeking):
    """Its mark holds the total, and lists those whose powers the holder's Clear senses have overcome."""

    id: ClassVar[str] = "skill-action.scan"
    name: ClassVar[str] = "Scan"
    summary: ClassVar[str] = (
        "Roll Perception to find who has Eluded you, spot an illusion, or aid a Clear sense."
    )
    ruling: ClassVar[str] = (
        "It is offered only when there is something to find, or a foe is concealed or has a Stealth edge. "
        "The DC to find someone is their Stealth edge, and the finder tells the whole side. A Stealth edge "
        "over you must then beat your latest result."
    )
    basic: ClassVar[bool] = True

    def offer(self, turn: Turn, options: list[Option]) -> None:
        actor = turn.actor
        if turn.can(MOVE, PARTIAL_FOCUS) and turn.chooser is actor and not actor.health.status.impotent:
            if _dcs(turn.fight, actor) or _lurking(turn.fight, actor):
                option = Option(self, "scan")
                option.action = MOVE
                options.append(option)

    def perform(self, turn: Turn, option: Option) -> None:
        fight = turn.fight
        actor = turn.actor
        users = _thwarters(fight, actor)
        roll = Roll("scan", fight, actor, _check(actor, min(_dcs(fight, actor) or [11])))
        roll.skill = PERCEPTION
        roll.option = option
        roll.make()
        for mark in actor.marks.copy():
            rule = mark.rule
            if (
                isinstance(rule, Hiding)
                and mark in actor.marks
                and roll.total() >= rule.dc_to_find(fight, mark)
            ):
                rule.found(fight, actor, mark)
        overcome = [user for user in users if roll.total() >= _power_dc(actor, user)]
        for user in overcome:
            fight.tell("sees through", actor, target=user)
        self._keep(fight, actor, roll.total(), overcome)

    def _keep(self, fight: Fight, who: Combatant, total: int, overcome: list[Combatant]) -> None:
        mark = Mark(self, who.index, 0, total)
        mark.numbers = [user.index for user in overcome]
        earlier = who.mark_of(self.key)
        if earlier is not None:
            mark.numbers += earlier.numbers or []
            end(fight, who, earlier)
        begin(fight, who, mark, NO_DURATION, FREE)
        settle_edges(fight)

    def note(self, choice: Choice, option: Option) -> str:
        dcs = _dcs(choice.fight, choice.actor)
        if not dcs:
            return "sets the DC for a Stealth edge over you"
        return f"{percent(_check(choice.actor, min(dcs)).chance())} to find something"

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"scanning, at {mark.first}"

    def suits(self, character: Character) -> bool:
        return any(isinstance(rule, Clear) for rule in character.rules)

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        fight = choice.fight
        who = choice.actor
        for mark in who.marks:
            rule = mark.rule
            if isinstance(rule, Hiding):
                rule.promise_finding(
                    fight, who, mark, _check(who, rule.dc_to_find(fight, mark)).chance(), prospect
                )
        for foe in fight.foes(who):
            edge = edge_mark(foe, STEALTH)
            if edge is not None and not has_lost(who, foe) and hidden(fight, foe, who) == TOTAL:
                # Without its edge it may be in view again, and need no Pinpoint every other turn.
                sighting = regard(fight, who, foe)
                sighting.deepened = False
                if sighting.level() < TOTAL:
                    promise_attack(fight, who, foe, _check(who, result_of(edge) - 5).chance(), prospect)
        for user in _thwarters(fight, who):
            chance = _check(who, _power_dc(who, user)).chance()
            level = hidden(fight, user, who)
            prospect.shifts(who, ACCURACY, step(level) * chance, FOR_THE_SCENE)
            if level == TOTAL:
                promise_attack(fight, who, user, chance, prospect)


def _check(who: Combatant, dc: int) -> Check:
    check = who.skill_check(PERCEPTION, PARTIAL_FOCUS, dc)
    check.best = 1
    return check


def _thwarters(fight: Fight, who: Combatant) -> list[Combatant]:
    """Those with a power that hides a foe from a Clear sense of the right type."""
    found: list[Combatant] = []
    for clear in who.kit.find(Clear):
        for foe in fight.foes(who):
            for source in clear.thwarted_by(regard(fight, who, foe)) if foe.present() else []:
                if fight.combatants[source] not in found:
                    found.append(fight.combatants[source])
    return found


def _power_dc(who: Combatant, user: Combatant) -> int:
    """Regular skills or rescaled ones, whichever favour the scanner (L3384)."""
    gained = who.rescaled(PERCEPTION) - who.skill(PERCEPTION)
    by_power = rescaled_dc(user, STEALTH, who) - gained
    return min(passive_dc(user, STEALTH, who), by_power)


def _lurking(fight: Fight, who: Combatant) -> bool:
    """Whether a foe has a Stealth edge over it, or the skill and the concealment to make one tell."""
    for foe in fight.foes(who):
        if foe.standing() and (foe.marks or fight.zones):
            if degrees_of_edge(fight, foe, who, STEALTH) > 0:
                return True
            if foe.character.skills[STEALTH] > 0 and hidden(fight, foe, who) != NONE:
                return True
    return False


def _dcs(fight: Fight, who: Combatant) -> list[int]:
    dcs = [_power_dc(who, user) for user in _thwarters(fight, who)]
    for mark in who.marks:
        rule = mark.rule
        if isinstance(rule, Hiding):
            dcs.append(rule.dc_to_find(fight, mark))
    return dcs
