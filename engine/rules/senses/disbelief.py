"""An illusion that Manipulates, and the ways of seeing through it (L2498-2504, L2512)."""

from typing import ClassVar, Final, final

from engine.combat.decisions import MOVE, PASS, Choice, Option, Roll, plain
from engine.combat.forms import Form
from engine.combat.marks import end, put
from engine.combat.modes import NO_NEEDS, PARTIAL_FOCUS, TOTAL
from engine.combat.prospect import FOR_THE_SCENE, Prospect
from engine.combat.senses import Sense
from engine.combat.sight import regard
from engine.combat.state import SCENE_END, Combatant, Fight, Mark
from engine.combat.targeting import accepts, can_reach
from engine.combat.turn import Turn
from engine.core.checks import CIRCUMSTANCE_CAP, Check
from engine.core.traits import DECEPTION, INSIGHT, INVESTIGATION, PERCEPTION, STEALTH
from engine.rules.senses.clear import TrueSense
from engine.rules.senses.modifiers import veil_of
from engine.rules.senses.seeking import Hiding, promise_attack
from engine.rules.skills.edges import SCANNED, degrees_of_edge
from engine.rules.skills.interaction import percent
from engine.rules.skills.manipulation import release
from engine.rules.skills.passives import passive_dc
from engine.rules.skills.ploys import BEGUILE, WAY_CONDITIONS

NOTICING: Final = (INSIGHT, INVESTIGATION, PERCEPTION)
IN_PASSING: Final = 5  # on the DC of a check that was about something else
BELIEVE: Final = plain(PASS, "Take it as real")


def _guile(user: Combatant) -> int:
    """The better of the two skills that an illusion rests on."""
    return DECEPTION if user.skill(DECEPTION) >= user.skill(STEALTH) else STEALTH


def _wits(who: Combatant) -> int:
    return max([who.health.status.skills[skill] for skill in NOTICING])


def _senses_on(fight: Fight, who: Combatant, user: Combatant, form: Form, covered: bool) -> list[Sense]:
    """Those that reach the illusion, and that it does or does not play to. It is made beside the viewer."""
    veil = veil_of(form, user.index, TOTAL, 0)
    sighting = regard(fight, who, who)
    sighting.veils = [each for each in sighting.veils if each.source != who.index]
    return [
        sense
        for sense in sighting.senses
        if veil.hinders(sense) == covered and sighting.through(sense) < TOTAL
    ]


def taken_in(fight: Fight, who: Combatant, user: Combatant, form: Form) -> bool:
    """Whether it perceives the illusion, and does not know it for false at once (L2502, L3445)."""
    senses = _senses_on(fight, who, user, form, True)
    true = any(each.found_in(who.kit) in senses for each in who.kit.find(TrueSense))
    if not senses or (true and degrees_of_edge(fight, user, who, DECEPTION) == 0):
        return False
    if _wits(who) <= user.health.status.skills[_guile(user)]:
        return True
    missed = any(sense.acute or sense.accurate for sense in _senses_on(fight, who, user, form, False))
    return not (true or missed or "stance.suspicious" in who.kit.ranks)


def may_fool(turn: Turn, form: Form, foe: Combatant) -> bool:
    fight = turn.fight
    actor = turn.actor
    if not (foe.standing() and turn.may_target(foe) and can_reach(fight, actor, form, actor.spot, foe.spot)):
        return False
    return accepts(fight, actor, form, foe) and taken_in(fight, foe, actor, form)


@final
class ManipulateOpponents(Hiding):
    """Its mark is on each who believes. It holds the way that it was Manipulated, then a bonus to doubt."""

    id: ClassVar[str] = "option.illusion-manipulate-opponents"
    name: ClassVar[str] = "Manipulate Opponents"
    summary: ClassVar[str] = (
        "An Illusion Manipulates every foe who perceives it, with no group penalty, until each sees through "
        "it."
    )
    ruling: ClassVar[str] = (
        "It takes Manipulate's action. Beguile rolls Deception, and keeps foes from approaching or targeting "
        "you. A believer may spend a move action testing the illusion as each turn starts, or Scan. Whoever "
        "sees through it tells the others."
    )

    def fool(self, fight: Fight, who: Combatant, anchor: Mark, way: int) -> None:
        if belief_in(who, anchor) is None:
            mark = Mark(self, anchor.source, SCENE_END, way)
            mark.form = anchor.form
            put(fight, who, mark)

    def dispel(self, fight: Fight, anchor: Mark) -> None:
        release(fight, anchor)
        for who in fight.combatants:
            belief = belief_in(who, anchor)
            if belief is not None:
                end(fight, who, belief)

    def dc_to_find(self, fight: Fight, mark: Mark) -> int:
        user = fight.combatants[mark.source]
        return passive_dc(user, _guile(user), user) - mark.second

    def found(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        fight.tell("disbelieves", holder, target=fight.combatants[mark.source])
        end(fight, holder, mark)
        release(fight, mark, holder)
        for friend in fight.friends(holder):
            belief = belief_in(friend, mark)
            if belief is not None and belief.second == 0 and friend.present():
                belief.second = CIRCUMSTANCE_CAP
                self._test(fight, friend, belief)

    def _check(self, fight: Fight, who: Combatant, mark: Mark) -> Check:
        user = fight.combatants[mark.source]
        dc = max([passive_dc(who, skill, user) for skill in NOTICING]) + mark.second
        check = user.skill_check(_guile(user), NO_NEEDS, dc, who.rank)
        check.best = 1
        return check

    def _test(self, fight: Fight, who: Combatant, mark: Mark) -> None:
        user = fight.combatants[mark.source]
        roll = Roll("illusion", fight, user, self._check(fight, who, mark))
        roll.skill = _guile(user)
        roll.form = mark.form
        roll.opponent = who
        if roll.make() <= 0:
            self.found(fight, who, mark)

    def mark_turn_opens(self, mark: Mark, turn: Turn) -> None:
        actor = turn.actor
        if mark in actor.marks and actor.standing() and turn.can(MOVE, PARTIAL_FOCUS):
            option = Option(self, "probe")
            option.action = MOVE
            option.mark = mark
            if Choice("probe", turn.fight, actor, [BELIEVE, option]).ask() is option:
                turn.spend(MOVE)
                self._test(turn.fight, actor, mark)

    def mark_after_roll(self, mark: Mark, roll: Roll) -> None:
        scanning = (
            roll.option is not None and roll.option.rule is not None and roll.option.rule.key == SCANNED
        )
        if roll.skill in NOTICING and not scanning and mark in roll.roller.marks:
            if roll.total() >= self.dc_to_find(roll.fight, mark) + IN_PASSING:
                self.found(roll.fight, roll.roller, mark)

    def label(self, option: Option) -> str:
        return "Test it, as a move action"

    def note(self, choice: Choice, option: Option) -> str:
        assert option.mark is not None
        holds = self._check(choice.fight, choice.actor, option.mark).chance()
        return f"{percent(1.0 - holds)} to see through it"

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"believes {source}'s illusion"

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        mark = option.mark
        if mark is not None:
            chance = 1.0 - self._check(choice.fight, choice.actor, mark).chance()
            self.promise_finding(choice.fight, choice.actor, mark, chance, prospect)

    def promise_finding(
        self, fight: Fight, holder: Combatant, mark: Mark, chance: float, prospect: Prospect
    ) -> None:
        if mark.first in WAY_CONDITIONS:
            prospect.imposes(holder, WAY_CONDITIONS[mark.first], FOR_THE_SCENE / 2, -chance)
        if mark.first == BEGUILE:
            promise_attack(fight, holder, fight.combatants[mark.source], chance, prospect)


BELIEF: Final = ManipulateOpponents()


def belief_in(who: Combatant, anchor: Mark) -> Mark | None:
    """Its belief in the illusion that this mark stands for."""
    for mark in who.marks:
        if mark.source == anchor.source and mark.rule.key == ManipulateOpponents.id:
            if mark.form is not None and anchor.form is not None and mark.form.name == anchor.form.name:
                return mark
    return None
