"""The Environment effect (L2454-2474)."""

from typing import ClassVar, Final, final

from engine.combat.conditions import NOBODY, ROUND
from engine.combat.decisions import FREE, MOVE, PASS, Choice, Option, plain
from engine.combat.deeds import Deed, affect
from engine.combat.field import Spot
from engine.combat.forms import Effect, Form
from engine.combat.hooks import Rule, RuleError
from engine.combat.marks import end, last
from engine.combat.modes import FULL, NONE, SUBJECTS, needs, step
from engine.combat.prospect import Prospect
from engine.combat.state import KEPT_UP, NEUTRAL, Combatant, Fight, Mark
from engine.combat.targeting import accepts, within_range
from engine.combat.turn import Turn
from engine.core.measures import FEET
from engine.core.words import tidy
from engine.rules.environments.appraisal import Appraisal
from engine.rules.environments.climates import chosen_effects
from engine.rules.environments.environment import GENTLY_DONE, Environment
from engine.rules.environments.fitness import lack
from engine.rules.environments.natures import nature_of
from engine.rules.environments.potency import EnhanceEffect, Potency
from engine.rules.environments.regions import within
from engine.rules.environments.shapes import CYLINDER, SHAPES, lay_out, length_of

WHOLE: Final = 10  # a zone's `first` is its share of the full radius, in tenths
SHARES: Final = [WHOLE, 5, 2]
FIXED: Final = "environment at"
MOVING: Final = "environment on"
GENTLY: Final = "gentle environment"
DISMISS: Final = "end environment"
DIVISIBLE: Final = "extra.divisible"
BOTHER: Final = 0.05  # of a turn, so that nobody moves one about for next to nothing
SECOND_THOUGHTS: Final = 3  # rounds between an agent's reviews of one that is in place
EXAMPLE: Final = "Environment (Advanced Impede Sense [Visual; Within Area]; Darkness)"


@final
class Weather(Form):
    def __init__(
        self, name: str, effect: Effect, subjects: int, rules: list[Rule], chosen: list[Environment]
    ) -> None:
        super().__init__(name, effect, subjects, rules)
        self.chosen = chosen  # at no rank


@final
class EnvironmentEffect(Effect):
    id: ClassVar[str] = "effect.environment"
    name: ClassVar[str] = "Environment"
    summary: ClassVar[str] = (
        "Lays one advanced or two basic environmental effects over an area, at your Force."
    )
    ruling: ClassVar[str] = (
        "It is a ball, centred on someone in range or where they stand, at the full radius, a half or a "
        "fifth; the oldest gives way when the radii come to too much. Write Cone, Line or Cylinder "
        "to have that shape too, for nothing and at full size: the first two run level from you, and the "
        "last two stand on the ground. A Selective one hinders only foes and helps only friends. A gentle "
        "one is offered when it could cancel another."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Environment (Advanced Restrict Sense [Visual; Within Area]; Darkness; Selective)",
        "Environment (Advanced Hamper [Physiological; Restrained/Bound]; Cold; Increased Range)",
        "Environment (Basic Impede Movement [Ground], Basic Impede Projectiles; Additional [Advanced Cover])",
        "Environment (Basic Restrict Movement [Flight, Webs], Basic Suppress Effect [Supernatural])",
        "Environment (Advanced Bestow Movement [Flight]; Light; Additional [Advanced Extend Sense])",
        "Environment (Basic Hamper, Basic Enhance Effect [Natural; Speed]; Cone, Line, Cylinder)",
    )
    choices: ClassVar[tuple[str, ...]] = SHAPES
    cost: ClassVar[int] = 10
    action: ClassVar[int] = MOVE
    needs: ClassVar[int] = needs(NONE, FULL)
    duration: ClassVar[int] = ROUND
    upkeep: ClassVar[int] = FREE
    basic: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.terrains = [each for each in self.details if nature_of(each)]
        self.shapes = [shape for shape in SHAPES if shape in [tidy(each) for each in self.details]]
        self.written = [
            each for each in self.details if each not in self.terrains and tidy(each) not in SHAPES
        ]
        if not self.written:
            raise RuleError(f"say which environmental effect it makes, as in '{EXAMPLE}'")
        chosen_effects(self.written, self.terrains, [])

    def make_form(self, name: str, subjects: int, rules: list[Rule]) -> Form:
        form = Weather(name, self, subjects, rules, chosen_effects(self.written, self.terrains, rules))
        for rule in [each for each in form.aims if each.key != DIVISIBLE]:
            raise RuleError(
                f"{rule.name} does nothing for Environment, which has an area of its own. For another shape, "
                "write Cone, Line or Cylinder, which cost nothing"
            )
        return form

    def refusal(self, modifier: Rule, form: Form) -> str:
        assert isinstance(form, Weather)
        if needed := lack(modifier, form, form.chosen):
            return f"{modifier.name} needs an Environment with {needed}"
        if modifier.key == "extra.reversible":
            return "an Environment can be ended at will already, and leaves nothing for Reversible to undo"
        return "" if modifier.key == DIVISIBLE else modifier.objection(form)

    def price(self, bought: list[Rule]) -> int:
        try:
            return self.cost + sum(
                [effect.add_ons for effect in chosen_effects(self.written, self.terrains, bought)]
            )
        except RuleError:
            return self.cost  # building the power says what is wrong

    def made(self, who: Combatant, form: Form, gentle: bool) -> list[Environment]:
        status = who.health.status
        weakness = max(status.force_penalty, step(status.sapping(form.nature)))
        force = who.health.force + form.force_for(who) - weakness
        descriptors = [name for name, bit in SUBJECTS.items() if form.subjects & bit and nature_of(name)]
        made: list[Environment] = []
        assert isinstance(form, Weather)
        for effect in form.chosen:
            rank = max(0, force // 2 if isinstance(effect, EnhanceEffect) else force)
            # To these two, a descriptor would name more powers to act on.
            details = effect.details + ([] if isinstance(effect, Potency) else descriptors)
            made.append(type(effect)(rank, details + [GENTLY_DONE] if gentle else details))
        return made

    def _own(self, fight: Fight, who: Combatant, form: Form) -> list[Mark]:
        return [
            zone
            for zone in fight.zones
            if zone.source == who.index and zone.form is not None and zone.form.name == form.name
        ]

    def _radius(self, who: Combatant, option: Option) -> float:
        rank = who.health.range // 2 if option.verb == MOVING else who.health.range
        return FEET.at(rank) * option.amount / WHOLE

    def _place(self, zone: Mark, who: Combatant, option: Option) -> Mark:
        centre = option.affected()[0]
        if option.verb in SHAPES:
            lay_out(zone, option.verb, who.health.range, who.spot, centre.spot)
        else:
            zone.spot = centre.spot
            zone.size = self._radius(who, option)
            zone.follows = centre.index if option.verb == MOVING else NOBODY
        return zone

    def _zones(self, fight: Fight, who: Combatant, option: Option) -> list[Mark]:
        form = option.form
        assert form is not None
        zones: list[Mark] = []
        for rule in self.made(who, form, option.verb == GENTLY):
            if fight.plays(rule.key):
                zone = Mark(rule, who.index, KEPT_UP, option.amount)
                zone.form = form
                zone.text = form.name
                self._place(zone, who, option)
                zones.append(zone)
        return zones

    def _displaced(self, fight: Fight, who: Combatant, option: Option) -> list[Mark]:
        """The oldest of its zones, as far as the new one needs their share of the radius (L2460)."""
        assert option.form is not None
        room = WHOLE - option.amount
        displaced: list[Mark] = []
        newer: Mark | None = None
        for zone in self._own(fight, who, option.form)[::-1]:
            # The effects of one use lie side by side in the list, and the first is marked.
            if newer is None or newer.numbers is not None:
                room -= zone.first
            if room < 0 or option.verb == DISMISS:
                displaced.append(zone)
            newer = zone
        return displaced

    def offer(self, turn: Turn, options: list[Option]) -> None:
        actor = turn.actor
        first = len(options)
        for form in self.forms(actor.health.status):
            if not form.ready(actor):
                continue
            if turn.can(form.action, form.needs):
                self._offer_places(turn, form, options)
            if turn.fight.zones and turn.can(FREE, form.needs) and self._has_rival(turn.fight, actor, form):
                options.append(self._option(form, GENTLY, actor, WHOLE, FREE))
        if self.power is not None and turn.own and self._own(turn.fight, actor, self.power.whole):
            option = Option(self, DISMISS)
            option.tag = self.power.name
            options.append(option)
        appraisal = Appraisal(turn.fight)
        for option in options[first:]:
            option.plan = appraisal

    def _option(self, form: Form, verb: str, centre: Combatant, share: int, action: int) -> Option:
        option = form.option(self, verb, centre, action)
        option.amount = share
        return option

    def _offer_places(self, turn: Turn, form: Form, options: list[Option]) -> None:
        fight = turn.fight
        actor = turn.actor
        own = self._own(fight, actor, form)
        groups: list[list[Combatant]] = []
        for centre in [actor] + [who for who in fight.combatants if who is not actor]:
            for option in self._ways_at(turn, form, centre):
                probe = self._place(Mark(self, actor.index, KEPT_UP, option.amount), actor, option)
                shaped = option.verb in SHAPES
                option.text = f"{length_of(option.verb, actor.health.range) if shaped else probe.size:g}"
                group = [who for who in fight.combatants if within(probe, who.spot)]
                # Round anyone but its user, a fixed one is only worth offering for a new group.
                if option.verb != MOVING and centre is not actor and (group in groups or centre not in group):
                    continue
                groups.append(group)
                if not any(_repeats(zone, probe) for zone in own):
                    options.append(option)

    def _ways_at(self, turn: Turn, form: Form, centre: Combatant) -> list[Option]:
        actor = turn.actor
        friendly = centre.side == actor.side
        if not centre.present() or not (centre is actor or centre.side == NEUTRAL or centre.standing()):
            return []
        if not (friendly or turn.may_target(centre)):
            return []
        ways: list[Option] = []
        in_range = within_range(turn.fight, actor, form, centre)
        if in_range:
            ways = [self._option(form, FIXED, centre, share, form.action) for share in SHARES]
            if friendly or "object" in centre.character.tags:
                ways.append(self._option(form, MOVING, centre, WHOLE, form.action))
        apart = _apart(actor, centre)
        for shape in self.shapes:
            if (shape == CYLINDER and in_range) or (shape != CYLINDER and apart):
                ways.append(self._option(form, shape, centre, WHOLE, form.action))
        return ways

    def _has_rival(self, fight: Fight, who: Combatant, form: Form) -> bool:
        if self._own(fight, who, form):
            return False
        made = self.made(who, form, True)
        for zone in fight.zones:
            rule = zone.rule
            if isinstance(rule, Environment) and not rule.gentle and within(zone, who.spot):
                if any(each.opposes(rule) for each in made):
                    return True
        return False

    def perform(self, turn: Turn, option: Option) -> None:
        if option.verb == DISMISS:
            turn.fight.tell("lapses", turn.actor, option.tag)
            for zone in self._dismissed(turn.fight, turn.actor):
                end(turn.fight, None, zone)
        else:
            assert option.target is not None
            affect(turn.under_way(), option.target)

    def _dismissed(self, fight: Fight, who: Combatant) -> list[Mark]:
        return [] if self.power is None else self._own(fight, who, self.power.whole)

    def affect(self, deed: Deed, target: Combatant) -> bool:
        fight = deed.fight
        option = deed.option
        form = deed.form
        assert form is not None
        shaped = option.verb in SHAPES and (option.verb == CYLINDER or _apart(deed.actor, target))
        if not (shaped or option.verb in (FIXED, MOVING, GENTLY)) or option.target is not target:
            # Some other rule has set it off.
            option = self._option(form, FIXED, target, WHOLE, FREE)
        for zone in self._displaced(fight, deed.actor, option):
            end(fight, None, zone)
        zones = self._zones(fight, deed.actor, option)
        for zone in zones:
            zone.numbers = [1] if zone is zones[0] else None
            if zone is not zones[0] and form.ranks(DIVISIBLE) and not (shaped or deed.repeat):
                _send_elsewhere(deed, form, zone)
            for foe in fight.foes(deed.actor) if form.ranks("flaw.sense-dependent") else []:
                zone.ignored_by |= 0 if accepts(fight, deed.actor, form, foe) else 1 << foe.index
            fight.tell("environment", deed.actor, zone.rule.mark_label(zone, ""))
            last(deed, None, zone)
        return len(zones) > 0

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        fight = choice.fight
        actor = choice.actor
        if (fight.round + actor.index) % SECOND_THOUGHTS and self._is_settled(fight, actor):
            return
        if isinstance(choice, Turn) and choice.acted and choice.moves == 0 and option.action == MOVE:
            return  # it was weighed while there was a move action to spend
        ending = option.verb == DISMISS
        gone = self._dismissed(fight, actor) if ending else self._displaced(fight, actor, option)
        zones = [zone for zone in fight.zones if zone not in gone]
        appraisal = option.plan if isinstance(option.plan, Appraisal) else Appraisal(fight)
        appraisal.weigh(zones if ending else zones + self._zones(fight, actor, option), prospect)
        prospect.hinders(actor, BOTHER)

    def _is_settled(self, fight: Fight, who: Combatant) -> bool:
        return any(zone.until == KEPT_UP for zone in self._dismissed(fight, who))

    def label(self, option: Option) -> str:
        if option.form is None or option.target is None:
            return f"End {option.tag}"
        title = option.form.title()
        if option.verb == GENTLY:
            return f"{title}, gently: only to cancel its opposite"
        if option.verb in SHAPES:
            way = "in radius, around" if option.verb == CYLINDER else "long, towards"
            return f"{title}: a {option.verb} {option.text} ft {way} {option.target.name}"
        if option.verb == MOVING:
            return f"{title}: {option.text} ft around {option.target.name}, moving with them"
        return f"{title}: {option.text} ft around where {option.target.name} is"

    def note(self, choice: Choice, option: Option) -> str:
        zones = [] if option.form is None else self._zones(choice.fight, choice.actor, option)
        if not zones:
            return ""
        caught = [who.name for who in choice.fight.combatants if who.present() and within(zones[0], who.spot)]
        effects = [f"{zone.rule.name} {zone.rule.ranks}" for zone in zones]
        return (
            f"{', '.join(effects)}, over {', '.join(caught) if len(caught) <= 4 else f'{len(caught)} people'}"
        )


def _apart(actor: Combatant, centre: Combatant) -> bool:
    """Whether there is a direction from one to the other."""
    return actor.spot.distance(centre.spot.at_height(actor.spot.z)) >= 1.0


def _send_elsewhere(deed: Deed, form: Form, zone: Mark) -> None:
    """Divisible lets each effect after the first have a centre of its own."""
    fight = deed.fight
    options = [plain(PASS, f"{zone.rule.name} goes in the same place")]
    for who in fight.combatants:
        if who.standing() and who is not deed.option.target and within_range(fight, deed.actor, form, who):
            options.append(plain("centre", f"{zone.rule.name} goes around where {{}} is", who))
    centre = Choice("divide effects", fight, deed.actor, options).ask().target if len(options) > 1 else None
    if centre is not None:
        zone.spot = centre.spot
        zone.follows = NOBODY


def _repeats(zone: Mark, new: Mark) -> bool:
    """Whether the new zone would only be this one over again."""
    if zone.until != KEPT_UP or GENTLY_DONE in zone.rule.details:
        return False
    if (zone.size, zone.second, zone.follows) != (new.size, new.second, new.follows):
        return False
    return _near(zone.spot, new.spot) and _near(zone.toward, new.toward)


def _near(one: Spot | None, other: Spot | None) -> bool:
    return one is other if one is None or other is None else one.distance(other) < 1.0
