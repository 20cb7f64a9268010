"""The uses of Create, Illusion and Transform that are for tasks (L2436, L2510, L2538, L2542)."""

from adventures.party import Hero
from adventures.tasks.limits import is_at_hand
from adventures.tasks.moves import Footwork
from adventures.tasks.ways import HARDER, means_of
from adventures.tasks.work import Work
from adventures.traits.tricks import Trick
from engine.combat.decisions import MOVE
from engine.combat.forms import Power
from engine.combat.state import Combatant
from engine.core.traits import STRENGTH
from engine.rules.effects.tactical import TACTICAL
from engine.rules.effects.transform import Transform
from engine.rules.objects.creations import SupportingWeight
from engine.rules.scenes.attempts import Attempt
from engine.rules.scenes.guises import CosmeticTransformation, DisguiseAppearance, at_once

WALL_STRENGTH = 6  # above Force: the Mass rank of a wall, and 1


def _power(work: Work, who: Combatant, effect: str, use: str) -> Power | None:
    if not any(each.whole.effect.name == effect for each in who.character.powers):
        return None
    for means in means_of(who) if work.stage.fight.plays(use) else []:
        if means.power and means.power.whole.effect.name == effect and is_at_hand(work, who, means):
            return means.power
    return None


class Shaping(Footwork):
    def bears_on(self, work: Work, hero: Hero, attempt: Attempt) -> None:
        who, power = attempt.who, attempt.power
        if attempt.action == "disguise":
            if _power(work, who, "Illusion", DisguiseAppearance.id):
                at_once(attempt, DisguiseAppearance())
                attempt.circumstance += 2
            elif _power(work, who, "Transform", CosmeticTransformation.id):
                at_once(attempt, CosmeticTransformation())
        elif power and power.whole.effect.name == "Create" and attempt.trait == "force":
            if attempt.tags & {"heavy", "falling"} and work.stage.fight.plays(SupportingWeight.id):
                attempt.trait = "strength"
                attempt.bonus += who.health.force + WALL_STRENGTH - who.health.measure(STRENGTH)
                attempt.ease += HARDER  # which is for rolling a stat
                attempt.credit(SupportingWeight())


class Remaking(Trick):
    """Its note holds what comes off the DCs."""

    trait = TACTICAL.key
    text = "Reshape things to suit you"
    gives = "lower DCs for Expertise, Prowess and Strength"
    cost = MOVE

    def has(self, who: Combatant) -> bool:
        return bool(who.kit.find(Transform))

    def suits(self, work: Work, who: Combatant) -> bool:
        physical = work.tags & {"physical", "machine", "lock", "wall"}
        return bool(physical) and _power(work, who, "Transform", self.trait) is not None

    def play(self, work: Work, hero: Hero, who: Combatant, degrees: int, total: int) -> None:
        ease = max(each.points for each in who.kit.find(Transform)) // 2
        work.effort.notes[self.trait] = max(ease, work.effort.notes.get(self.trait, 0))
        work.stage.tell("trait remakes", actor=who.name, amount=ease)

    def bears_on(self, work: Work, hero: Hero, attempt: Attempt) -> None:
        if (ease := work.effort.notes.get(self.trait)) and attempt.trait in (
            "expertise",
            "prowess",
            "strength",
        ):
            if not attempt.calculated:
                attempt.dc = max(1, attempt.dc - ease)
                attempt.notes.append("reshaped")
