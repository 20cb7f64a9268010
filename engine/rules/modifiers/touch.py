"""Touch Area: for a round, the power passes to whoever touches its user (L2612)."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.decisions import MOVE, PASS, Choice, Option, plain
from engine.combat.deeds import Deed
from engine.combat.field import BESIDE, Spot
from engine.combat.forms import Attack, Power
from engine.combat.health import SLACK
from engine.combat.marks import end, left_by, put
from engine.combat.modes import CONTACT, FULL_MOVEMENT
from engine.combat.prospect import Prospect
from engine.combat.state import TURN_START, Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.combat.turn import Turn
from engine.rules.modifiers.aiming import Handle, add_new, helps, name_of, own_power, valid
from engine.rules.modifiers.areas import ANY_AREA, Area
from engine.rules.modifiers.repetitions import again, foresee_visit, remember, visit

CHARGED: Final = "then by touch"
TOUCHED: Final = "touched"
KEEP_AWAY: Final = plain(PASS, "Do not")
# What a mark means, as its `second`.
HARMFUL: Final = 0
HELPFUL: Final = 1
INVITATION: Final = 2  # on an ally, who may come and touch


def _beside(one: Spot, other: Spot) -> bool:
    return one.distance(other) <= BESIDE + SLACK


def _by_hand(deed: Deed, target: Combatant) -> bool:
    option = deed.option
    if option.action < MOVE or target is deed.actor or not _beside(deed.actor.spot, target.spot):
        return False
    form = option.form
    if isinstance(form, Attack):
        return form.delivery is CONTACT and not form.ranged and option.spot is None
    if form is not None:
        return not form.ranged and option.spot is None
    return option.rule is not None and option.rule.group == "maneuver" and deed.on_another()


def _open_to(fight: Fight, charge: Mark, who: Combatant) -> bool:
    form = charge.form
    user = fight.combatants[charge.source]
    assert form is not None
    if who is user or who.index < 0 or charge.first >> who.index & 1:
        return False
    if form.spares_allies and (who.side == user.side) != (charge.second == HELPFUL):
        return False
    return valid(fight, user, form, who)


def _touching(fight: Fight, charge: Mark, who: Combatant) -> Deed:
    deed = again(fight, charge, who, TOUCHED)
    deed.repeat = False
    return deed


def _deliver(fight: Fight, charge: Mark, who: Combatant) -> None:
    if _open_to(fight, charge, who):
        charge.first |= 1 << who.index
        deed = _touching(fight, charge, who)
        fight.tell("touches", who, name_of(charge), target=deed.actor)
        fight.reacting += 1
        visit(deed, who, deed.actor.spot)
        fight.reacting -= 1


def _foresee(choice: Choice, option: Option, who: Combatant, prospect: Prospect) -> None:
    assert option.mark is not None
    deed = _touching(choice.fight, option.mark, who)
    foresee_visit(deed, who, deed.actor.spot, prospect)


def _charge_of(user: Combatant, name: str) -> Mark | None:
    for mark in user.marks:
        if mark.rule.key == Touch.id and mark.second != INVITATION and name_of(mark) == name:
            return mark
    return None


@final
class Touch(Area):
    """The mark on its user holds bits of those whom it has reached."""

    id: ClassVar[str] = "option.area-touch"
    name: ClassVar[str] = "Touch Area"
    summary: ClassVar[str] = "Until your next turn, it affects whoever you touch or are touched by."
    ruling: ClassVar[str] = (
        "A close Contact attack, hit or miss, is a touch, as is a maneuver or a close power used on someone "
        "beside you. A touch alone takes a move action, which allies may spend too. Each is affected once."
    )
    examples: ClassVar[tuple[str, ...]] = ("Attack (Touch Area)", "Healing (Touch Area)")
    max_ranks: ClassVar[int] = 1
    other_words: ClassVar[tuple[str, ...]] = ()
    uneven: ClassVar[bool] = True

    def attach(self, power: Power, character: Character) -> None:
        Touching().give(power, character)

    def contains(self, points: list[Spot], spot: Spot) -> bool:
        return _beside(points[0], spot)

    def aim(self, turn: Turn, single: Option, origin: Spot, options: list[Option]) -> None:
        target = single.target
        form = single.form
        if target is None or form is None or not turn.fight.plays(ANY_AREA):
            return
        helpful = helps(turn, single)
        if not (helpful or target.standing()):
            return
        group = [turn.actor] if helpful else []
        if target is not turn.actor and _beside(origin, target.spot):
            group.append(target)
        group = [who for who in group if valid(turn.fight, turn.actor, form, who)]
        if not group:
            return
        option = single.spread(group)
        option.spot = origin
        option.manner = CHARGED
        if single.attack is not None:
            option.verb = "area"
        add_new(options, option)

    def spread(self, strike: Strike, option: Option) -> None:
        if option.manner == CHARGED:
            strike.weight *= 1.2

    def finished(self, deed: Deed) -> None:
        if deed.option.manner != CHARGED or deed.foiled or deed.form is None or not own_power(deed):
            return
        fight = deed.fight
        user = deed.actor
        for holder, mark in left_by(fight, user):
            if mark.rule.key == self.key and deed.form.name in (name_of(mark), mark.text):
                end(fight, holder, mark)
        group = deed.option.affected()
        charge = Mark(
            self, user.index, TURN_START, 0, HELPFUL if deed.form.effect.helpful or user in group else HARMFUL
        )
        for who in group:
            charge.first |= 1 << who.index
        remember(deed, charge, None)
        put(fight, user, charge)
        for ally in fight.friends(user) if charge.second == HELPFUL else []:
            if ally not in group:
                invitation = Mark(self, user.index, TURN_START, 0, INVITATION)
                invitation.text = deed.form.name
                put(fight, ally, invitation)

    def mark_weathered(self, mark: Mark, strike: Strike) -> None:
        deed = strike.deed
        if mark.second != INVITATION and deed is not None and _by_hand(deed, strike.target):
            _deliver(strike.fight, mark, strike.attacker)

    def mark_witness(self, holder: Combatant, mark: Mark, deed: Deed) -> None:
        if mark.second != INVITATION and deed.option.attack is None and holder in deed.option.affected():
            if _by_hand(deed, holder):
                _deliver(deed.fight, mark, deed.actor)

    def mark_acted(self, mark: Mark, deed: Deed) -> None:
        if mark.second != INVITATION:
            for who in deed.option.affected():
                if _by_hand(deed, who):
                    _deliver(deed.fight, mark, who)
        elif deed.turn is not None and deed.option.spot is not None:
            self.mark_turn_opens(mark, deed.turn)

    def mark_turn_opens(self, mark: Mark, turn: Turn) -> None:
        ally = turn.actor
        user = turn.fight.combatants[mark.source]
        charge = _charge_of(user, mark.text) if mark.second == INVITATION and user.present() else None
        if charge is None or not (turn.can(MOVE, FULL_MOVEMENT) and _beside(ally.spot, user.spot)):
            return
        if _open_to(turn.fight, charge, ally):
            option = plain("touch", f"Touch {user.name} for {mark.text}, as a move action")
            option.action = MOVE
            option.mark = charge
            option.seer = self
            if Choice("touch", turn.fight, ally, [KEEP_AWAY, option]).ask() is option:
                turn.spend(MOVE)
                _deliver(turn.fight, charge, ally)

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        _foresee(choice, option, choice.actor, prospect)

    def mark_label(self, mark: Mark, source: str) -> str:
        return "" if mark.second == INVITATION else f"{name_of(mark)} passes to anyone who touches them"


@final
class Touching(Handle):
    def offer(self, turn: Turn, options: list[Option]) -> None:
        charge = _charge_of(turn.actor, self.title)
        if charge is None:
            self._offer_charge(turn, options)
            return
        if not turn.can(MOVE, FULL_MOVEMENT):
            return
        for who in turn.fight.friends(turn.chooser) if charge.second == HELPFUL else turn.foes():
            if (
                turn.may_target(who)
                and _beside(turn.actor.spot, who.spot)
                and _open_to(turn.fight, charge, who)
            ):
                option = Option(self, "touch", who)
                option.action = MOVE
                option.tag = self.title
                option.mark = charge
                options.append(option)

    def _offer_charge(self, turn: Turn, options: list[Option]) -> None:
        """An attack may be used on nobody, to wait for whoever comes."""
        if self.power is None or turn.peaceful or not turn.fight.plays(ANY_AREA):
            return
        for form in self.power.left_by(turn.actor.health.status):
            if isinstance(form, Attack) and form.ranks(Touch.id):
                if turn.can(form.action, form.needs) and form.ready(turn.actor):
                    option = form.option(self, "await touch", None, form.action)
                    option.manner = CHARGED
                    options.append(option)

    def perform(self, turn: Turn, option: Option) -> None:
        if option.mark is not None:
            _deliver(turn.fight, option.mark, option.affected()[0])

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        if option.mark is not None:
            _foresee(choice, option, option.affected()[0], prospect)

    def label(self, option: Option) -> str:
        if option.form is not None:
            return f"{option.form.title()}, on whoever touches you before your next turn"
        return f"Touch {option.affected()[0].name} with {self.title}"
