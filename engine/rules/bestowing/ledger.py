"""The record of one set of bestowed traits, and the points that a Bestow keeps charged (L2363-2367).

Its mark is on the recipient. `first` is the points of the traits, `second` is its state, `text` is the set
and then its grants, a line each, and `numbers` are as below.
"""

from typing import Final

from engine.combat.forms import Form
from engine.combat.marks import left_by
from engine.combat.state import Combatant, Fight, Mark
from engine.rules.modifiers.aiming import name_of
from engine.rules.modifiers.areas import area_of
from engine.rules.notation.gifts import bestowal_of

BESTOW: Final = "effect.bestow"

FRESH: Final = 0  # charged for nothing, through the recipient's next turn
SETTLED: Final = 1
SET_ASIDE: Final = 2  # by the recipient, to have back what it is tied to

# Places in `numbers`.
BY_SOURCE: Final = 0  # points charged by the power itself
BY_HOLDER: Final = 1  # by a Bestow of the recipient's own
BY_HERO_POINTS: Final = 2
SPENT_THEN: Final = 3  # what that purse had spent when they were dedicated
SERIAL: Final = 4  # tells the recipient's gifts apart


def gifts_on(who: Combatant) -> list[Mark]:
    return [mark for mark in who.marks if mark.rule.key == BESTOW]


def entry(mark: Mark, place: int) -> int:
    assert mark.numbers is not None
    return mark.numbers[place]


def enter(mark: Mark, place: int, number: int) -> None:
    assert mark.numbers is not None
    mark.numbers[place] = number


def traits_in(mark: Mark) -> str:
    return mark.text.partition("\n")[0]


def capacity(form: Form) -> int:
    return bestowal_of(form.effect.details, form.rules).capacity(form.effect.measure_pl)


def charges_as_one(form: Form) -> bool:
    """A zone does, unless it moves and is not Augmented for each rank of its area (L2363)."""
    area = area_of(form)
    if area is None or not form.ranks("extra.zone"):
        return False
    moves = form.ranks("extra.aura") > 0 or form.ranks("extra.movable") > 0
    return not moves or form.ranks("extra.augmented") >= area.ranks


def spare(fight: Fight, source: Combatant, form: Form) -> int:
    """The points that the power could still keep charged."""
    used = 0
    for _, mark in left_by(fight, source):
        if mark.rule.key == BESTOW and name_of(mark) == form.name:
            used += entry(mark, BY_SOURCE)
    return capacity(form) - used - _kept_for_itself(source)


def _kept_for_itself(who: Combatant) -> int:
    used = 0
    for mark in gifts_on(who):
        used += entry(mark, BY_HOLDER)
    return used


def own_spare(fight: Fight, who: Combatant) -> int:
    """The most that a Bestow of its own could charge of what others have given it."""
    most = 0
    for power in who.character.powers:
        form = power.whole
        if form.effect.key == BESTOW and not form.granted:
            most = max(most, spare(fight, who, form))
    return most


def zone_charged(fight: Fight, source: Combatant, gift: Mark) -> bool:
    """Whether someone else in its zone is already paying for all of them."""
    if gift.form is None or not charges_as_one(gift.form):
        return False
    for _, mark in left_by(fight, source):
        if mark is not gift and mark.rule.key == BESTOW and name_of(mark) == name_of(gift):
            if traits_in(mark) == traits_in(gift) and entry(mark, BY_SOURCE) >= mark.first:
                return True
    return False
