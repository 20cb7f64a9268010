"""The Bestow effect (L2351-2381). engine/rules/bestowing/ keeps its traits charged."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.conditions import ROUND, Cause
from engine.combat.decisions import FREE, PASS, Choice, Option, plain
from engine.combat.deeds import Deed, affect_each
from engine.combat.forms import Attack, Effect, Form
from engine.combat.hooks import Rule
from engine.combat.marks import end, last, left_by
from engine.combat.modes import FULL, PARTIAL, needs
from engine.combat.prospect import FOR_THE_SCENE, Prospect
from engine.combat.state import KEPT_UP, NEUTRAL, Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.combat.targeting import within_range
from engine.combat.turn import Turn
from engine.core.words import tidy
from engine.rules.actions.attacks import roll_call
from engine.rules.bestowing.charging import charge, feeds, room
from engine.rules.bestowing.ledger import (
    BY_SOURCE,
    FRESH,
    SERIAL,
    SET_ASIDE,
    SETTLED,
    charges_as_one,
    enter,
    entry,
    gifts_on,
    traits_in,
    zone_charged,
)
from engine.rules.bestowing.ties import ties_of
from engine.rules.modifiers.aiming import beneficiaries, name_of
from engine.rules.notation.gifts import (
    ANY_ATTACK,
    OFFENSIVE,
    Giving,
    bestowal_of,
    gift_worth,
    givings,
    grants,
    heft,
    lacking,
    points_of,
)
from engine.rules.traits.tags import rebuilt, span

MOVE_AND_MIND: Final = needs(PARTIAL, FULL)
AS_THEY_ARE: Final = plain(PASS, "Leave things as they are")


def _giving(option: Option) -> Giving:
    traits, _, onto = option.tag.partition("\t")
    return Giving(traits, onto)


@final
class Bestow(Effect):
    id: ClassVar[str] = "effect.bestow"
    name: ClassVar[str] = "Bestow"
    summary: ClassVar[str] = (
        "Lend a set of your own traits to an ally or yourself, for the price of that set."
    )
    ruling: ClassVar[str] = (
        "'Charge 10' is 10 more PP for charging. Diverse adds a trait, a 'Set [...]' or a way of charging. "
        "Broad offers each of your traits by itself, and 'Broad [Charging]' every way. A power arrives "
        "whole, or as extras on one of the target's. Ranks are priced from 0, at your PL. A set does not "
        "stack with itself. It is free through the recipient's next turn, and then charged as each one "
        "starts, or lost."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Bestow (Force +2, Accuracy +1)",
        "Bestow (Resistance +2; Charge 10; Burst Area; Selective)",
        "Bestow (Defense +2; Exchange Charge; Diverse 2 [Force +2, Heroic Charge])",
        "Bestow (Force +2; Sacrifice Charge [Exchange]; Increased Range; Broad)",
        "Bestow (Accuracy +2; Burst Area; Zone; Broad [Charging])",
    )
    basic: ClassVar[bool] = True
    needs: ClassVar[int] = MOVE_AND_MIND
    duration: ClassVar[int] = ROUND
    upkeep: ClassVar[int] = FREE
    helpful: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        bestowal_of(self.details, [])

    def price(self, bought: list[Rule]) -> int:
        made = bestowal_of(self.details, [])
        return int(made.value(self.measure_pl) + made.extra)

    def make_form(self, name: str, subjects: int, rules: list[Rule]) -> Form:
        bestowal_of(self.details, rules)
        return Form(name, self, subjects, rules)

    def faults(self, character: Character) -> list[str]:
        if self.power is None:
            return []
        form = self.power.whole
        made = bestowal_of(self.details, form.rules)
        found: list[str] = [fault for gift in made.gifts for fault in lacking(character, gift)]
        if any(gift_worth(gift, self.measure_pl) > made.value(self.measure_pl) for gift in made.gifts):
            found.append("a Diverse set needs traits that cost no more than the power's own")
        attacks = [tidy(power.name) for power in character.powers[1:] if isinstance(power.whole, Attack)]
        for way, named in made.ways:
            if (
                way == OFFENSIVE
                and named != ANY_ATTACK
                and not (named in attacks if named else len(attacks) > 0)
            ):
                found.append(
                    "Offensive Charge needs one of its owner's attacks, as in 'Offensive Charge [Drain]'"
                )
        if form.ranks("extra.augmented") and not (form.ranks("extra.aura") or form.ranks("extra.movable")):
            found.append("Augmented does nothing for a Bestow that is not an Aura or Movable")
        return [f"{form.name}: {fault}." for fault in found]

    def accepts(self, fight: Fight, owner: Combatant, target: Combatant) -> bool:
        return target.side != NEUTRAL

    def _held(self, actor: Combatant, form: Form, target: Combatant, traits: str) -> list[Mark]:
        return [
            mark
            for mark in gifts_on(target)
            if mark.source == actor.index and name_of(mark) == form.name and traits_in(mark) == traits
        ]

    def offer(self, turn: Turn, options: list[Option]) -> None:
        actor = turn.actor
        for form in self.forms(actor.health.status):
            if turn.can(form.action, form.needs) and form.ready(actor):
                for ally in beneficiaries(turn.fight, turn.chooser, form):
                    if ally.present() and (turn.only is None or ally is turn.only):
                        if ally.index != actor.forbidden():
                            self._offer_to(turn, form, ally, options)

    def _offer_to(self, turn: Turn, form: Form, ally: Combatant, options: list[Option]) -> None:
        actor = turn.actor
        for giving in givings(form, actor.base, ally.base):
            if any(mark.until >= KEPT_UP for mark in self._held(actor, form, ally, giving.traits)):
                continue
            # An object has no turns in which to find any other charge.
            if ally.side == NEUTRAL and room(turn.fight, actor, form, ally) < points_of(
                giving.traits, self.measure_pl
            ):
                continue
            single = form.option(self, "bestow", ally, form.action)
            single.tag = f"{giving.traits}\t{giving.onto}"
            if within_range(turn.fight, actor, form, ally):
                options.append(single)
            for rule in form.aims if not giving.onto else []:
                rule.aim(turn, single, actor.spot, options)

    def perform(self, turn: Turn, option: Option) -> None:
        affect_each(turn.under_way())

    def affect(self, deed: Deed, target: Combatant) -> bool:
        fight = deed.fight
        form = deed.form
        assert form is not None
        giving = _giving(deed.option)
        for earlier in self._held(deed.actor, form, target, giving.traits):
            end(fight, target, earlier)
        given: list[str] = list(grants(giving, form.name, target.base))
        if not given:
            return False
        mark = Mark(self, deed.actor.index, KEPT_UP, points_of(giving.traits, self.measure_pl), FRESH)
        mark.numbers = [0, 0, 0, 0, 1 + max([0] + [entry(each, SERIAL) for each in gifts_on(target)])]
        mark.text = "\n".join([giving.traits] + given)
        mark.traits = given
        mark.form = form
        if not zone_charged(fight, deed.actor, mark):
            enter(mark, BY_SOURCE, min(mark.first, room(fight, deed.actor, form, target)))
        fight.tell("bestowed", target, giving.label(), target=deed.actor)
        last(deed, target, mark)
        return True

    def landing(self, strike: Strike, cause: Cause) -> None:
        if self.power is not None and feeds(
            strike.fight, strike.attacker, self.power.whole, strike.attack.name
        ):
            cause.power = strike.attack.name

    def acted(self, deed: Deed) -> None:
        for holder, mark in left_by(deed.fight, deed.actor):
            if holder is not None and mark.rule.key == self.key:
                _catch_up(deed.fight, holder, mark)

    def mark_witness(self, holder: Combatant, mark: Mark, deed: Deed) -> None:
        _catch_up(deed.fight, holder, mark)

    def mark_turn_opens(self, mark: Mark, turn: Turn) -> None:
        fight = turn.fight
        holder = turn.actor
        if mark not in holder.marks:
            return
        if mark.second == FRESH:
            mark.second = SETTLED
        else:
            if ties_of(fight, holder, mark):
                self._offer_swap(fight, holder, mark)
            if mark.second != SET_ASIDE and not charge(turn, mark):
                end(fight, holder, mark)
                return
        _catch_up(fight, holder, mark)

    def _offer_swap(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        aside = mark.second == SET_ASIDE
        option = plain("swap", f"{'Take up' if aside else 'Set aside'} {traits_in(mark)}")
        option.mark = mark
        option.seer = self
        if Choice("swap gift", fight, holder, [AS_THEY_ARE, option]).ask() is option:
            mark.second = SETTLED if aside else SET_ASIDE

    def mark_ends(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        if holder.present():
            fight.tell("unbestowed", holder, traits_in(mark))
        for subject, each in ties_of(fight, holder, mark):
            end(fight, subject, each)

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        if option.mark is not None:
            _foresee_keeping(choice, option, option.mark, prospect)
            return
        form = option.form
        assert form is not None
        actor = choice.actor
        giving = _giving(option)
        points: int = points_of(giving.traits, self.measure_pl)
        if not heft(giving.traits).matters():
            return
        used = 0
        for who in option.affected():
            if who.standing() and who.side != NEUTRAL and not self._held(actor, form, who, giving.traits):
                lasts = room(choice.fight, actor, form, who) - used >= points
                used += 0 if charges_as_one(form) else points
                # Lending for one round, round after round, is no way to win a fight.
                if lasts:
                    gifted = rebuilt(who, grants(giving, form.name, who.base), [])
                    prospect.becomes(who, gifted, span(form), 1.0)

    def label(self, option: Option) -> str:
        assert option.form is not None
        return f"{option.form.title()}, giving {roll_call(option.affected())} {_giving(option).label()}"

    def note(self, choice: Choice, option: Option) -> str:
        assert option.form is not None and option.target is not None
        left = room(choice.fight, choice.actor, option.form, option.target)
        points: int = points_of(_giving(option).traits, self.measure_pl)
        return f"{points} points each; you can keep {left} more charged"

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"{traits_in(mark)}, from {source}" + ("" if mark.traits else " (not in use)")


def _catch_up(fight: Fight, holder: Combatant, gift: Mark) -> None:
    """The traits wait while the power is switched off (L2365), and what they are tied to comes back."""
    on = (
        gift.second != SET_ASIDE and gift.form is not None and gift.form.active(fight.combatants[gift.source])
    )
    if on != (gift.traits is not None) and gift in holder.marks:
        gift.traits = gift.text.split("\n")[1:] if on else None
        holder.refit()
        for subject, mark in ties_of(fight, holder, gift):
            mark.traits = [mark.text] if on else None
            subject.refit()


def _foresee_keeping(choice: Choice, option: Option, gift: Mark, prospect: Prospect) -> None:
    fight = choice.fight
    if option.verb == "maintain":
        for holder, mark in left_by(fight, choice.actor):
            if holder is not None and mark.traits is not None and name_of(mark) == name_of(gift):
                prospect.becomes(holder, rebuilt(holder, [], [mark]), 1.0, -1.0)
        return
    holder = choice.actor
    if option.verb == "swap":
        taking = gift.traits is None
        changes = [(holder, gift)] + ties_of(fight, holder, gift)
        for who in fight.combatants:
            marks = [mark for subject, mark in changes if subject is who]
            lines = [line for mark in marks for line in mark.text.split("\n")[1 if mark is gift else 0 :]]
            if marks:
                prospect.becomes(who, rebuilt(who, lines if taking else [], marks), 1.0, 1.0)
        return
    rounds = 1.0 if option.action != FREE else FOR_THE_SCENE
    share = min(1.0, option.amount / max(1, option.ease))
    prospect.becomes(holder, rebuilt(holder, [], [gift]), rounds, -share)
    if option.verb == "tie" and option.target is not None:
        prospect.becomes(option.target, rebuilt(option.target, [option.manner], []), rounds, 1.0)
