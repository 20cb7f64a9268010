"""Attacking through what a Cover environment has put in the way (L493, L521)."""

from typing import ClassVar, Final, final

from engine.combat.attack import make_attack
from engine.combat.character import Character
from engine.combat.decisions import Choice, Option
from engine.combat.deeds import Deed
from engine.combat.forms import Attack
from engine.combat.health import OUT_OF_RANGE
from engine.combat.hooks import Rule
from engine.combat.marks import end
from engine.combat.modes import NONE, TOTAL, step
from engine.combat.prospect import Prospect
from engine.combat.sight import concealment
from engine.combat.state import TURN_END, Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.combat.targeting import accepts, cover, range_penalty
from engine.combat.turn import Turn
from engine.rules.actions.attacks import attack_option
from engine.rules.environments.clutter import TAKE_COVER, Cover
from engine.rules.objects.damage import breaches
from engine.rules.objects.demolition import DEMOLITION, ready_attacks, screens
from engine.rules.objects.sorts import DAMAGING
from engine.rules.objects.things import intact, make_object

DEFENSE: Final = -2  # of something big enough to hide behind


@final
class BlastCover(Rule):
    """An option's amount is the cover's Resistance."""

    id: ClassVar[str] = "scenery.blast-clutter"
    name: ClassVar[str] = "Blast Through"
    summary: ClassVar[str] = (
        "In a Cover environment, Breach what shields a foe, and the attack goes on against one level less."
    )
    ruling: ClassVar[str] = (
        "The piece has Defense -2, and the environment's rank as its Resistance. If it is Wrecked, the foe "
        "must take cover again. There is always more, so no damage lasts."
    )
    universal: ClassVar[bool] = True

    def offer(self, turn: Turn, options: list[Option]) -> None:
        fight = turn.fight
        if not fight.zones or not any(isinstance(zone.rule, Cover) for zone in fight.zones):
            return
        for foe in turn.foes():
            for attack in ready_attacks(turn) if foe.standing() and turn.may_target(foe) else []:
                zone = self._in_the_way(fight, turn.actor, attack, foe)
                if zone is not None:
                    option = attack.option(self, "blast clutter", foe, attack.action)
                    option.amount = zone.rule.ranks
                    options.append(option)

    def _in_the_way(self, fight: Fight, actor: Combatant, attack: Attack, foe: Combatant) -> Mark | None:
        """The Cover that gives the foe more than anything else does, if the attack could get past it."""
        here = actor.spot
        level = cover(fight, actor, attack, here, foe.spot)
        if level == NONE or not attack.subjects & DAMAGING or not (attack.delivery.cover or level == TOTAL):
            return None
        if range_penalty(fight, actor, attack, here, foe.spot) == OUT_OF_RANGE:
            return None
        if attack.needs_sight and concealment(fight, actor, here, foe, foe.spot) == TOTAL:
            return None
        if not accepts(fight, actor, attack, foe) or any(
            each[0] >= level for each in screens(fight, actor, foe.spot)
        ):
            return None
        for zone in fight.zones:
            if (
                isinstance(zone.rule, Cover)
                and zone.rule.zone_cover(fight, zone, attack, here, foe.spot) >= level
            ):
                return zone
        return None

    def perform(self, turn: Turn, option: Option) -> None:
        fight = turn.fight
        actor = turn.actor
        attack = option.form
        foe = option.affected()[0]
        assert isinstance(attack, Attack)
        level = cover(fight, actor, attack, actor.spot, foe.spot)
        piece = make_object(fight, "Cover", foe.spot.toward(actor.spot, 1.0), DEFENSE, option.amount)
        _attack_past(Deed(fight, actor, attack_option(self, "smash", attack, piece)), piece, NONE)
        wrecked = not intact(piece)
        piece.out = piece.out or "gone"
        if not wrecked and breaches(piece) == 0:
            fight.tell("cover holds", piece)
        elif actor.present() and foe.present():
            option.attack = attack
            _attack_past(turn.under_way(), foe, level - 1)
        shelter = foe.mark_of(TAKE_COVER)
        if wrecked and shelter is not None:
            end(fight, foe, shelter)

    def suits(self, character: Character) -> bool:
        return len(character.powers) > 1

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        attack = option.form
        assert isinstance(attack, Attack)
        actor = choice.actor
        foe = option.affected()[0]
        strike = Strike(choice.fight, actor, foe, attack, actor.spot)
        strike.handicap = range_penalty(choice.fight, actor, attack, actor.spot, foe.spot)
        eased = step(strike.cover) - step(max(NONE, strike.cover - 1))
        strike.defense_circumstance -= eased
        strike.resistance_circumstance -= eased
        hits = _faces(10 + strike.accuracy_bonus() - DEFENSE)
        prospect.strikes(strike, hits * _faces(strike.resistance_dc() - 1 - option.amount))

    def label(self, option: Option) -> str:
        assert option.form is not None
        return f"{option.form.title()} at {option.affected()[0].name}, through the cover"

    def note(self, choice: Choice, option: Option) -> str:
        return f"it must first Breach Resistance {option.amount}"


def _faces(count: int) -> float:
    return max(0, min(20, count)) / 20


def _attack_past(deed: Deed, target: Combatant, level: int) -> None:
    """With no more cover than this."""
    mark = Mark(DEMOLITION, deed.actor.index, TURN_END, level, target.index)
    deed.actor.marks.append(mark)
    make_attack(deed)
    deed.actor.marks.remove(mark)
