"""An illusion that gives concealment over an area (L2514)."""

from typing import ClassVar, Final, final

from engine.combat.decisions import Choice, Option
from engine.combat.deeds import Deed
from engine.combat.field import Spot
from engine.combat.forms import Form
from engine.combat.hooks import Rule
from engine.combat.marks import end, last
from engine.combat.modes import FULL, NONE, TOTAL
from engine.combat.movement import nearest
from engine.combat.prospect import Prospect
from engine.combat.senses import OVERLAP, VEIL_TYPES
from engine.combat.sight import Sighting, hidden
from engine.combat.state import KEPT_UP, Combatant, Fight, Mark
from engine.combat.targeting import can_reach, range_penalty
from engine.core.measures import FEET
from engine.core.traits import ACCURACY
from engine.rules.effects.concealment import LEVEL_NAMES
from engine.rules.modifiers.aiming import admitted, serves
from engine.rules.senses.clear import Clear
from engine.rules.senses.modifiers import veil_of
from engine.rules.senses.seeking import main_attack

SMALL: Final = 15.0  # feet, to the edge of one that is not as large as it could be
KINDS: Final = ["overlap", "blending", "distracting"]
AS_PENALTY: Final = [0, 2, 5, 8]  # about what each level costs an attacker
ROUNDS: Final = 3.0  # before everyone has walked out of it


def drift_by(start: Spot, end: Spot) -> list[int]:
    return [round(end.x - start.x), round(end.y - start.y), round(end.z - start.z)]


@final
class ProvideConcealment(Rule):
    """Its zone holds the level, and then the type. Any `numbers` are the feet that it drifts in a round."""

    id: ClassVar[str] = "option.illusion-provide-concealment"
    name: ClassVar[str] = "Provide Concealment"
    summary: ClassVar[str] = "An Illusion hides an area from everyone alike or, if Selective, from foes only."
    ruling: ClassVar[str] = (
        "It is a ball, 30 ft across or as wide as your Force allows, that hides whatever is in it or beyond "
        "it. A power keeps up one at a time."
    )

    def places(self, rule: Rule, fight: Fight, actor: Combatant, form: Form) -> list[Option]:
        """Around the user, as widely as can be or not, and around each foe in range."""
        widest = (
            FEET.at(actor.health.force - actor.health.status.force_penalty + form.force_for(actor) - 4) / 2
        )
        options = [self._place(rule, form, actor, widest)]
        for who in ([actor] if widest > SMALL else []) + fight.foes(actor):
            if who.standing() and range_penalty(fight, actor, form, actor.spot, who.spot) == 0:
                if can_reach(fight, actor, form, actor.spot, who.spot):
                    options.append(self._place(rule, form, who, min(SMALL, widest)))
        return options

    def _place(self, rule: Rule, form: Form, centre: Combatant, feet: float) -> Option:
        option = form.option(rule, "veil", None, form.action)
        option.spot = centre.spot
        option.targets = []
        option.amount = max(1, int(feet))
        option.text = centre.name
        option.tag = f"{centre.index} {option.amount}"
        return option

    def _zone(self, user: Combatant, option: Option) -> Mark:
        assert option.form is not None
        zone = Mark(self, user.index, KEPT_UP, FULL if option.form.spares_allies else TOTAL, OVERLAP)
        zone.form = option.form
        zone.spot = option.spot
        zone.size = float(option.amount)
        return zone

    def standing(self, fight: Fight, user: Combatant, form: Form) -> Mark | None:
        for zone in fight.zones:
            if zone.source == user.index and zone.rule.key == self.key:
                if zone.form is not None and zone.form.name == form.name:
                    return zone
        return None

    def raise_up(self, deed: Deed, option: Option) -> None:
        fight = deed.fight
        user = deed.actor
        assert option.form is not None
        zone = self._zone(user, option)
        # The type matters only against a Clear sense.
        kinds = KINDS if any(who.kit.find(Clear) for who in fight.combatants) else KINDS[:1]
        options: list[Option] = []
        for level in range(zone.first, NONE, -1):
            for kind in kinds:
                options.append(Option(None, kind, None, level))
                options[-1].text = f"{LEVEL_NAMES[level]} Concealment ({kind.title()})"
        chosen = Choice("thickness", fight, user, options).ask()
        zone.first = chosen.amount
        zone.second = VEIL_TYPES[chosen.verb]
        earlier = self.standing(fight, user, option.form)
        if earlier is not None:
            end(fight, None, earlier)
        fight.tell("veils", user, LEVEL_NAMES[zone.first], option.amount)
        last(deed, None, zone)

    def zone_sighting(self, zone: Mark, sighting: Sighting) -> None:
        form = zone.form
        centre = zone.spot
        if form is None or centre is None:
            return
        user = sighting.fight.combatants[zone.source]
        if form.spares_allies and sighting.observer.side == user.side:
            return
        if sighting.subject.side == user.side and not serves(form, user, sighting.subject):
            return
        if sighting.observer.side != user.side and not admitted(
            sighting.fight, user, form, sighting.observer
        ):
            return
        if centre.distance(centre.nearest_between(sighting.origin, sighting.spot)) <= zone.size:
            sighting.veils.append(veil_of(form, zone.source, zone.first, zone.second))

    def zone_turn(self, fight: Fight, zone: Mark, who: Combatant) -> None:
        spot = zone.spot
        drift = zone.numbers
        if drift is not None and spot is not None and who.index == zone.source:
            zone.spot = fight.field.inside(Spot(spot.x + drift[0], spot.y + drift[1], spot.z + drift[2]))

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"{source}'s illusion, giving {LEVEL_NAMES[mark.first]} Concealment"

    def promise(self, fight: Fight, user: Combatant, option: Option, prospect: Prospect) -> None:
        """By trying it, and seeing whose aim is the worse."""
        assert option.form is not None
        earlier = self.standing(fight, user, option.form)
        zones = fight.zones
        fighters = [who for who in fight.friends(user) + fight.foes(user) if who.standing()]
        before = [_blindness(fight, who) for who in fighters]
        fight.zones = [zone for zone in zones if zone is not earlier] + [self._zone(user, option)]
        after = [_blindness(fight, who) for who in fighters]
        fight.zones = zones
        for at in range(len(fighters)):
            # It never blinds its own side for a narrow gain, or both would only grope about.
            weight = 2.0 if fighters[at].side == user.side and after[at] > before[at] else 1.0
            prospect.shifts(fighters[at], ACCURACY, (before[at] - after[at]) * weight, ROUNDS)


MIRAGE: Final = ProvideConcealment()


def _blindness(fight: Fight, who: Combatant) -> int:
    attack = main_attack(who)
    foe = nearest(who, fight.foes(who))
    if attack is None or foe is None or not attack.needs_sight:
        return 0
    return AS_PENALTY[hidden(fight, foe, who)]
