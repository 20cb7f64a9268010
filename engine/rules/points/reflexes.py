"""The Fortunes that answer the spending of points (L3115-3137)."""

from typing import ClassVar, Final, final

from engine.combat.decisions import PASS, Choice, Option, plain
from engine.combat.deeds import Deed
from engine.combat.state import ROUND_END, Combatant, Mark
from engine.combat.strike import Strike
from engine.rules.points.luck import (
    NEGATE_LUCK,
    Reflex,
    endow,
    face_first,
    has_instant,
    in_range,
    spend_instant,
    try_luck,
)
from engine.rules.points.spending import Benefactor, Spending

LET_IT_HAPPEN: Final = plain(PASS, "Let it happen, and be paid for it")


class Augmented(Reflex):
    improves: ClassVar[str] = ""
    rough_worth: ClassVar[int] = 0

    def uses(self, owner: Combatant, spending: Spending) -> list[Option]:
        applies = spending.who is owner and spending.key == self.improves and not spending.done
        return self.use(None, self.rough_worth if applies else 0)

    def succeed(self, owner: Combatant, spending: Spending, option: Option, degrees: int) -> None:
        spending.augmented = degrees


@final
class AugmentedRecovery(Augmented):
    id: ClassVar[str] = "fortune.augmented-recovery"
    name: ClassVar[str] = "Augmented Recovery"
    summary: ClassVar[str] = "A Recover surge shortens one more step for each degree of a Luck check."
    improves: ClassVar[str] = "surge.recover"
    rough_worth: ClassVar[int] = 30


@final
class AugmentedReroll(Augmented):
    id: ClassVar[str] = "fortune.augmented-reroll"
    name: ClassVar[str] = "Augmented Reroll"
    summary: ClassVar[str] = "A Reroll has a +1 critical bonus for each degree of a Luck check."
    improves: ClassVar[str] = "surge.reroll"
    rough_worth: ClassVar[int] = 8


@final
class AugmentedStunt(Augmented):
    id: ClassVar[str] = "fortune.augmented-stunt"
    name: ClassVar[str] = "Augmented Stunt"
    summary: ClassVar[str] = "A Stunt brings one more benefit for each degree of a Luck check."
    improves: ClassVar[str] = "surge.stunt"
    rough_worth: ClassVar[int] = 30


def _half(spending: Spending) -> int:
    """Nothing comes of points that may yet be refunded."""
    return 0 if spending.provisional else spending.points // 2


@final
class SaveLuck(Reflex):
    id: ClassVar[str] = "fortune.save-luck"
    name: ClassVar[str] = "Save Luck"
    summary: ClassVar[str] = "A Luck check gets you back half of the points that you spend, for this scene."

    def uses(self, owner: Combatant, spending: Spending) -> list[Option]:
        return self.use(None, _half(spending) if spending.who is owner and spending.own else 0)

    def succeed(self, owner: Combatant, spending: Spending, option: Option, degrees: int) -> None:
        endow(spending.fight, owner, option.amount)


@final
class ShareLuck(Reflex):
    id: ClassVar[str] = "fortune.share-luck"
    name: ClassVar[str] = "Share Luck"
    summary: ClassVar[str] = "A Luck check gives an ally in range half of the points that you spend."

    def uses(self, owner: Combatant, spending: Spending) -> list[Option]:
        options: list[Option] = []
        if spending.who is owner:
            for ally in spending.fight.friends(owner):
                if ally is not owner and ally.standing() and in_range(owner, ally):
                    options += self.use(ally, _half(spending))
        return options

    def succeed(self, owner: Combatant, spending: Spending, option: Option, degrees: int) -> None:
        assert option.target is not None
        endow(spending.fight, option.target, option.amount)


class Skimming(Reflex):
    from_allies: ClassVar[bool] = False

    def uses(self, owner: Combatant, spending: Spending) -> list[Option]:
        who = spending.who
        if who is None or who is owner or (who.side == owner.side) != self.from_allies:
            return []
        return self.use(who, _half(spending) if in_range(owner, who) else 0)

    def succeed(self, owner: Combatant, spending: Spending, option: Option, degrees: int) -> None:
        endow(spending.fight, owner, option.amount)


@final
class SiphonLuck(Skimming):
    id: ClassVar[str] = "fortune.siphon-luck"
    name: ClassVar[str] = "Siphon Luck"
    summary: ClassVar[str] = "A Luck check gains you half as many points as an ally in range spends."
    from_allies: ClassVar[bool] = True


@final
class StealLuck(Skimming):
    id: ClassVar[str] = "fortune.steal-luck"
    name: ClassVar[str] = "Steal Luck"
    summary: ClassVar[str] = "A Luck check gains you half as many points as an enemy in range spends."


@final
class SpreadSurge(Benefactor):
    """Its marks hold a surge's id and size, and the attacker that it is good against."""

    id: ClassVar[str] = "luck.spread-surge"
    name: ClassVar[str] = "Spread Surge"
    summary: ClassVar[str] = "An ally's surge against an attack covers you too."
    core: ClassVar[bool] = True

    def gives(self, mark: Mark, key: str, strike: Strike) -> int:
        return mark.first if key == mark.text and strike.attacker.index == mark.second else 0

    def mark_weathered(self, mark: Mark, strike: Strike) -> None:
        if strike.attacker.index == mark.second:
            mark.first = 0

    def mark_witness(self, holder: Combatant, mark: Mark, deed: Deed) -> None:
        """The attack is over, even if it never got to the holder."""
        holder.marks.remove(mark)


SPREAD_SURGE: Final = SpreadSurge()


def _still_to_be_hit(owner: Combatant, spending: Spending) -> list[Combatant]:
    strike = spending.strike
    if spending.who is not owner or not spending.defensive or strike is None or strike.deed is None:
        return []
    targets = strike.deed.option.affected()
    later = targets[targets.index(owner) + 1 :] if owner in targets else []
    return [who for who in later if who.side != strike.attacker.side and who.present()]


@final
class SpreadLuck(Reflex):
    id: ClassVar[str] = "fortune.spread-luck"
    name: ClassVar[str] = "Spread Luck"
    summary: ClassVar[str] = "A Luck check extends your surge against an attack to its other targets."
    ruling: ClassVar[str] = (
        "You face an area first, so that it reaches all of your allies and any bystanders. Of a divided "
        "attack, it reaches those still to come. A Reroll goes to whoever fails."
    )

    def witness(self, owner: Combatant, deed: Deed) -> None:
        face_first(owner, deed)

    def uses(self, owner: Combatant, spending: Spending) -> list[Option]:
        others = _still_to_be_hit(owner, spending)
        if not others or spending.done or spending.against is None:
            return []
        return self.use(spending.against, spending.points * len(others))

    def succeed(self, owner: Combatant, spending: Spending, option: Option, degrees: int) -> None:
        assert option.target is not None
        for who in _still_to_be_hit(owner, spending):
            mark = Mark(SPREAD_SURGE, owner.index, ROUND_END, spending.amount, option.target.index)
            mark.text = spending.key
            who.marks.append(mark)
            spending.fight.tell("spreads", owner, target=who)


@final
class NegateLuck(Reflex):
    id: ClassVar[str] = NEGATE_LUCK
    name: ClassVar[str] = "Negate Luck"
    summary: ClassVar[str] = (
        "A Luck check stops points from being used against you, and enemies' Luck checks take -1 for each "
        "of your Fortunes."
    )
    ruling: ClassVar[str] = (
        "A surge is against you if it is on a check that you oppose, or defends against your attack, or buys "
        "an action for an enemy to whom you are the nearest. That surge is then barred for the round."
    )

    def prevents(self, owner: Combatant, spending: Spending) -> bool:
        who = spending.who
        if not has_instant(spending.fight, owner) or spending.points == 0:
            return False
        if who is not None and (who.side == owner.side or (spending.defensive and who.rank >= owner.rank)):
            return False
        if not spending.own and owner.seat.is_player:
            # The player would lose the award.
            choice = Choice("negate luck", spending.fight, owner, [LET_IT_HAPPEN, Option(self, "prevent")])
            if choice.ask() is LET_IT_HAPPEN:
                return False
        spend_instant(spending.fight, owner)
        if try_luck(spending.fight, owner, who, self.name) == 0:
            return False
        spending.fight.tell("jinxes", owner)
        return True

    def note(self, choice: Choice, option: Option) -> str:
        return "a Luck check to stop it"
