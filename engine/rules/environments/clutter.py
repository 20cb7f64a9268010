"""The Cover environment, and the maneuvers that use it (L521)."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.decisions import Choice, Option
from engine.combat.field import Spot
from engine.combat.forms import Form
from engine.combat.health import SLACK
from engine.combat.marks import end, put
from engine.combat.modes import FULL, NONE, PARTIAL, TOTAL, step
from engine.combat.prospect import Prospect
from engine.combat.senses import VISUAL
from engine.combat.sight import Sighting
from engine.combat.state import SCENE_END, Combatant, Fight, Mark
from engine.combat.targeting import range_penalty
from engine.combat.turn import Turn
from engine.core.measures import FEET
from engine.core.traits import DEFENSE, PROWESS, RESISTANCE
from engine.rules.environments.environment import ABSENT, ADVANCED, Environment, selective
from engine.rules.environments.regions import crossing
from engine.rules.maneuvers.maneuvering import Maneuver, Maneuvering, can_maneuver

TAKE_COVER: Final = "maneuver.take-cover"
LEVEL_NAMES: Final = ["no", "Partial", "Full"]


@final
class Cover(Environment):
    id: ClassVar[str] = "environment.cover"
    name: ClassVar[str] = "Cover"
    summary: ClassVar[str] = (
        "A maneuver takes Partial Cover (Advanced: Full). Each Distance rank of it between adds a step."
    )
    ruling: ClassVar[str] = (
        "The steps come at 60, 120 and 250 ft. Total Cover also blocks sight, unless it is Transparent. "
        "See Blast Through for attacking it."
    )
    sample: ClassVar[str] = "Transparent"
    boon: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        for word in self.words:
            if word != "transparent":
                raise self.stray(word, ["transparent"])

    def offers(self, fight: Fight, zone: Mark, who: Combatant) -> int:
        if self.rank_at(fight, zone, who.spot, who) == ABSENT:
            return NONE
        return FULL if self.level == ADVANCED else PARTIAL

    def _level(self, fight: Fight, zone: Mark, origin: Spot, spot: Spot) -> int:
        target: Combatant | None = None
        for who in fight.combatants:
            target = who if who.spot is spot else target
        mark = None if target is None else target.mark_of(TAKE_COVER)
        feet = origin.distance(spot)
        if origin is spot or (mark is None and feet + SLACK < FEET.at(1)):
            return NONE
        line = crossing(zone, origin, spot)
        if line.share() == 0.0 or self.rank_at(fight, zone, line.middle(), target) == ABSENT:
            return NONE
        level = max(0, FEET.rank_of(feet * line.share() + SLACK) - 1)
        if target is not None and mark is not None:
            if not any(fight.combatants[at].spot is origin for at in mark.numbers or []):
                level += self.offers(fight, zone, target)
        return min(level, FULL if selective(zone) else TOTAL)

    def zone_cover(self, fight: Fight, zone: Mark, form: Form, origin: Spot, spot: Spot) -> int:
        return self._level(fight, zone, origin, spot)

    def zone_foresee(self, fight: Fight, zone: Mark, who: Combatant, spot: Spot, prospect: Prospect) -> None:
        mark = who.mark_of(TAKE_COVER)
        if mark is not None and not mark.numbers and spot is not who.spot:
            _shelters(prospect, who, -float(step(self.offers(fight, zone, who))))

    def zone_sighting(self, zone: Mark, sighting: Sighting) -> None:
        if self.words or sighting.feet + SLACK < FEET.at(1):
            return
        if self._level(sighting.fight, zone, sighting.origin, sighting.spot) == TOTAL:
            sighting.block(VISUAL, TOTAL)


def _shelters(prospect: Prospect, who: Combatant, points: float) -> None:
    """A maneuver gets round it, so it is reckoned to count for half a round."""
    prospect.shifts(who, DEFENSE, points, 0.5)
    prospect.shifts(who, RESISTANCE, points, 0.5)


def cover_at_hand(fight: Fight, who: Combatant) -> int:
    level = NONE
    for zone in fight.zones:
        rule = zone.rule
        if isinstance(rule, Cover):
            level = max(level, rule.offers(fight, zone, who))
    return level


@final
class TakeCover(Maneuver):
    """Its marks list those who have got round the holder's cover."""

    id: ClassVar[str] = "maneuver.take-cover"
    name: ClassVar[str] = "Duck Behind"
    summary: ClassVar[str] = (
        "In a Cover environment, get behind something, or get round what a foe is behind."
    )
    ruling: ClassVar[str] = "It lasts until you move. Taking cover again undoes anyone's getting round it."

    def suits(self, character: Character) -> bool:
        return len(character.powers) > 1 or character.skills[PROWESS] > 0

    def offer(self, turn: Turn, options: list[Option]) -> None:
        fight = turn.fight
        actor = turn.actor
        if not fight.zones or not can_maneuver(turn) or actor.health.speed == 0.0:
            return
        level = cover_at_hand(fight, actor)
        own = actor.mark_of(self.key)
        if level != NONE and (own is None or own.numbers):
            self.add(turn, self.option("take cover", None, level), options)
        for foe in turn.foes():
            mark = foe.mark_of(self.key) if foe.marks and foe.present() else None
            if mark is not None and actor.index not in (mark.numbers or []) and _among(fight, actor):
                option = self.option("flank", None, foe.index)
                option.text = foe.name
                self.add(turn, option, options)

    def carry_out(self, action: Maneuvering, option: Option) -> None:
        fight = action.fight
        actor = action.actor
        mark = (actor if option.verb == "take cover" else fight.combatants[option.amount]).mark_of(self.key)
        if mark is None:
            put(fight, actor, Mark(self, actor.index, SCENE_END, option.amount))
        else:
            mark.numbers = None if option.verb == "take cover" else (mark.numbers or []) + [actor.index]

    def mark_shaken(self, fight: Fight, holder: Combatant, mark: Mark, mover: Combatant) -> None:
        end(fight, holder, mark)

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        fight = choice.fight
        actor = choice.actor
        taking = option.verb == "take cover"
        who = actor if taking else fight.combatants[option.amount]
        attackers = [foe for foe in fight.foes(actor) if foe.standing()] if taking else [actor]
        hindered = any(each.delivery.cover for one in attackers for each in one.health.status.attacks)
        foes = [foe for foe in fight.foes(actor) if foe.standing()] if taking else [who]
        # Neither is worth it for someone who has still to close in, nor a flank with no attack to follow.
        if not (taking or _attack_to_come(choice)):
            return
        if hindered and who.standing() and any(_can_attack(fight, actor, foe) for foe in foes):
            _shelters(prospect, who, step(cover_at_hand(fight, who)) * (1.0 if taking else -1.0))

    def label(self, option: Option) -> str:
        if option.verb == "flank":
            return f"Get round {option.text}'s cover"
        return f"Take {LEVEL_NAMES[option.amount]} Cover"

    def note(self, choice: Choice, option: Option) -> str:
        return (
            "" if option.verb == "flank" else f"+{step(option.amount)} Defense and Resistance until you move"
        )

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"In {LEVEL_NAMES[mark.first]} Cover" + (", but outflanked" if mark.numbers else "")


def _attack_to_come(choice: Choice) -> bool:
    if not isinstance(choice, Turn):
        return False
    if choice.parent is not None:
        return choice.parent.standards > 0
    return choice.standards > 0 and choice.standards + choice.moves > 1


def _can_attack(fight: Fight, actor: Combatant, foe: Combatant) -> bool:
    attacks = actor.health.status.attacks
    return any(range_penalty(fight, actor, each, actor.spot, foe.spot) == 0 for each in attacks)


def _among(fight: Fight, who: Combatant) -> bool:
    return any(isinstance(zone.rule, Cover) and zone.rule.zone_covers(zone, who.spot) for zone in fight.zones)
