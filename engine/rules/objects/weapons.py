"""Attacking with what Create makes: a weapon in the hand, or a weight from above (L2426-2428)."""

from typing import ClassVar, Final, final

from engine.combat.attack import make_attack
from engine.combat.character import Character
from engine.combat.decisions import Option
from engine.combat.deeds import Deed
from engine.combat.field import Spot
from engine.combat.forms import Attack, Form
from engine.combat.hooks import Rule, RuleError
from engine.combat.modes import DESCRIPTORS, SOURCES, SUBJECTS, TOTAL
from engine.combat.prospect import Prospect
from engine.combat.state import Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.combat.targeting import accepts, cover
from engine.combat.turn import Progress, Turn
from engine.core.caches import emptied_by
from engine.rules.actions.attacks import attack_option
from engine.rules.effects.attack import AttackEffect
from engine.rules.modifiers.areas import Area
from engine.rules.notation.powers import all_rounder, build_power
from engine.rules.notation.purchases import MODIFIER, Purchase
from engine.rules.notation.reading import read

# These are about the making of the object, or tie it to another power.
NOT_FOR_WEAPONS: Final = (
    "extra.augmented",
    "extra.linked",
    "extra.triggered",
    "extra.diverse",
    "extra.broad",
)
# The other flaws bear on the creating.
WEAPON_FLAWS: Final = ("flaw.capped", "flaw.empathic", "flaw.lessened", "flaw.mundane", "flaw.resistible")
WITH_AN_AREA: Final = ("extra.aura", "extra.lingering", "extra.zone")
MOST_STYLES: Final = 3  # special attacks that one weapon is offered with
TEXTS_KEPT: Final = 200

_FITTING: Final[dict[str, bool]] = {}
_WEAPONS: Final[dict[tuple[Form, Character], list[str]]] = {}
_WEIGHTS: Final[dict[tuple[Form, Character], Attack]] = {}
emptied_by(_WEAPONS.clear, _WEIGHTS.clear)


def _written(rule: Rule) -> str:
    return Purchase(type(rule), rule.ranks, tuple(rule.details)).written()


def fits_a_weapon(rule: Rule, form: Form) -> bool:
    if rule.key in WITH_AN_AREA:
        return not rule.objection(form)
    if rule.key.startswith("flaw.") and rule.key not in WEAPON_FLAWS:
        return False
    text = f"Attack ({_written(rule)})"
    if text not in _FITTING:
        try:
            attack = build_power(read(text)[0], all_rounder(), 0, []).whole
            _FITTING[text] = rule.key not in NOT_FOR_WEAPONS and not attack.rules[0].objection(attack)
        except RuleError:
            _FITTING[text] = False
    return _FITTING[text]


def _carried_over(form: Form, dropped: bool) -> list[Rule]:
    return [
        rule
        for rule in form.rules
        if rule.key.startswith(MODIFIER)
        and not (dropped and (isinstance(rule, Area) or rule.key in WITH_AN_AREA))
        and fits_a_weapon(rule, form)
    ]


def _title(text: str) -> str:
    return "".join([char for char in text if char not in "()[]:"])


def _text(title: str, form: Form, style: list[str], rules: list[Rule]) -> str:
    words = style + [name for name in DESCRIPTORS + SOURCES if form.subjects & SUBJECTS[name]]
    words += [_written(rule) for rule in rules]
    return f"{_title(title)}: Attack ({', '.join(words or ['Contact'])})"


def weapons(maker: Combatant, form: Form) -> list[str]:
    """As traits to grant: the plain weapon, and one for each special attack. None if it has no extras."""
    key = (form, maker.character)
    if key not in _WEAPONS:
        if len(_WEAPONS) >= TEXTS_KEPT:
            _WEAPONS.clear()
        _WEAPONS[key] = _write_weapons(maker.character, form)
    return _WEAPONS[key]


def _write_weapons(character: Character, form: Form) -> list[str]:
    rules = _carried_over(form, False)
    if not any(rule.price([]) > 0 for rule in rules):
        return []
    found = [_text(f"{form.name} weapon", form, [], rules)]
    for power in character.powers:
        effect = power.whole.effect
        if isinstance(effect, AttackEffect) and effect.details and not power.whole.granted:
            found.append(_text(f"{form.name} weapon as {power.name}", form, effect.details, rules))
    return found[: 1 + MOST_STYLES]


def attack_in(maker: Combatant, text: str) -> Attack:
    attack = maker.base.blueprint.variant(maker.base.default_slots, [text]).forms[text.partition(":")[0]]
    assert isinstance(attack, Attack)
    return attack


def weight(maker: Combatant, form: Form) -> Attack:
    key = (form, maker.base)
    attack = _WEIGHTS.get(key)
    if attack is None:
        if len(_WEIGHTS) >= TEXTS_KEPT:
            _WEIGHTS.clear()
        attack = attack_in(maker, _text(f"{form.name} weight", form, [], _carried_over(form, True)))
        _WEIGHTS[key] = attack
    return attack


def underneath(
    fight: Fight, maker: Combatant, attack: Attack, centre: Spot, radius: float
) -> list[Combatant]:
    return [
        who
        for who in fight.combatants
        if who.present()
        and who.spot.distance(centre) < radius
        and not (attack.spares_allies and who.side != 1 - maker.side)
        and accepts(fight, maker, attack, who)
        and (not fight.zones or cover(fight, maker, attack, centre, who.spot) != TOTAL)
    ]


def drop(fight: Fight, maker: Combatant, attack: Attack, centre: Spot, radius: float) -> None:
    caught = underneath(fight, maker, attack, centre, radius)
    fight.tell("creation falls" if caught else "creation misses", maker, attack.name)
    if caught:
        option = attack_option(DROPPING, "area", attack, caught[0]).spread(caught)
        option.spot = maker.spot  # it was put in place from within range
        make_attack(Deed(fight, maker, option))


@final
class Wielding(Progress):
    """Only the new weapon may be used."""

    def __init__(self, texts: list[str]) -> None:
        self.names = [text.partition(":")[0] for text in texts]

    def allows(self, option: Option) -> bool:
        return option.form is not None and option.form.name in self.names


@final
class Attacking(Rule):
    """Its mark grants the weapon, or has it as `text` while it forms."""

    id: ClassVar[str] = "option.create-attacking"
    name: ClassVar[str] = "Attacking"
    summary: ClassVar[str] = (
        "Create a weapon, whose attacks have the power's extras. Augmented, use it at once."
    )
    ruling: ClassVar[str] = (
        "It can make a basic attack or any of your first three special attacks. It is only offered if the "
        "power has an extra that an attack could use."
    )

    def mark_turn_opens(self, mark: Mark, turn: Turn) -> None:
        if mark.traits is None:
            self.hand_over(turn.fight, turn.actor, mark)

    def mark_forbids(self, mark: Mark, turn: Turn, option: Option) -> bool:
        """The weapon is of no use against those that the power is not."""
        form = mark.form
        names = [text.partition(":")[0] for text in mark.traits or []]
        if form is None or option.form is None or option.form.name not in names:
            return False
        return not all(accepts(turn.fight, turn.actor, form, who) for who in option.affected())

    def hand_over(self, fight: Fight, maker: Combatant, mark: Mark) -> None:
        mark.traits = mark.text.split("\n")
        maker.refit()
        fight.tell("creation wielded", maker, mark.text.partition(":")[0])

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"{'making' if mark.traits is None else 'wielding'} {mark.text.partition(':')[0]}"


@final
class Dropping(Rule):
    """Its zone is the ground under a weight that is still forming."""

    id: ClassVar[str] = "option.create-dropping"
    name: ClassVar[str] = "Dropping"
    summary: ClassVar[str] = "Create a weight in the air, which attacks everyone under it once it has formed."
    ruling: ClassVar[str] = "It is a basic attack with the power's extras, and the weight does not remain."

    def mark_ends(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        attack = mark.form
        if holder.present() and isinstance(attack, Attack) and mark.spot is not None:
            if not holder.health.status.stunned:
                drop(fight, holder, attack, mark.spot, mark.size)

    def zone_foresee(self, fight: Fight, zone: Mark, who: Combatant, spot: Spot, prospect: Prospect) -> None:
        attack = zone.form
        maker = fight.combatants[zone.source]
        if isinstance(attack, Attack) and self.zone_covers(zone, spot):
            if not (attack.spares_allies and who.side == maker.side):
                prospect.strikes(Strike(fight, maker, who, attack, who.spot), 1.0)

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"under a weight that {source} is about to drop"


ATTACKING: Final = Attacking()
DROPPING: Final = Dropping()
