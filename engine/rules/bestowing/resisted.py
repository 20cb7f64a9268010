"""Foes who have beaten a Resistible Bestow, and ignore what it gives (L2971)."""

from typing import ClassVar, final

from engine.combat.decisions import Option
from engine.combat.deeds import Deed
from engine.combat.hooks import Rule
from engine.combat.state import Combatant, Mark
from engine.combat.strike import Strike
from engine.combat.turn import Turn
from engine.core.traits import ACCURACY, DEFENSE, FORCE, RESISTANCE
from engine.rules.bestowing.ledger import gifts_on
from engine.rules.reactions.interrupts import Errand
from engine.rules.traits.tags import rebuilt


def _ignored(holder: Combatant, others: list[Combatant]) -> list[Mark]:
    """The gifts in use that none of these heeds."""
    gifts = gifts_on(holder) if others else []
    return [gift for gift in gifts if gift.traits and not any(gift.heeded_by(who) for who in others)]


@final
class Disregard(Errand):
    """Puts gifts aside for the length of one action."""

    def __init__(self, deed: Deed, holder: Combatant, gifts: list[Mark]) -> None:
        super().__init__(deed)
        self.holder = holder
        self.gifts = [(gift, gift.traits) for gift in gifts]

    def begin(self) -> None:
        for gift, _ in self.gifts:
            gift.traits = None
        self.holder.refit()
        self.post(self.deed.actor)

    def mark_acted(self, mark: Mark, deed: Deed) -> None:
        if deed is self.deed:
            self.dismiss()
            for gift, traits in self.gifts:
                gift.traits = traits
            self.holder.refit()


@final
class ResistedGifts(Rule):
    """Its mark is on whoever holds such a gift."""

    id: ClassVar[str] = "gifts.resisted"
    name: ClassVar[str] = "Resisted Gifts"
    summary: ClassVar[str] = "A foe who has beaten a Resistible Bestow ignores what it gives."
    ruling: ClassVar[str] = (
        "The traits are set aside for that foe's actions on the holder, and for the holder's on that foe, "
        "and a bestowed power cannot be aimed at it. Only stats and bestowed attacks are ignored in the odds"
        " shown, in reactions, and when the holder also targets someone who heeds the gift. Extras lent to "
        "the holder's own powers still count."
    )
    core: ClassVar[bool] = True

    def mark_witness(self, holder: Combatant, mark: Mark, deed: Deed) -> None:
        affected = deed.option.affected() if deed.turn is not None and deed.on_another() else []
        others = affected if deed.actor is holder else [deed.actor] if holder in affected else []
        gifts = _ignored(holder, others)
        if gifts:
            Disregard(deed, holder, gifts).begin()

    def mark_forbids(self, mark: Mark, turn: Turn, option: Option) -> bool:
        form = option.form
        if form is None or not form.granted:
            return False
        return any(form.granted in (gift.traits or []) for gift in _ignored(turn.actor, option.affected()))

    def marked_attacker(self, mark: Mark, strike: Strike) -> None:
        holder = strike.attacker
        gifts = _ignored(holder, [strike.target])
        if gifts:
            without = rebuilt(holder, [], gifts)
            strike.accuracy -= holder.character.stats[ACCURACY] - without.stats[ACCURACY]
            strike.force -= holder.character.stats[FORCE] - without.stats[FORCE]
            if any(strike.attack.granted in (gift.traits or []) for gift in gifts):
                strike.untouchable = True

    def marked_target(self, mark: Mark, strike: Strike) -> None:
        holder = strike.target
        gifts = _ignored(holder, [strike.attacker])
        if gifts:
            without = rebuilt(holder, [], gifts)
            strike.defense -= holder.character.stats[DEFENSE] - without.stats[DEFENSE]
            strike.resistance -= holder.character.stats[RESISTANCE] - without.stats[RESISTANCE]
