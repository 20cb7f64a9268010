"""Finding the points to keep bestowed traits charged, as each of the recipient's turns opens (L2363-2381)."""

from typing import ClassVar, Final, final

from engine.combat.decisions import MOVE, PASS, STANDARD, Choice, Option, plain
from engine.combat.forms import Attack, Form
from engine.combat.hooks import Rule
from engine.combat.marks import ACTION_NAMES
from engine.combat.modes import NO_NEEDS
from engine.combat.state import Combatant, Fight, Mark, Purse
from engine.combat.targeting import within_range
from engine.combat.turn import Turn
from engine.core.ranks import power_rating
from engine.core.words import tidy
from engine.rules.bestowing.ledger import (
    BY_HERO_POINTS,
    BY_HOLDER,
    BY_SOURCE,
    SPENT_THEN,
    capacity,
    enter,
    entry,
    gifts_on,
    own_spare,
    spare,
    traits_in,
    zone_charged,
)
from engine.rules.bestowing.ties import (
    ArrayCharge,
    ExchangeCharge,
    SacrificeCharge,
    offer_arrays,
    offer_exchanges,
    tie,
    ties_of,
)
from engine.rules.notation.gifts import (
    ACTION,
    ANY_ATTACK,
    ARRAY,
    EXCHANGE,
    HEROIC,
    OFFENSIVE,
    SACRIFICE,
    bestowal_of,
)

GIVE_UP: Final = plain(PASS, "Let the traits go")


@final
class ActionCharge(Rule):
    id: ClassVar[str] = "option.bestow-action-charge"
    name: ClassVar[str] = "Action Charge"
    summary: ClassVar[str] = (
        "The recipient's standard action charges as much as the Bestow can for a round, or a move half that."
    )
    ruling: ClassVar[str] = "It is the way that a Bestow has if its brackets name none."


@final
class HeroicCharge(Rule):
    id: ClassVar[str] = "option.bestow-heroic-charge"
    name: ClassVar[str] = "Heroic Charge"
    summary: ClassVar[str] = "Unspent Hero Points keep as many bestowed points charged."
    ruling: ClassVar[str] = (
        "They are the recipient's, or else the giver's. After any are spent, the fee to keep the charge is "
        "paid as the recipient's next turn starts. Villain Points will not do."
    )


@final
class OffensiveCharge(Rule):
    id: ClassVar[str] = "option.bestow-offensive-charge"
    name: ClassVar[str] = "Offensive Charge"
    summary: ClassVar[str] = "Each tier that one attack has left on a foe adds half to what you keep charged."
    ruling: ClassVar[str] = (
        "Name the attack, as in 'Offensive Charge [Drain]', or it is your first. A victim's worst condition "
        "counts, a tier less for each full 10 of Power Rating that it is below the recipient, or more above."
    )


def ways(fight: Fight, form: Form) -> list[tuple[str, str]]:
    listed = bestowal_of(form.effect.details, form.rules).ways
    return [way for way in dict.fromkeys(listed) if fight.plays(f"option.bestow-{way[0]}-charge")]


def feeds(fight: Fight, owner: Combatant, form: Form, attack: str) -> bool:
    """Whether that attack's conditions charge this Bestow."""
    specials = [power.name for power in owner.base.powers[1:] if isinstance(power.whole, Attack)]
    for way, named in ways(fight, form):
        if way == OFFENSIVE and attack in specials:
            if named in (ANY_ATTACK, tidy(attack)) or (not named and attack == specials[0]):
                return True
    return False


def _rating(who: Combatant) -> int:
    return power_rating(who.character.pl, who.rank, who.character.advancements)


def room(fight: Fight, source: Combatant, form: Form, holder: Combatant) -> int:
    """The points that the power could charge for this recipient, with nothing asked of anyone."""
    tiers = 0
    for victim in fight.foes(source):
        worst = 0
        for held in victim.health.conditions:
            cause = held.cause
            if cause.source == source.index and cause.power and feeds(fight, source, form, cause.power):
                worst = max(worst, held.kind.tier)
        if worst:
            tiers += max(0, worst + int((_rating(victim) - _rating(holder)) / 10))
    return max(0, spare(fight, source, form) + tiers * capacity(form) // 2)


def _purse(fight: Fight, holder: Combatant, gift: Mark) -> Purse | None:
    for who in (holder, fight.combatants[gift.source]):
        if who.seat.is_player:
            return who.seat.purse
    return None


def _undedicated(fight: Fight, purse: Purse) -> int:
    points = purse.points
    for who in fight.combatants:
        for gift in gifts_on(who):
            points -= entry(gift, BY_HERO_POINTS) if _purse(fight, who, gift) is purse else 0
    return points


def charge(turn: Turn, gift: Mark) -> bool:
    """Whether all of its points are charged for another round."""
    fight = turn.fight
    holder = turn.actor
    source = fight.combatants[gift.source]
    assert gift.form is not None
    dedicated = entry(gift, BY_HERO_POINTS)
    for place in (BY_SOURCE, BY_HOLDER, BY_HERO_POINTS):
        enter(gift, place, 0)
    if zone_charged(fight, source, gift):
        return True
    needed = gift.first
    for _, mark in ties_of(fight, holder, gift):
        needed -= mark.first
    enter(gift, BY_SOURCE, max(0, min(needed, room(fight, source, gift.form, holder))))
    needed -= entry(gift, BY_SOURCE)
    if holder is not source:
        enter(gift, BY_HOLDER, max(0, min(needed, own_spare(fight, holder))))
        needed -= entry(gift, BY_HOLDER)
    purse = _purse(fight, holder, gift)
    fee = 0
    if purse is not None and dedicated > 0 and needed > 0:
        fee = max(0, min(purse.spent - entry(gift, SPENT_THEN), dedicated)) // 5
        if fee == 0 and _undedicated(fight, purse) >= needed:
            _dedicate(gift, purse, needed, 0)
            return True
    while needed > 0:
        options = _options(turn, gift, needed, fee)
        option = Choice("charge", fight, holder, [GIVE_UP] + options).ask() if options else GIVE_UP
        if option is GIVE_UP:
            return False
        needed -= option.amount
        turn.spend(option.action)
        if option.verb == "tie":
            tie(fight, holder, gift, option)
        elif option.verb == HEROIC and purse is not None:
            _dedicate(gift, purse, option.amount, fee)
    return True


def _dedicate(gift: Mark, purse: Purse, points: int, fee: int) -> None:
    purse.points -= fee
    enter(gift, BY_HERO_POINTS, points)
    enter(gift, SPENT_THEN, purse.spent)


def _options(turn: Turn, gift: Mark, needed: int, fee: int) -> list[Option]:
    """Only a tie may leave some points to be found another way, so that no action is spent in vain."""
    fight = turn.fight
    holder = turn.actor
    source = fight.combatants[gift.source]
    form = gift.form
    assert form is not None
    purse = _purse(fight, holder, gift)
    options: list[Option] = []
    for way, named in ways(fight, form):
        if way == ACTION:
            action = MOVE if needed <= capacity(form) // 2 else STANDARD
            if turn.can(action, NO_NEEDS):
                options.append(plain(ACTION, f"Charge {traits_in(gift)}, as a {ACTION_NAMES[action]} action"))
                options[-1].action = action
                options[-1].amount = needed
        elif way == HEROIC and purse is not None and _undedicated(fight, purse) >= needed + fee:
            paying = f", paying {fee}" if fee else ""
            options.append(plain(HEROIC, f"Dedicate {needed} Hero Points to {traits_in(gift)}{paying}"))
            options[-1].amount = needed
            options[-1].price = fee
        elif way == ARRAY:
            offer_arrays(ArrayCharge(), holder, needed, options)
        elif way == EXCHANGE:
            offer_exchanges(ExchangeCharge(), fight, holder, gift, holder, options)
        elif way == SACRIFICE:
            for subject in fight.friends(source):
                if subject is not holder and subject.present() and within_range(fight, source, form, subject):
                    if named == ARRAY:
                        offer_arrays(SacrificeCharge(), subject, needed, options)
                    else:
                        offer_exchanges(SacrificeCharge(), fight, holder, gift, subject, options)
    for option in options:
        option.mark = gift
        option.seer = gift.rule
        option.ease = needed
    return options
