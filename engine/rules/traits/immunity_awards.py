"""The Hero Points that Standard Immunities bring, to those who meet them and to their owners (L3193-3197)."""

from typing import Final

from engine.combat.forms import Attack
from engine.combat.hooks import TOTAL_WARD, Rule
from engine.combat.state import NEUTRAL, Combatant, Fight
from engine.combat.strike import Strike
from engine.core.ranks import rank_against
from engine.core.traits import DEFENSE, RESISTANCE

LESSENED: Final = 10
NEGATED: Final = 20
MOST_IN_A_SCENE: Final = 40
EARNED: Final = "immunity award"  # notes: the scene's total, and with a number, that round's


class Warding(Rule):
    """A Standard Immunity, or a package of them."""

    def guarded(self) -> list[str]:
        """Its subjects, which count towards the price of further immunities."""
        return []

    def guarded_bits(self) -> int:
        """Those that it protects against at present."""
        return 0

    def targeted(self, strike: Strike) -> None:
        hero = strike.attacker
        owner = strike.target
        if not _meets(hero, owner):
            return
        met = _hindrance(hero, owner, strike.attack, strike.subjects)
        options = [_hindrance(hero, owner, each, each.subjects) for each in hero.health.status.attacks]
        known = f"{EARNED} met {owner.index} {strike.attack.name}"
        if met == NEGATED and min(options + [met]) < NEGATED and known in hero.notes:
            return  # it knew better, and had something else to use
        if met == NEGATED:
            hero.notes[known] = 1
        # Falling back on the basic attack is a loss too.
        if met == 0 and strike.attack is hero.character.basic_attack() and max(options + [0]) > 0:
            met = LESSENED
        hindered(strike.fight, hero, met)

    def turn_ends(self, fight: Fight, owner: Combatant) -> None:
        self.stalled(fight, owner)

    def stalled(self, fight: Fight, owner: Combatant) -> None:
        for hero in fight.foes(owner):
            if _meets(hero, owner) and hero.standing() and owner.standing() and _shut_out(fight, hero):
                hindered(fight, hero, NEGATED)


def _meets(hero: Combatant, other: Combatant) -> bool:
    return hero.seat.is_player and not other.seat.is_player and other.side not in (hero.side, NEUTRAL)


def _hindrance(hero: Combatant, other: Combatant, attack: Attack, subjects: int) -> int:
    above = rank_against(other.rank, hero.rank) - rank_against(hero.rank, other.rank)
    best = 0
    for rule in other.kit.find(Warding):
        for stat in (DEFENSE, RESISTANCE):
            best = max(best, rule.ward(stat, subjects, above, attack.pierces))
    return NEGATED if best >= TOTAL_WARD // 2 else LESSENED if best > 0 else 0


def _shut_out(fight: Fight, hero: Combatant) -> bool:
    attacks = hero.health.status.attacks
    for foe in fight.foes(hero):
        for attack in attacks if foe.standing() else []:
            if _hindrance(hero, foe, attack, attack.subjects) < NEGATED:
                return False
    return len(attacks) > 0


def hindered(fight: Fight, hero: Combatant, points: int) -> None:
    """The worst of a round counts."""
    key = f"{EARNED} {fight.round}"
    more = points - hero.notes.get(key, 0)
    if more > 0 and hero.seat.is_player:
        hero.notes[key] = points
        earned = hero.notes.get(EARNED, 0)
        more = min(more, MOST_IN_A_SCENE - earned)
        hero.notes[EARNED] = earned + more
        hero.seat.purse.owed += more
