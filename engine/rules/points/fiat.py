"""The GM's points: Villain Points for tactics, and Fiat for drama (L1090-1108)."""

from typing import ClassVar, Final, final

from engine.combat.afflict import kinds_left
from engine.combat.decisions import FREE, Roll
from engine.combat.deeds import Deed
from engine.combat.health import takes_down
from engine.combat.hooks import Rule
from engine.combat.movement import leave
from engine.combat.state import HEROES, SCENE_END, TURN_END, VILLAINS, Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.combat.turn import Turn, grant
from engine.core.checks import HEROIC_CAP
from engine.core.ranks import MAJOR
from engine.rules.points.rerolls import BONUS_PRICES, DEFENCES, REROLL_PRICES, Bonus, Reroll
from engine.rules.points.spending import Benefactor, Fund, Spending, prevented, settle
from engine.rules.points.surges import (
    MITIGATE_PRICE,
    NEGATE_PRICE,
    ActionSurge,
    Mitigate,
    NegateAttack,
    mitigated,
)

MITIGATE: Final = "mitigate"
ACTION: Final = "action"
ESCAPE: Final = "escape"
FIATS: Final = [MITIGATE, ACTION, ESCAPE]
LAST_EARLY_ROUND: Final = 2
ACTION_AWARD: Final = 40
ESCAPE_AWARD: Final = 20
FIAT_TURN: Final = "fiat"
MOVE_AWARD: Final = 20
RULED: Final = "ruled "  # with a surge's id, the text of a mark that a GM has just given


@final
class VillainPoints(Rule):
    id: ClassVar[str] = "hp-award.villain-points"
    name: ClassVar[str] = "Villain Points"
    summary: ClassVar[str] = (
        "The villains share a declared pool for surges. Each player then earns half of it, or all on a loss."
    )
    ruling: ClassVar[str] = (
        "Each villain has one active surge a round. A draw pays half. In an adventure the pool is declared "
        "as the fight opens, is never more than the players hold between them, and is empty in a climax."
    )


def players(fight: Fight) -> list[Combatant]:
    """One hero for each."""
    found: list[Combatant] = []
    for hero in fight.sides[HEROES]:
        if hero.seat.is_player and all(hero.seat is not other.seat for other in found):
            found.append(hero)
    return found


@final
class TemporaryPool(Fund):
    """Every player's hero has a mark, and each mark shows the whole pool."""

    id: ClassVar[str] = "fiat.temporary-pool"
    name: ClassVar[str] = "Temporary Pool"
    summary: ClassVar[str] = "Fiat that falls on no one hero pays into a pool that any player may draw on."
    ruling: ClassVar[str] = "What is left when the scene ends goes to whoever has the fewest points."
    core: ClassVar[bool] = True

    def fill(self, fight: Fight, points: int) -> None:
        total = fight.notes[self.key] = fight.notes.get(self.key, 0) + points
        for hero in fight.sides[HEROES]:
            if hero.seat.is_player and hero.mark_of(self.key) is None:
                hero.marks.append(Mark(self, hero.index, SCENE_END))
            for mark in hero.marks:
                if mark.rule.key == self.key:
                    mark.first = total

    def holds(self, fight: Fight, who: Combatant, mark: Mark, key: str, active: bool) -> int:
        """A companion that takes over a body gets its marks too, and so may hold two."""
        return mark.first if mark is who.mark_of(self.key) else 0

    def draw(self, fight: Fight, mark: Mark, points: int) -> None:
        self.fill(fight, -points)

    def mark_ends(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        heroes = players(fight)
        shares = [0] * len(heroes)
        for _ in range(fight.notes.pop(self.key, 0)):
            totals = [hero.seat.purse.points + share for hero, share in zip(heroes, shares, strict=True)]
            shares[totals.index(min(totals))] += 1
        for hero, share in zip(heroes, shares, strict=True):
            if share:
                award(fight, hero, share, "what was left in the pool")
        for hero in fight.sides[HEROES]:
            hero.marks = [each for each in hero.marks if each.rule.key != self.key]

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"{mark.first} points in the shared pool" if mark.first else ""


POOL: Final = TemporaryPool()


def award(fight: Fight, hero: Combatant, points: int, reason: str) -> None:
    hero.seat.purse.points += points
    fight.tell("earns", hero, reason, points)


def _floors(strike: Strike, failure: int, combining: bool) -> bool:
    return any(takes_down(strike.target.character, kind) for kind in kinds_left(strike, failure, combining))


def _is_ruled(who: Combatant) -> bool:
    """Whether its extra action is the GM's gift, and so not the one that the encounter allows."""
    return any(mark.text == RULED + ActionSurge.id for mark in who.marks)


@final
class Fiat(Benefactor):
    """Each mark is one use that is still in hand, while its `first` is 1."""

    id: ClassVar[str] = "hp-award.gm-fiat"
    name: ClassVar[str] = "GM Fiat"
    summary: ClassVar[str] = (
        "A villain gets a surge for the sake of the story, and the players get its price."
    )
    ruling: ClassVar[str] = (
        "In 'solo gm', whenever the GM likes. Otherwise only as a fight's 'fiat' allows, once each, and "
        "never in a simulation. 'mitigate' keeps a Major or a Boss up in the first two rounds. 'action' "
        "gives the first villain another standard action if, from round 3, no hero has a tiered condition. "
        "'escape' takes the first villain away once Down. In a campaign, the oracle may also let a hero's "
        "own enemy slip away, once in an adventure."
    )

    def allow(self, fight: Fight, uses: list[str]) -> None:
        villains = fight.sides[VILLAINS]
        for use in uses if fight.plays(self.key) else []:
            for who in [each for each in villains if each.rank >= MAJOR] if use == MITIGATE else villains[:1]:
                mark = Mark(self, who.index, SCENE_END, 1)
                mark.text = use
                who.marks.append(mark)

    def give(self, who: Combatant, key: str, amount: int = 1) -> None:
        """A GM's Reroll, Negate Attack or Mitigate, for the roll that is being made."""
        mark = Mark(self, who.index, TURN_END, 1, amount)
        mark.text = RULED + key
        who.marks.append(mark)

    def give_bonus(self, roll: Roll, amount: int) -> None:
        price = BONUS_PRICES[roll.check.kind] * (1 if amount <= 2 else 2)
        if self._on_roll(roll, Bonus.id, price, "bonus"):
            roll.check.modifier += amount

    def give_action(self, fight: Fight, who: Combatant, standard: bool) -> None:
        """To be taken at once."""
        mark = Mark(self, who.index, TURN_END, 1, ACTION_AWARD if standard else MOVE_AWARD)
        mark.text = RULED + ActionSurge.id
        who.marks.append(mark)
        grant(Turn(FIAT_TURN, fight, who, 1 if standard else 0, 0 if standard else 1))
        who.marks = [each for each in who.marks if each is not mark]

    def _on_roll(self, roll: Roll, key: str, price: int, use: str) -> bool:
        spending = Spending(roll.fight, roll.roller, key, price)
        spending.defensive = roll.purpose in DEFENCES
        strike = roll.strike
        involved = [roll.opponent] if strike is None else [strike.attacker, strike.target]
        return self.invoke(spending, use, [who for who in involved if who is not None])

    def invoke(self, spending: Spending, use: str, affected: list[Combatant]) -> bool:
        """Pays the one player whom it falls on, or else the pool. Returns whether it goes ahead."""
        fight = spending.fight
        heroes = [who for who in affected if who.seat.is_player]
        spending.own = False
        spending.against = heroes[0] if len(heroes) == 1 else None
        fight.tell("fiat", spending.who, use)
        if prevented(spending):
            return False
        if spending.against is not None:
            award(fight, spending.against, spending.points, self.name)
        else:
            POOL.fill(fight, spending.points)
            fight.tell("pooled", None, amount=spending.points)
        settle(spending)
        return True

    def gives(self, mark: Mark, key: str, strike: Strike) -> int:
        if mark.text == RULED + key and key != Reroll.id:
            return self._defend(mark, key, strike)
        if mark.text != MITIGATE or key != Mitigate.id or not mark.first:
            return 0
        if strike.fight.round > LAST_EARLY_ROUND or not _floors(strike, strike.failure, True):
            return 0
        by = 1
        while by < strike.failure and _floors(strike, mitigated(strike.failure, by), False):
            by += 1
        mark.first = 0
        spending = Spending(strike.fight, strike.target, key, MITIGATE_PRICE * by)
        spending.defensive = True
        return by if self.invoke(spending, MITIGATE, [strike.attacker]) else 0

    def _defend(self, mark: Mark, key: str, strike: Strike) -> int:
        who = strike.target
        who.marks = [each for each in who.marks if each is not mark]
        negates = key == NegateAttack.id
        spending = Spending(strike.fight, who, key, NEGATE_PRICE if negates else MITIGATE_PRICE * mark.second)
        spending.defensive = True
        return (
            mark.second if self.invoke(spending, "negate" if negates else MITIGATE, [strike.attacker]) else 0
        )

    def mark_after_roll(self, mark: Mark, roll: Roll) -> None:
        if mark.text == RULED + Reroll.id:
            roll.roller.marks = [each for each in roll.roller.marks if each is not mark]
            if self._on_roll(roll, Reroll.id, REROLL_PRICES[roll.check.kind], "reroll"):
                roll.check.add_heroic(HEROIC_CAP)
                roll.throw()

    def mark_turn_ends(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        self._escape(fight, holder, mark)
        if mark.text != ACTION or not mark.first or fight.round <= LAST_EARLY_ROUND:
            return
        coasting = all(hero.health.worst_tier == 0 for hero in fight.sides[HEROES])
        if coasting and holder.standing() and holder.health.status.has_standard:
            grant(Turn(FIAT_TURN, fight, holder, 1, 0))

    def mark_witness(self, holder: Combatant, mark: Mark, deed: Deed) -> None:
        """The extra action is paid for once it is known whom it falls on."""
        if not mark.first or deed.actor is not holder or deed.option.action == FREE:
            return
        if mark.text != RULED + ActionSurge.id and (mark.text != ACTION or _is_ruled(holder)):
            return
        if deed.turn is not None and deed.turn.kind == FIAT_TURN:
            mark.first = 0
            spending = Spending(deed.fight, holder, ActionSurge.id, mark.second or ACTION_AWARD)
            if not self.invoke(spending, ACTION, deed.option.affected() if deed.on_another() else []):
                deed.foiled = True

    def mark_weathered(self, mark: Mark, strike: Strike) -> None:
        self._escape(strike.fight, strike.target, mark)

    def _escape(self, fight: Fight, villain: Combatant, mark: Mark) -> None:
        if mark.text == ESCAPE and villain.health.down and villain.present():
            self.give_escape(fight, villain)

    def give_escape(self, fight: Fight, villain: Combatant) -> None:
        fight.tell("fiat", villain, ESCAPE)
        leave(fight, villain, "fled")
        for hero in players(fight):
            award(fight, hero, ESCAPE_AWARD, self.name)


FIAT: Final = Fiat()
