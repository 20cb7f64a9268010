"""The Reveal surge: spending left-over PP and VP in mid-scene (L1076)."""

from typing import ClassVar, final

from engine.combat.conditions import INDEFINITE
from engine.combat.decisions import Option
from engine.combat.hooks import RuleError
from engine.combat.marks import put
from engine.combat.state import LASTING, Combatant, Fight
from engine.combat.turn import Turn
from engine.rules.companions.ties import GROUP, tied
from engine.rules.points.acquiring import Acquiring, Catalogue, design_of
from engine.rules.points.designs import (
    NEVER_MIND,
    Design,
    designer_of,
    own_designer,
)
from engine.rules.points.purse import penniless


@final
class Reveal(Acquiring):
    """Its marks hold the PP and the VP that were spent."""

    id: ClassVar[str] = "surge.reveal"
    name: ClassVar[str] = "Reveal"
    summary: ClassVar[str] = "Spend left-over PP or VP in mid-scene, for good, at 1 Hero Point for every 2."
    ruling: ClassVar[str] = (
        "It is bought on your turn, and the price rounds up. In a campaign, what it buys "
        "is written on the sheet when the adventure ends."
    )

    def design(self, fight: Fight, who: Combatant, text: str) -> Design:
        earlier = [mark for mark in who.marks if mark.rule.key == self.key]
        blueprint = who.base.blueprint
        grants = [each for mark in earlier for each in mark.traits or []]
        design = own_designer(who.base).reveal(text, blueprint.variant(who.base.default_slots, grants))
        pp, vp = blueprint.unspent()
        for sharer in fight.friends(who):
            for mark in sharer.marks:
                if mark.rule.key == self.key and (sharer is who or tied(who, sharer, GROUP)):
                    pp -= mark.first
                    vp -= mark.second
        # PP may stand in for VP, but not the other way round.
        if design.pp + max(0, design.vp - vp) > pp:
            left = f"{max(0, pp + min(0, vp))} PP and {max(0, vp)} VP"
            raise RuleError(f"that takes {design.pp} PP and {design.vp} VP, and you have {left} unspent")
        return design

    def propose(self, turn: Turn, options: list[Option]) -> None:
        designer = None if turn.acted else designer_of(turn.actor.base)
        if designer is not None and designer.reveals:
            self.stock(turn.fight, turn.actor, designer.reveals, options)

    def offer(self, turn: Turn, options: list[Option]) -> None:
        actor = turn.actor
        has_points = actor.seat.purse.points > 0 or not penniless(actor)
        designer = designer_of(actor.base) if turn.own and has_points else None
        if designer is not None and max(actor.base.blueprint.unspent()) > 0:
            self.stock(turn.fight, actor, designer.reveals, options)
            self.offer_browsing(turn, 1, options)

    def catalogue(self, fight: Fight, who: Combatant) -> Catalogue:
        choice = Catalogue("reveal", fight, who, self, NEVER_MIND)
        choice.examples = ["Flight", "Snare: Attack (Restraining Tree)", "Stealth +5"]
        choice.fill(own_designer(who.base).reveals)
        return choice

    def gain(self, fight: Fight, who: Combatant, option: Option) -> None:
        design = design_of(option)
        mark = self.mark_for(who, design, LASTING)
        mark.first = design.pp
        mark.second = design.vp
        mark.duration = INDEFINITE
        put(fight, who, mark)
