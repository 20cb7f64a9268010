"""The moment at which a power that opposes an action has foiled it, or has failed to."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.decisions import FREE, PASS, Choice, Option, plain
from engine.combat.deeds import Deed, may_react
from engine.combat.forms import Form, Power
from engine.combat.hooks import Rule
from engine.combat.kit import among
from engine.combat.marks import end
from engine.combat.modes import NO_NEEDS, NONE
from engine.combat.sight import Sighting
from engine.combat.state import NEUTRAL, SCENE_END, Combatant, Mark
from engine.combat.strike import Strike
from engine.combat.targeting import can_reach
from engine.rules.reactions.interrupts import has_reacted, reacted_to

LET_IT_GO: Final = plain(PASS, "Do nothing more")
WITHSTAND: Final = "extra.withstand"
# Effects by name: those that stand between their user and attacks, and those that oppose what they Counter.
SHELTERING: Final = ("Concealment", "Create", "Environment", "Illusion")
BESTOW: Final = "Bestow"
GIVING: Final = (BESTOW, "Transform")  # and those that may give someone a better defense
SOLID: Final = ("Create", "Environment")  # whose cover helps Resistance too
COUNTERING: Final = ("Attack", "Exert", "Nullify")


@final
class Opposition:
    """One action, and the power that stood in its way."""

    def __init__(self, user: Combatant, form: Form, deed: Deed | None, strike: Strike | None) -> None:
        self.user = user
        self.form = form
        self.deed = deed  # a hazard has none
        self.strike = strike
        # For the user's own power, if that is no attack: the points that its target failed by, and the harm.
        self.failed_by = 0
        self.harm = 0
        if deed is not None:
            self.fight = deed.fight
            self.initiator = deed.actor
        else:
            assert strike is not None
            self.fight = strike.fight
            self.initiator = strike.attacker

    def bystanders(self) -> list[Combatant]:
        """Everyone to whom Redirect could send the answer: within the provoking attack's range (L2748)."""
        strike = self.strike
        if strike is None or self.form.ranks(Redirect.id) == 0:
            return []
        return [
            who
            for who in self.fight.combatants
            if who.side != NEUTRAL
            and who.standing()
            and (
                can_reach(self.fight, self.user, strike.attack, self.user.spot, who.spot)
                or can_reach(self.fight, self.initiator, strike.attack, strike.origin, who.spot)
            )
        ]


class Defensive(Rule):
    """An extra for a power that provides or improves a defense."""

    def objection(self, form: Form) -> str:
        if form.effect.name == BESTOW and not form.ranks("extra.broad"):
            if not any(
                _defenses(
                    form.effect.details
                    + [each for rule in form.rules if rule.key == "extra.diverse" for each in rule.details]
                )
            ):
                return f"{self.name} needs a Bestow that lends Defense, Resistance or an immunity of either"
        return super().objection(form)

    def attach(self, power: Power, character: Character) -> None:
        if power.whole.effect.name in SHELTERING:
            if not any(rule.power is power for rule in among(character.rules, Shelter)):
                character.rules.append(Shelter(power))

    def lasts(self, deed: Deed, holder: Combatant, mark: Mark) -> None:
        if (
            deed.form is not None
            and deed.form.effect.name in GIVING
            and holder.mark_of(BestowedDefense.id) is None
        ):
            holder.marks.append(Mark(BestowedDefense(), holder.index, SCENE_END))


class Answer(Defensive):
    """An extra that is a reaction."""

    effects: ClassVar[tuple[str, ...]] = ("Defend", "Commune") + GIVING + SHELTERING + COUNTERING
    on_failure: ClassVar[bool] = False  # it answers an action that got through
    kindly: ClassVar[bool] = False  # it is for its user, and not against the initiator
    goes_on: ClassVar[str] = "a power that gives a defense, or opposes a foe"

    def merit(self, case: Opposition, target: Combatant) -> float:
        """How good an answer it is, roughly. Below 0 it could do nothing."""
        raise NotImplementedError

    def answer(self, case: Opposition, target: Combatant) -> None:
        raise NotImplementedError

    def label(self, option: Option) -> str:
        return f"{self.name}, {'for' if self.kindly else 'at'} {option.affected()[0].name}"

    def note(self, choice: Choice, option: Option) -> str:
        return self.summary


def _kept(case: Opposition, extra: Rule) -> bool:
    """A power that is in place loses extras when its user is Weakened, if only against this foe (L3874)."""
    status = case.user.health.facing(case.initiator.index).status
    for power in case.user.character.powers:
        if power.name == case.form.name and status.weakening(power.nature) > 0:
            return any(form.ranks(extra.key) for form in power.left_by(status))
    return True


def respond(case: Opposition, foiled: bool) -> None:
    """Offers the one reaction that the outcome allows (L331)."""
    answers = [
        rule for rule in among(case.form.rules, Answer) if rule.on_failure != foiled and _kept(case, rule)
    ]
    user = case.user
    deed = case.deed
    if not answers or case.fight.reacting or (deed is not None and has_reacted(deed, user)):
        return
    if choose_answer(case, answers) and deed is not None:
        reacted_to(deed, user)
        # A Homing attack that has been turned aside for good does not come round again.
        chase = None if case.strike is None else case.strike.target.mark_of("extra.homing", deed.actor.index)
        if foiled and chase is not None and case.strike is not None:
            end(case.fight, case.strike.target, chase)


def judge(user: Combatant, form: Form, strike: Strike, defense: bool, resistance: bool) -> None:
    """Judges whether the power foiled a finished attack, by the defenses that it stood behind."""
    if strike.pending:
        return
    missed = strike.degrees <= 0
    case = Opposition(user, form, strike.deed, strike)
    if (defense and missed) or (resistance and not missed and not strike.failed):
        respond(case, True)
    if not missed and (defense or strike.failed):
        respond(case, False)


def _covers(zone: Mark, strike: Strike) -> bool:
    if strike.cover == NONE:
        return False
    return zone.rule.zone_cover(strike.fight, zone, strike.attack, strike.origin, strike.target.spot) != NONE


def _hides(zone: Mark, strike: Strike) -> bool:
    if strike.concealment == NONE:
        return False
    sighting = Sighting(strike.fight, strike.attacker, strike.origin, strike.target, strike.target.spot)
    zone.rule.zone_sighting(zone, sighting)
    return any(veil.level != NONE or veil.ranks > 0 for veil in sighting.veils)


@final
class Shelter(Rule):
    """Puts a power's defensive extras behind the concealment or the cover that it gives its owner."""

    def __init__(self, power: Power) -> None:
        super().__init__()
        self.power = power

    def _form(self, strike: Strike) -> Form | None:
        owner = strike.target
        if self.power.whole.effect.name == "Concealment":
            veils = [mark.form for mark in owner.marks if self._own(mark, owner)]
            return veils[0] if veils and strike.concealment != NONE else None
        for zone in strike.fight.zones:
            if self._own(zone, owner) and (_covers(zone, strike) or _hides(zone, strike)):
                return zone.form
        return None

    def _own(self, mark: Mark, owner: Combatant) -> bool:
        return mark.source == owner.index and mark.form is not None and mark.form.name == self.power.name

    def defending(self, strike: Strike) -> None:
        form = self._form(strike)
        if form is not None:
            strike.wear_spared += withstood(strike.target, form)

    def weathered(self, strike: Strike) -> None:
        form = self._form(strike)
        if form is not None:
            judge(strike.target, form, strike, True, strike.cover != NONE and form.effect.name in SOLID)


def withstood(user: Combatant, form: Form) -> int:
    """The ranks of Withstand on a power in effect, less those that its user has since lost (L3874)."""
    ranks = form.ranks(WITHSTAND)
    if ranks > 0:
        for power in user.character.powers:
            if power.name == form.name and user.health.status.weakening(power.nature) > 0:
                return min(
                    ranks, max([0] + [each.ranks(WITHSTAND) for each in power.left_by(user.health.status)])
                )
    return ranks


def _defenses(traits: list[str]) -> tuple[bool, bool]:
    """Whether they improve Defense, and whether Resistance."""
    text = " ".join([each for each in traits if " -" not in each and not each.startswith("no ")]).lower()
    return "defense" in text, "resistance" in text


def _gifts(holder: Combatant) -> list[tuple[Form, int, bool, bool]]:
    """The powers that are lending it a defense, whose they are, and which defense."""
    found: list[tuple[Form, int, bool, bool]] = []
    for mark in holder.marks:
        if mark.traits is not None and mark.form is not None and mark.form.effect.name in GIVING:
            defense, resistance = _defenses(mark.traits)
            if defense or resistance:
                found.append((mark.form, mark.source, defense, resistance))
    return found


@final
class BestowedDefense(Rule):
    id: ClassVar[str] = "defenses.bestowed"
    name: ClassVar[str] = "Bestowed Defenses"
    summary: ClassVar[str] = (
        "A Bestow's or a Transform's defensive extras work for whoever it gives a defense to."
    )
    ruling: ClassVar[str] = (
        "It must be lending Defense, Resistance or an immunity of either. The recipient takes the reaction, "
        "with its own stats."
    )
    core: ClassVar[bool] = True

    def marked_target(self, mark: Mark, strike: Strike) -> None:
        cast = strike.fight.combatants
        strike.wear_spared += max(
            [0] + [withstood(cast[by], form) for form, by, _, _ in _gifts(strike.target)]
        )

    def mark_weathered(self, mark: Mark, strike: Strike) -> None:
        for form, _, defense, resistance in _gifts(strike.target):
            judge(strike.target, form, strike, defense, resistance)


def choose_answer(case: Opposition, answers: list[Answer]) -> bool:
    user = case.user
    if not may_react(user, FREE, NO_NEEDS, case.initiator):
        return False
    options = [LET_IT_GO]
    merits = [0.0]
    others = case.bystanders()
    for at, rule in enumerate(answers):
        usual = user if rule.kindly else case.initiator
        redirected = [who for who in others if who is not usual and (who.side == user.side) == rule.kindly]
        for target in [usual] + redirected:
            merit = rule.merit(case, target) if target.present() else -1.0
            if merit >= 0.0:
                options.append(Option(rule, rule.key, target, at))
                friendly_fire = not rule.kindly and (target.side == user.side or not target.standing())
                merits.append(-1.0 if friendly_fire else merit)
    if len(options) == 1:
        return False
    choice = Choice("foil", case.fight, user, options)
    choice.deed = case.deed
    choice.merits = merits
    option = choice.ask()
    chosen = option.rule
    if not isinstance(chosen, Answer) or option.target is None:
        return False
    case.fight.reacting += 1
    chosen.answer(case, option.target)
    case.fight.reacting -= 1
    return True


@final
class Redirect(Rule):
    id: ClassVar[str] = "extra.redirect"
    name: ClassVar[str] = "Redirect"
    summary: ClassVar[str] = (
        "Pick who gets the power's Absorb, Consume, Counterstrike, Reciprocate or Reflect."
    )
    ruling: ClassVar[str] = "The attack's range is measured from either you or the attacker."
    examples: ClassVar[tuple[str, ...]] = ("Defend (Reflect; Redirect)", "Attack (Consume; Redirect)")
    cost: ClassVar[int] = 10

    def objection(self, form: Form) -> str:
        if among(form.rules, Answer):
            return ""
        return "Redirect needs Absorb, Consume, Counterstrike, Reciprocate or Reflect on the same power"
