"""Request Support: paying for someone to join the fight (L1060-1066, L3155)."""

import json
import math
from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.decisions import Choice, Option
from engine.combat.field import Spot
from engine.combat.hooks import Rule
from engine.combat.prospect import Prospect
from engine.combat.state import HEROES, Combatant, Fight, Purse, Recruit, Seat
from engine.combat.turn import Turn
from engine.core.ranks import MINION, RANKS, power_rating, power_value
from engine.rules.points.designs import designer_of
from engine.rules.points.luck import Fortune, can_react
from engine.rules.points.purse import Errand, penniless

CALLED: Final = "called "  # with a name, a note on the fight
BEHIND: Final = 5.0  # feet from whoever called
OTHER_SELVES: Final = [-4, -2, 0, 1]  # in PL
ROUNDS_LEFT: Final = [4.0, 2.5, 1.0]  # for a newcomer, by the tier of the least hurt foe
HIGHEST_PL: Final = 40


def _recruit(option: Option) -> Recruit:
    recruit = option.plan
    assert isinstance(recruit, Recruit)
    return recruit


def _fee(fight: Fight, character: Character) -> int:
    series_pl = max([hero.base.pl for hero in fight.sides[HEROES] if not hero.recipe])
    rating = power_rating(character.pl, character.rank, character.advancements, series_pl)
    return math.ceil(power_value(rating) / 10)


def _demoted(fight: Fight, recruit: Recruit) -> str:
    """Its recipe, one rank lower."""
    rank = max(MINION, fight.workshop.character(recruit.recipe).rank - 1)
    return json.dumps(json.loads(recruit.recipe) | {"rank": list(RANKS)[rank - MINION]})


@final
class Arriving(Rule):
    """Foresees for Request Support, which would be weighed by everyone if it did so itself."""

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        fight = choice.fight
        tiers = [foe.health.worst_tier for foe in fight.foes(choice.actor) if foe.standing()]
        if tiers:
            character = fight.workshop.character(_demoted(fight, _recruit(option)))
            prospect.reinforces(choice.actor, character, ROUNDS_LEFT[min(2, min(tiers))])


ARRIVING: Final = Arriving()


@final
class RequestSupport(Errand):
    id: ClassVar[str] = "surge.request-support"
    name: ClassVar[str] = "Request Support"
    summary: ClassVar[str] = "Bring an ally into the fight, one rank lower, for a tenth of their Power Value."
    ruling: ClassVar[str] = (
        "A fight's 'allies' and 'reinforcements' say who would come. They are called on your turn, appear "
        "beside you, act last from the next round, and are played by the AI. Help off the field, for 20 or "
        "40 points, is not played."
    )

    def propose(self, turn: Turn, options: list[Option]) -> None:
        actor = turn.actor
        fight = turn.fight
        for recruit in fight.wings:
            self._sell(fight, actor, recruit, options)
        for rule in actor.kit.find(TemporalSupport)[:1]:
            for recruit in rule.selves(actor):
                self._sell(fight, actor, recruit, options)

    def _sell(self, fight: Fight, actor: Combatant, recruit: Recruit, options: list[Option]) -> None:
        if recruit.side == actor.side and CALLED + recruit.name not in fight.notes:
            option = Option(self, "support")
            option.tag = recruit.name
            option.plan = recruit
            option.seer = ARRIVING
            self.sell(fight, actor, option, _fee(fight, fight.workshop.character(recruit.recipe)), options)

    def offer(self, turn: Turn, options: list[Option]) -> None:
        if turn.own and not penniless(turn.actor):
            self.propose(turn, options)

    def perform(self, turn: Turn, option: Option) -> None:
        fight = turn.fight
        actor = turn.actor
        if not self.pay(fight, actor, option):
            return
        recruit = _recruit(option)
        fight.notes[CALLED + recruit.name] = 1
        # Any enemy may draw on Villain Points, but Hero Points are a player's.
        seat = Seat(Purse(0) if actor.side == HEROES else actor.seat.purse, False, False)
        ally = fight.join(recruit.name, _demoted(fight, recruit), actor.side, seat, _beside(fight, actor))
        fight.tell("supports", ally, list(RANKS)[ally.rank - MINION].title(), target=actor)

    def label(self, option: Option) -> str:
        return f"Request Support: {_recruit(option).name}"

    def note(self, choice: Choice, option: Option) -> str:
        character = choice.fight.workshop.character(_demoted(choice.fight, _recruit(option)))
        return f"joins as a PL {character.pl} {list(RANKS)[character.rank - MINION].title()}"


def _beside(fight: Fight, caller: Combatant) -> Spot:
    """On the ground, at the first place in the caller's row that is free."""
    spot = Spot(caller.spot.x, caller.spot.y)
    for step in range(1, 9):
        spot = Spot(caller.spot.x, caller.spot.y + BEHIND * ((step + 1) // 2) * (1 if step % 2 else -1))
        if all(who.spot.distance(spot) >= BEHIND / 2 for who in fight.combatants):
            break
    return spot


@final
class TemporalSupport(Fortune):
    id: ClassVar[str] = "fortune.temporal-support"
    name: ClassVar[str] = "Temporal Support"
    summary: ClassVar[str] = "Request Support can call on your past or future self."
    ruling: ClassVar[str] = (
        "There are four to call, once each in a scene: at 4 or 2 PL lower, at your own, and at 1 higher. "
        "Neither a companion nor anyone who has been called in can use it."
    )

    def selves(self, owner: Combatant) -> list[Recruit]:
        designer = designer_of(owner.base)
        if designer is None or owner.recipe or not can_react(owner):
            return []
        levels = [owner.base.pl + change for change in OTHER_SELVES]
        return [
            Recruit(owner.side, f"{owner.name} of PL {pl}", designer.other_self(pl))
            for pl in levels
            if 0 <= pl <= HIGHEST_PL and designer.other_self(pl)
        ]
