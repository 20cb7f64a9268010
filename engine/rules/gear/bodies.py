"""A significant object as something on the field, and what all three kinds have in common."""

from typing import Final, TypeVar

from engine.combat.attack import make_attack
from engine.combat.conditions import INDEFINITE, NOBODY
from engine.combat.decisions import Option, Roll
from engine.combat.deeds import Deed, announce
from engine.combat.ending import LAST_ROUND
from engine.combat.field import Spot
from engine.combat.forms import Attack, Form
from engine.combat.hooks import Rule
from engine.combat.kit import among
from engine.combat.recovery import TURN_DC, can_heal, spend
from engine.combat.sieges import Function
from engine.combat.state import NEUTRAL, ROUND_END, Combatant, Fight, Mark
from engine.combat.strike import Strike, strike_for
from engine.combat.targeting import can_target
from engine.combat.turn import Turn
from engine.core.checks import SURVIVAL_CHECK, Check
from engine.core.ranks import MINION, RANKS
from engine.core.traits import RANGE
from engine.rules.actions.attacks import attack_option
from engine.rules.effects.healing import MENDS
from engine.rules.gear.fittings import Intelligent, SelfRepairing, Upgraded
from engine.rules.gear.homes import BODY, Gear, written
from engine.rules.gear.systems import DefenseSystem, Habitat, InstallationPower, System, WeaponSystems
from engine.rules.modifiers.splitting import shared
from engine.rules.objects.damage import RUINED
from engine.rules.objects.demolition import Exposed
from engine.rules.objects.things import FIXTURE, intact
from engine.rules.traits.boosts import Boost

R = TypeVar("R", bound=Rule)

ABSENT: Final = "gone"  # the `out` of an object that was left behind
OWN_WEAPON: Final = "Its own"  # begins the names of an Intelligent object's attacks
SPRUNG: Final = "defended itself in"  # a note: the round
POWERED: Final = [DefenseSystem.id, Habitat.id, InstallationPower.id, WeaponSystems.id]


class Possession(Function):
    """Its mark is on the object. The source is the owner, `first` the upgrade, and `second` the user."""

    def offer_uses(self, turn: Turn, body: Combatant, mark: Mark, options: list[Option]) -> None:
        """Adds what the actor can do with it, short of maneuvers."""

    def encloses(self, fight: Fight, body: Combatant, spot: Spot) -> bool:
        return False

    def blast(self, fight: Fight, body: Combatant, attack: Attack, foe: Combatant) -> list[Combatant]:
        """Everyone whom its own attack on that foe could catch in an area."""
        return []


def possess(fight: Fight, rule: Possession, body: Combatant, owner: Combatant, gear: Gear) -> Mark:
    mark = Mark(rule, owner.index, ROUND_END, gear.upgrade.bit.bit_length(), NOBODY)
    mark.rounds = LAST_ROUND + 2
    body.marks.append(mark)
    owner.notes[gear.note_key + BODY] = body.index
    if fitted(fight, gear, SelfRepairing.id):
        body.notes[MENDS] = 1
    return mark


def body_of(fight: Fight, owner: Combatant, gear: Gear) -> Combatant | None:
    index = gear.recall(owner, BODY)
    return fight.combatants[index] if index else None


def title_deed(body: Combatant) -> Mark:
    return next(mark for mark in body.marks if isinstance(mark.rule, Possession))


def owner_of(fight: Fight, body: Combatant) -> Combatant:
    return fight.combatants[title_deed(body).source]


def gear_of(fight: Fight, body: Combatant) -> Gear:
    mark = title_deed(body)
    for gear in among(fight.combatants[mark.source].base.rules, Gear):
        if gear.upgrade.bit.bit_length() == mark.first:
            return gear
    return Gear()


def all_with(fight: Fight, key: str) -> list[Combatant]:
    """The objects that have this rule's mark."""
    return [body for body in fight.sides[NEUTRAL] if body.marks and body.mark_of(key) is not None]


def fitted(fight: Fight, gear: Gear, key: str) -> int:
    """The ranks of a feature, unless a house rule has switched it off."""
    return gear.ranks_of(key) if fight.plays(key) else 0


def systems(fight: Fight, gear: Gear, kind: type[R]) -> list[R]:
    return among([rule for rule in gear.upgrade.holds if fight.plays(rule.key)], kind)


def level(fight: Fight, owner: Combatant, gear: Gear) -> int:
    """Its PL (L1273, L3673)."""
    return min(40, owner.base.pl + fitted(fight, gear, Upgraded.id))


def rank_name(owner: Combatant, lower: int = 0) -> str:
    return list(RANKS)[max(MINION, owner.base.rank - lower) - MINION]


def boost(gear: Gear, trait: str) -> int:
    return sum([rule.ranks for rule in among(gear.upgrade.holds, Boost) if rule.trait == trait])


def lent_name(owner: Combatant, power: str) -> str:
    """Unlike any power on the borrower's sheet, which a grant of the same name would rewrite."""
    return "".join([char for char in f"{owner.name}'s {power}" if char not in "()[]:"])


def lent_powers(owner: Combatant, gear: Gear) -> list[str]:
    return [
        f"{lent_name(owner, power.name)}: {power.text}"
        for power in owner.base.powers
        if gear.upgrade.provides(power.whole)
        and "(" not in power.name
        and power.whole.effect.name != "Enhance"
    ]


def lent_rules(owner: Combatant, gear: Gear) -> list[Rule]:
    """Its traits that are not powers, leaving out those in a container of their own."""
    bits = gear.upgrade.within | gear.upgrade.bit
    held = [(type(rule), rule.details) for rule in gear.upgrade.holds if not rule.key.startswith("effect.")]
    return [rule for rule in owner.base.rules if rule.slot == bits and (type(rule), rule.details) in held]


def lent_traits(owner: Combatant, gear: Gear) -> list[str]:
    others = [rule for rule in lent_rules(owner, gear) if not rule.key.startswith("feature.")]
    return lent_powers(owner, gear) + [written(rule) for rule in others]


def is_lent(owner: Combatant, gear: Gear, form: Form) -> bool:
    return len(form.granted) > 0 and any(
        text.startswith(f"{form.name}: ") for text in lent_powers(owner, gear)
    )


def works_of(fight: Fight, owner: Combatant, gear: Gear, immunities: list[str]) -> dict[str, object]:
    """The keys of the object's own sheet, besides its stats."""
    powers: dict[str, str] = {}
    for system in systems(fight, gear, System):
        if system.key in POWERED:
            for text in system.texts():
                name = system.name + (" (answer)" if "attacked" in system.words else "")
                count = len([each for each in powers if each.startswith(name)])
                powers[f"{name} {count + 1}" if count else name] = text
    if fitted(fight, gear, Intelligent.id):
        for power in owner.base.powers:
            if (
                gear.upgrade.provides(power.whole)
                and isinstance(power.whole, Attack)
                and "(" not in power.name
            ):
                powers[f"{OWN_WEAPON} {power.name}"[:60]] = power.text
    reach = {"range": min(60, owner.base.measures[RANGE])}
    return {"pl": level(fight, owner, gear), "powers": powers, "measures": reach, "utilities": immunities}


def attacks_named(body: Combatant, name: str) -> list[Attack]:
    """One form of each power, as the object's conditions leave it."""
    found: list[Attack] = []
    for attack in body.health.status.attacks:
        if attack.name.startswith(name) and attack.ready(body):
            if not any(each.name == attack.name for each in found):
                found.append(attack)
    return found


def shot(fight: Fight, body: Combatant, attack: Attack, foe: Combatant, origin: Spot) -> Strike | None:
    if not can_target(fight, body, attack, origin, foe):
        return None
    return strike_for(fight, body, attack_option(None, "attack", attack, foe), foe, origin)


def fire(
    fight: Fight,
    body: Combatant,
    attack: Attack,
    foe: Combatant,
    origin: Spot,
    director: Combatant,
    caught: list[Combatant] | None = None,
    share: Option | None = None,
) -> None:
    """The director answers for it, as to which tier 0 conditions it inflicts. A share is of split fire."""
    exposed = Exposed(body, origin)
    body.driver = director
    option = attack_option(title_deed(body).rule, "area" if caught else "attack", attack, foe)
    if caught:
        option = option.spread(caught)
        option.spot = foe.spot
    elif share is not None:
        option = shared(option, share.affected(), share.manner, share.handicap, share.ease)
    deed = Deed(fight, body, option)
    announce(deed)
    if not deed.foiled and foe.present():
        make_attack(deed)
    body.driver = None
    exposed.close()


def defend_itself(fight: Fight, body: Combatant, foe: Combatant, origin: Spot, attacked: bool) -> None:
    """Sets off its Defense Systems (L3489)."""
    owner = owner_of(fight, body)
    if foe.side != 1 - owner.side or not intact(body) or (attacked and fight.reacting):
        return
    for attack in attacks_named(body, DefenseSystem.name):
        note = f"{SPRUNG} {attack.name}"
        if ("(answer)" in attack.name) == attacked and body.notes.get(note, -1) != fight.round:
            if foe.present() and shot(fight, body, attack, foe, origin) is not None:
                body.notes[note] = fight.round
                fight.tell("defends itself", body, target=foe)
                fight.reacting += 1
                fire(fight, body, attack, foe, origin, owner)
                fight.reacting -= 1


def mend(fight: Fight, thing: Combatant, gear: Gear) -> None:
    """The Tenacity check of something Self-Repairing (L3645)."""
    ranks = fitted(fight, gear, SelfRepairing.id)
    if ranks == 0 or not (thing.present() or thing.out == FIXTURE) or not can_heal(thing, INDEFINITE):
        return
    if ranks >= 2 or not thing.health.status.has(RUINED):
        check = Check(SURVIVAL_CHECK, thing.health.resistance, TURN_DC, thing.rank)
        check.by_points = True
        roll = Roll("self-repair", fight, thing, check)
        if roll.make() > 0:
            spend(fight, thing, 10 + check.success_points(roll.natural), INDEFINITE)
