"""What every reaction needs: following an action as it unfolds, and acting in the middle of it."""

from typing import Final, final

from engine.combat.decisions import FREE, FULL_ACTION, MOVE, STANDARD, Option
from engine.combat.deeds import Deed
from engine.combat.field import Spot
from engine.combat.forms import Form
from engine.combat.hooks import Rule
from engine.combat.modes import NO_NEEDS
from engine.combat.state import TURN_END, Combatant, Fight, Mark
from engine.combat.targeting import can_reach
from engine.combat.turn import Progress, Turn
from engine.rules.actions.attacks import origin_of
from engine.rules.modifiers.areas import Area, Footprint, area_of

NOT_HELD: Final = ("action.ready", "action.stance", "extra.triggered")


class Errand(Rule):
    """Follows one action through marks, which are gone when that action ends and so are never saved."""

    def __init__(self, deed: Deed) -> None:
        super().__init__()
        self.deed = deed
        self.holders: list[Combatant] = []

    def post(self, holder: Combatant) -> None:
        for who in (self.deed.actor, holder):
            if who not in self.holders:
                self.holders.append(who)
                who.marks.append(Mark(self, who.index, TURN_END))

    def dismiss(self) -> None:
        for who in self.holders:
            who.marks = [mark for mark in who.marks if mark.rule is not self]
        self.holders = []

    def mark_acted(self, mark: Mark, deed: Deed) -> None:
        if deed is self.deed:
            self.dismiss()


@final
class Only(Progress):
    """Narrows an extra turn to the actions that something has earned."""

    def __init__(self, slowest: int) -> None:
        self.slowest = slowest
        self.forms: list[Form] | None = None
        self.quarry: Combatant | None = None  # whom any attack must be on
        self.undivided = False  # an attack that answers each trigger is not also split among foes
        self.struck: list[Combatant] = []  # whom none may be on

    def allows(self, option: Option) -> bool:
        rule = option.rule
        if option.price or option.action > self.slowest or rule is None or rule.key in NOT_HELD:
            return False
        if option.attack is not None:
            affected = option.affected()
            if self.undivided and option.targets is not None and option.spot is None:
                return False
            if self.quarry is not None and self.quarry not in affected:
                return False
            if any(who in self.struck for who in affected):
                return False
        if self.forms is not None:
            return option.form in self.forms and option.verb != "charge"
        return option.action == self.slowest or option.form is not None


def aside(kind: str, fight: Fight, who: Combatant, only: Only) -> Turn:
    """A turn of one action, outside the usual ones."""
    action = only.slowest
    turn = Turn(kind, fight, who, 1 if action >= STANDARD else 0, 1 if action in (MOVE, FULL_ACTION) else 0)
    turn.progress = only
    return turn


def choose_in(turn: Turn) -> Option | None:
    if not turn.has_options():
        return None
    option = turn.ask()
    return None if option.rule is None else option


def reacted_to(deed: Deed, who: Combatant) -> None:
    """It has had its one reaction to this action (L331)."""
    deed.reactors = [who] if deed.reactors is None else deed.reactors + [who]


def has_reacted(deed: Deed, who: Combatant) -> bool:
    return deed.reactors is not None and who in deed.reactors


def caught_by(area: Area, start: Spot, aimed_at: Spot, among: list[Combatant]) -> list[Combatant]:
    heading = start.toward(aimed_at, start.distance(aimed_at) + 1)
    return [who for who in among if who.present() and area.covers(start, heading, who.spot)]


@final
class Interruption:
    """Notes where everyone stood, so as to tell what a reaction has left of the action that provoked it."""

    def __init__(self, deed: Deed) -> None:
        self.deed = deed
        self.start = deed.actor.spot
        self.places = [who.spot for who in deed.option.affected()]
        self.health = deed.actor.health
        deed.fight.reacting += 1

    def close(self) -> None:
        deed = self.deed
        actor = deed.actor
        option = deed.option
        deed.fight.reacting -= 1
        form = deed.form
        status = actor.health.status
        if not status.able[NO_NEEDS if form is None else form.needs] and option.action != FREE:
            deed.foiled = True
        moving = option.spot is not None and option.targets is None
        if moving and (actor.spot is not self.start or actor.health.speed < self.health.speed):
            deed.foiled = True
        for at, who in enumerate(option.affected()):
            if who.spot is not self.places[at] or actor.spot is not self.start or not who.present():
                if not moving and not self._still_reaches(who):
                    deed.spare(who)
                    deed.foiled = deed.foiled or option.targets is None

    def _still_reaches(self, who: Combatant) -> bool:
        deed = self.deed
        actor = deed.actor
        option = deed.option
        form = deed.form
        if not who.present():
            return False
        if form is None:
            rule = option.rule
            by_hand = rule is not None and rule.group == "maneuver"
            return not by_hand or actor.spot.distance(who.spot) <= actor.health.longest_reach(False)
        area = area_of(form)
        outline = option.plan
        if area is not None and isinstance(outline, Footprint):
            return area.holds(outline, who.spot)
        return can_reach(deed.fight, actor, form, origin_of(deed.fight, actor, option, actor.spot), who.spot)
