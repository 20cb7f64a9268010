"""Exact odds of an attack: the checks that play would make, read on every face of the die."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from engine.combat.afflict import kinds_left
from engine.combat.forms import Attack
from engine.combat.health import takes_down
from engine.combat.hooks import hooked
from engine.combat.strike import WORST_FAILURE, Strike
from engine.core.caches import emptied_by
from engine.core.checks import CRITICAL_BONUS, Check

ODDS_KEPT: Final = 60_000  # in any one cache
AT_HAND: Final = 4093  # odds in one book that are found without a dict, which would box the key
WELL_USED: Final = 100  # odds asked of a book before it is given that room
NEGLIGIBLE: Final = 1e-13


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Odds:
    def __init__(self) -> None:
        self.hit = 0.0
        self.tier1 = 0.0  # the chance of exactly this many degrees of failure
        self.tier2 = 0.0
        self.tier3 = 0.0
        self.tier4 = 0.0
        self.wear = 0.0  # tier 0 conditions to expect from hits that bruise
        self.tags = 0.0  # and from hits that are shrugged off
        self.key = -1

    def tiers(self) -> list[float]:
        return [self.tier1, self.tier2, self.tier3, self.tier4]

    def any_tier(self) -> float:
        return self.tier1 + self.tier2 + self.tier3 + self.tier4

    def add(self, other: "Odds", weight: float) -> None:
        self.hit += other.hit * weight
        self.tier1 += other.tier1 * weight
        self.tier2 += other.tier2 * weight
        self.tier3 += other.tier3 * weight
        self.tier4 += other.tier4 * weight
        self.wear += other.wear * weight
        self.tags += other.tags * weight

    def count(self, strike: Strike, degrees: int, resisted: int, weight: float) -> None:
        """Adds one outcome: a hit by `degrees`, and a Resistance check with the result `resisted`."""
        bruises = resisted < 2
        wear = (
            strike.chosen_wear(degrees, bruises) + strike.injury_bruises(resisted <= 0)
        ) * strike.wear_factor()
        if bruises:
            self.wear += (wear + 1 if strike.lifeless and strike.injury else wear) * weight
        else:
            self.tags += wear * weight
        if resisted == -1:
            self.tier1 += weight
        elif resisted == -2:
            self.tier2 += weight
        elif resisted == -3:
            self.tier3 += weight
        elif resisted < 0:
            self.tier4 += weight


NO_CHANCE: Final = Odds()


@final
class OddsBook:
    def __init__(self) -> None:
        self.kept: dict[int, Odds] = {}
        self.at_hand: list[Odds] = []


_BOOKS: Final[dict[str, OddsBook]] = {}
_RESISTED: Final[dict[int, list[float]]] = {}


def _forget_odds() -> None:
    for book in _BOOKS.values():
        book.kept.clear()
        book.at_hand = []
    _RESISTED.clear()


emptied_by(_forget_odds)


def _book_for(attack: Attack) -> OddsBook:
    """Attacks that are rolled alike share one, as most do."""
    if attack.reckoners or hooked(attack.rules, "reckon_miss"):
        return OddsBook()
    presses = [(rule.key, rule.ranks, rule.details) for rule in attack.presses]
    wear = (attack.wear_sets, attack.extra_wear, attack.sting, attack.degree_size)
    rolling = (attack.unerring, attack.criticals, attack.rerolls, attack.hits)
    return _BOOKS.setdefault(repr((presses, wear, rolling)), OddsBook())


def attack_odds(strike: Strike) -> Odds:
    """Before the attack roll, with no surge or reaction, and a critical hit taken on the Resistance DC."""
    if strike.untouchable:
        return NO_CHANCE
    flags = (1 if strike.doomed else 0) | (2 if strike.divided else 0) | (4 if strike.immune else 0)
    flags |= 8 if strike.lifeless else 0
    key = ((_key(strike) << 3 | min(7, strike.wear_spared)) << 4 | flags) << 8 | _byte(
        strike.accuracy_bonus() - strike.hit_dc()
    )
    key = ((key << 4 | strike.heroic) << 5 | strike.lowest_die) << 1 | (1 if strike.incidental else 0)
    if strike.twist:
        key |= strike.twist << 58
    book = strike.attack.book
    if book is None:
        book = strike.attack.book = _book_for(strike.attack)
    if len(book.at_hand) == 0:
        if len(book.kept) < WELL_USED:
            return _kept(strike, book.kept, key)
        book.at_hand = [NO_CHANCE] * AT_HAND
    place = key % AT_HAND
    odds = book.at_hand[place]
    if odds.key != key:
        odds = book.at_hand[place] = _kept(strike, book.kept, key)
    return odds


def _kept(strike: Strike, kept: dict[int, Odds], key: int) -> Odds:
    odds = kept.get(key)
    if odds is None:
        if len(kept) >= ODDS_KEPT:
            kept.clear()
        odds = kept[key] = _on_every_face(strike)
        odds.key = key
    return odds


def _on_every_face(strike: Strike) -> Odds:
    odds = Odds()
    if strike.attack.unerring:
        odds.add(hit_odds(strike, 1, 0), 1.0)
        return odds
    check = strike.attack_check()
    check.keeps_critical = check.keeps_critical and not strike.threatens(20)
    given = NO_CHANCE
    last = 0
    for natural in range(1, 21):
        if check.succeeds(natural):
            degrees = check.result(natural)
            threat = strike.threatens(natural)
            if degrees != last or threat:
                given = hit_odds(strike, degrees, CRITICAL_BONUS if threat else 0)
                last = degrees
            odds.add(given, 0.05)
        elif strike.attack.rules:
            rescued = NO_CHANCE
            for rule in strike.attack.rules:
                rescued = rule.reckon_miss(strike, check, natural, rescued)
            odds.add(rescued, 0.05)
    return odds


def hit_odds(strike: Strike, degrees: int, critical: int) -> Odds:
    """Once it has hit by that many degrees."""
    odds = plain_hit_odds(strike, degrees, critical)
    for rule in strike.attack.reckoners:
        odds = rule.reckon(strike, degrees, critical, odds)
    return odds


def plain_hit_odds(strike: Strike, degrees: int, critical: int) -> Odds:
    odds = Odds()
    degrees = strike.attack.counted(degrees)
    if degrees == 0:
        return odds
    odds.hit = 1.0
    if strike.immune:
        return odds
    if strike.on_minion():
        odds.count(strike, 1, -WORST_FAILURE, 1.0)
        return odds
    chances = resistance_odds(strike, strike.dc_critical(degrees, critical))
    for at in range(len(chances)):
        if chances[at] > 0.0:
            odds.count(strike, degrees, at - WORST_FAILURE, chances[at])
    return odds


def chance_of_down(strike: Strike, odds: Odds) -> float:
    total = 0.0
    for at, chance in enumerate(odds.tiers()):
        if any(takes_down(strike.target.character, kind) for kind in kinds_left(strike, at + 1)):
            total += chance
    return total


def resistance_odds(strike: Strike, dc_critical: int) -> list[float]:
    """The chance of each result of the Resistance check, from the worst failure up to a clean success."""
    key = ((_key(strike) << 4 | strike.attack.sting) << 3 | strike.attack.degree_size) << 3 | dc_critical
    key = key << 1 | (1 if strike.attack.rerolls else 0)
    chances = _RESISTED.get(key)
    if chances is not None:
        return chances
    check = strike.resistance_check(dc_critical)
    chances = [0.0] * (WORST_FAILURE + 1 + check.best)
    added = _added_failure(strike, check) if strike.is_lethal() else {}
    for natural in range(1, 21):
        if not strike.rolls_again(natural):
            chances[check.result(natural) + WORST_FAILURE] += 0.05
            continue
        for points, chance in added.items():
            check.added_failure = points
            chances[check.result(natural) + WORST_FAILURE] += 0.05 * chance
        check.added_failure = 0
    if len(_RESISTED) >= ODDS_KEPT:
        _RESISTED.clear()
    _RESISTED[key] = chances
    return chances


def _added_failure(strike: Strike, check: Check) -> dict[int, float]:
    """The chance of each total of failure points from a chain of lethal rerolls."""
    finished: dict[int, float] = {}
    rolling = {0: 1.0}
    while rolling:
        again: dict[int, float] = {}
        for so_far, chance in rolling.items():
            for natural in range(1, 21):
                points = so_far + max(0, check.dc - check.total(natural))
                into = again if strike.rolls_again(natural) and chance > NEGLIGIBLE else finished
                into[points] = into.get(points, 0.0) + chance / 20
        rolling = again
    return finished


def _byte(margin: int) -> int:
    """Margins past 120 either way all play out alike."""
    return max(-120, min(120, margin)) + 128


def _key(strike: Strike) -> int:
    """All that the Resistance check depends on, but for the attack. Shifts, as mypyc multiplies slowly."""
    dc = strike.resistance_dc()
    key = (strike.rank << 3 | strike.target.rank) << 1 | (1 if strike.is_lethal() else 0)
    key = ((key << 3 | strike.threat + 1) << 2 | strike.vulnerability) << 3 | strike.injury
    key = key << 8 | _byte(strike.handicap if strike.on_minion() else strike.lowest_resistance - dc)
    return key << 8 | _byte(strike.resistance_bonus() - dc)
