"""Limits on whom an upgrade works against, and when (L2847, L2869, L2907)."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.conditions import Kind
from engine.combat.deeds import Deed
from engine.combat.hooks import Rule, RuleError
from engine.combat.state import Combatant, Fight
from engine.combat.strike import Strike
from engine.core.ranks import RANKS
from engine.core.traits import ACCURACY, DEFENSE, FORCE, RESISTANCE, SKILLS
from engine.core.words import tidy
from engine.rules.containers.imagining import Imagined
from engine.rules.containers.reading import condition_named
from engine.rules.containers.surroundings import gist, patches, settle, touches
from engine.rules.containers.upgrades import Limit
from engine.rules.skills.edges import degrees_of_edge

# What Conditional may ask to have been done to the target, and the marks that show it.
DONE: Final = {
    "aided": ".aid",
    "defended": ".defend",
    "manipulated": "manipulate",
    "grabbed": ".grab",
    "attacked": "",
}
OPPONENTS: Final = ["against", "opponent", "enemie", "enemy", "foe", "target", "of", "creature"]
STRONGER: Final = ["equal or greater pl", "equal or higher pl"]
ELSEWHERE: Final = "attacked someone"  # other than the owner
LOWER: Final = "lower rank"
HIGHER: Final = "higher rank"


class Choosy(Limit):
    """Works against some and not others. A power just cannot be used on the rest. Other traits are set aside
    for an action that involves only the rest, and stats are taken back from any attack that involves one."""

    watches: ClassVar[bool] = True
    takes_details: ClassVar[bool] = True

    def allows(self, owner: Combatant) -> bool:
        return self.recall(owner, "aside") == 0

    def _set_aside(self, fight: Fight, owner: Combatant, aside: bool) -> None:
        if aside != (self.recall(owner, "aside") == 1):
            owner.notes[self.note_key + "aside"] = 1 if aside else 0
            self.upgrade.review(fight, owner, False)

    def sees(self, owner: Combatant, deed: Deed) -> None:
        if not self.upgrade.has_others:
            return
        others: list[Combatant] = []
        if deed.on_another():
            affected = deed.option.affected()
            others = [who for who in affected if who is not owner] if deed.actor is owner else []
            others += [deed.actor] if deed.actor is not owner and owner in affected else []
        refused = [who for who in others if not self.admits(deed.fight, owner, who)]
        self._set_aside(deed.fight, owner, len(others) > 0 and refused == others)

    def acted(self, deed: Deed) -> None:
        self._set_aside(deed.fight, deed.actor, False)

    def weathered(self, strike: Strike) -> None:
        self._set_aside(strike.fight, strike.target, False)

    def turn_starts(self, fight: Fight, owner: Combatant) -> None:
        self._set_aside(fight, owner, False)

    def _excess(self, fight: Fight, owner: Combatant, other: Combatant) -> list[int]:
        """What the upgrade adds to each stat, if this is the first limit to deny it against the other."""
        upgrade = self.upgrade
        if not upgrade.bit & owner.base.shaping or not upgrade.on(owner):
            return []
        refusing = [limit for limit in upgrade.limits if not limit.admits(fight, owner, other)]
        if [limit for limit in refusing if isinstance(limit, Choosy)][:1] != [self]:
            return []
        stats = owner.character.stats
        was = Imagined(owner, owner.slots ^ upgrade.bit)
        excess = [stats[at] - owner.character.stats[at] for at in range(len(stats))]
        was.restore()
        return excess

    def attacking(self, strike: Strike) -> None:
        excess = self._excess(strike.fight, strike.attacker, strike.target)
        if excess:
            strike.accuracy -= excess[ACCURACY]
            strike.force -= excess[FORCE]

    def defending(self, strike: Strike) -> None:
        excess = self._excess(strike.fight, strike.target, strike.attacker)
        if excess:
            strike.defense -= excess[DEFENSE]
            strike.resistance -= excess[RESISTANCE]


@final
class Advantaged(Choosy):
    id: ClassVar[str] = "limit.advantaged"
    name: ClassVar[str] = "Advantaged"
    summary: ClassVar[str] = (
        "Fails against those with one skill's edge over you (1), or works only where you have that edge (5)."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Attack (Brutal 2; Advantaged 5 [Prowess])",
        "Attack (Brutal; Advantaged [Insight])",
    )
    cost: ClassVar[int] = 1
    max_ranks: ClassVar[int] = 5

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        skill = tidy(" ".join(self.details))
        if skill not in SKILLS or ranks not in (1, 5):
            raise RuleError(
                "name a skill, as in 'Advantaged 1 (Insight)' or 'Advantaged 5 (Stealth)'",
                "" if skill in SKILLS else skill,
                [each.title() for each in SKILLS],
            )
        self.skill = SKILLS.index(skill)

    def admits(self, fight: Fight, owner: Combatant, other: Combatant) -> bool:
        if self.ranks == 1:
            return degrees_of_edge(fight, other, owner, self.skill) == 0
        return other is owner or degrees_of_edge(fight, owner, other, self.skill) > 0


@final
class Conditional(Choosy):
    """Remembers, as bits, whom the owner has attacked this round and in the last."""

    id: ClassVar[str] = "limit.conditional"
    name: ClassVar[str] = "Conditional"
    summary: ClassVar[str] = "Works only against those with a certain condition, for 5 a tier."
    ruling: ClassVar[str] = (
        "For 5 it may instead need a target whom you have Aided, Defended, Manipulated or Grabbed, "
        "or Attacked last round. A tier 0 condition is worth nothing."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Attack (Brutal 2; Conditional [Dazed])",
        "Attack (Brutal 2; Conditional [Attacked])",
    )
    cost: ClassVar[int] = 5

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        if len(self.details) != 1 or ranks > 1:
            raise RuleError("name one condition, which sets its value, as in 'Conditional (Vulnerable)'")
        self.done = tidy(self.details[0])
        self.kind: Kind | None = None if self.done in DONE else condition_named(self.details[0])

    def price(self, bought: list[Rule]) -> int:
        return 5 * (1 if self.kind is None else self.kind.tier)

    def admits(self, fight: Fight, owner: Combatant, other: Combatant) -> bool:
        kind = self.kind
        if kind is not None:
            health = other.health.facing(owner.index)
            if kind.stacks:
                return health.stacks[kind.index] > 0
            return health.status.has(kind) or health.status.tier_of(kind) >= kind.tier
        if self.done == "attacked":
            return self.recall(owner, "before") >> other.index & 1 == 1
        sign = DONE[self.done]
        return any(mark.source == owner.index and sign in mark.rule.key for mark in other.marks) or any(
            held.cause.source == owner.index and sign in held.cause.origin for held in other.health.conditions
        )

    def faults(self, character: Character) -> list[str]:
        return self.aimless(character)

    def attacked(self, strikes: list[Strike]) -> None:
        for strike in strikes if self.done == "attacked" else []:
            owner = strike.attacker
            self.remember(strike.fight, owner, self.recall(owner) | 1 << strike.target.index)

    def turn_starts(self, fight: Fight, owner: Combatant) -> None:
        Choosy.turn_starts(self, fight, owner)
        self.remember(fight, owner, self.recall(owner), "before")
        self.remember(fight, owner, 0)


@final
class Limited(Choosy):
    id: ClassVar[str] = "limit.limited"
    name: ClassVar[str] = "Limited"
    summary: ClassVar[str] = (
        "Works only in circumstances that are out of your hands. Its number is its value."
    )
    ruling: ClassVar[str] = (
        "'Against' those who Attacked Someone Else since your turn, a rank, Lower Rank, Higher Rank, Equal "
        "or Greater PL, or a tag of up to two words is checked on each opponent; someone with no tags is "
        "human. Anything else holds wherever the encounter's surroundings name it. If they do not, it holds "
        "for the scene on a d20 roll of 3 or more at value 2, 6 at 5, 11 at 10, 16 at 15, 19 at 20 and 20 at "
        "30, and never at 40."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Attack (Brutal 2; Limited 10 [Only at night])",
        "Attack (Brutal 2; Limited 10 [Against lower rank])",
        "Immunity (Major Defense; Physical; Limited 5 [Against equal or greater PL])",
    )
    cost: ClassVar[int] = 1
    max_ranks: ClassVar[int] = 0

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.worth = ranks
        words: list[str] = []
        for detail in self.details:
            number = tidy(detail).removeprefix("limit ")
            if number.isdecimal():
                self.worth = int(number)
            else:
                words += gist(detail).split()
        if not 2 <= self.worth <= 50:
            raise RuleError("Limited needs its value, from 2 to 50, as in 'Limited 10 (Only at night)'")
        self.thing = " ".join(words) or f"limit {self.worth}"
        sort = " ".join([word for word in words if word not in OPPONENTS])
        checked = "against" in words and (sort in STRONGER or 1 <= len(sort.split()) <= 2)
        self.sort = sort if checked else ELSEWHERE if "against" in words and ELSEWHERE in sort else ""

    def price(self, bought: list[Rule]) -> int:
        return self.worth

    def allows(self, owner: Combatant) -> bool:
        return Choosy.allows(self, owner) and self.recall(owner) == 0

    def admits(self, fight: Fight, owner: Combatant, other: Combatant) -> bool:
        sort = self.sort
        if not sort or other is owner:
            return True
        if sort == ELSEWHERE:
            return self.recall(owner, "strayed") >> other.index & 1 == 1
        if sort in STRONGER:
            return other.character.pl >= owner.character.pl
        if sort in (LOWER, HIGHER):
            return other.rank < owner.rank if sort == LOWER else other.rank > owner.rank
        names = [name for name, rank in RANKS.items() if rank == other.rank]
        names += [f"{name} rank" for name in names] + [f"{name}es" for name in names]
        return sort in [
            gist(each) for each in names + (other.character.tags or ["human"]) + [other.character.name]
        ]

    def sees(self, owner: Combatant, deed: Deed) -> None:
        if self.sort == ELSEWHERE and deed.actor is not owner and deed.option.attack is not None:
            if owner not in deed.option.affected():
                strayed = self.recall(owner, "strayed") | 1 << deed.actor.index
                self.remember(deed.fight, owner, strayed, "strayed")
        Choosy.sees(self, owner, deed)

    def turn_ends(self, fight: Fight, owner: Combatant) -> None:
        self.remember(fight, owner, 0, "strayed")

    def wakes(self, fight: Fight, owner: Combatant) -> None:
        if not self.sort:
            settle(fight, owner, self.thing, self.worth)
        self.moved(fight, owner)

    def turn_starts(self, fight: Fight, owner: Combatant) -> None:
        Choosy.turn_starts(self, fight, owner)
        self.moved(fight, owner)

    def moved(self, fight: Fight, owner: Combatant) -> None:
        if self.sort:
            holds = any(who is not owner and self.admits(fight, owner, who) for who in fight.combatants)
        else:
            holds = any(touches(patch, owner.spot, 0.0) for patch in patches(fight, self.thing))
        self.remember(fight, owner, 0 if holds else 1)
