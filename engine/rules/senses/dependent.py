"""The Sense-dependent flaw, and shutting a sense against it (L2989-2993)."""

from typing import ClassVar, Final, final

from engine.combat.conditions import OBSCURING
from engine.combat.decisions import PASS, Choice, Option, Roll, plain
from engine.combat.deeds import Deed
from engine.combat.field import BESIDE, Spot
from engine.combat.forms import Attack, Effect, Form
from engine.combat.hooks import Rule, RuleError
from engine.combat.marks import put
from engine.combat.modes import FULL, NONE, PARTIAL, step
from engine.combat.prospect import Prospect
from engine.combat.senses import ORDINARY_SENSES
from engine.combat.sight import Sighting, look
from engine.combat.state import SCENE_END, Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.combat.turn import Turn
from engine.core.traits import ACCURACY
from engine.core.words import tidy
from engine.rules.effects.attack import AttackEffect
from engine.rules.senses.bought import BY_TYPE, sense_name
from engine.rules.senses.seeking import main_attack

KEEP_OPEN: Final = plain(PASS, "Keep your senses open")
IMPOSSIBLE: Final = 99  # in place of a penalty
ONE_HAND: Final = 2  # off attacks that need movement, for holding ears or nose
SHUTTING: Final = {
    "vision": ["Avert your eyes", "Shut your eyes"],
    "hearing": ["Cover one ear", "Cover your ears"],
    "smell": ["Cover your nose", "Hold your nose"],
}


@final
class SenseDependent(Rule):
    """Its mark is on each foe who has seen it used. It holds how far the sense is shut, and the sense."""

    id: ClassVar[str] = "flaw.sense-dependent"
    name: ClassVar[str] = "Sense-dependent"
    summary: ClassVar[str] = (
        "The target must perceive you by one sense: -2 or -5 if poorly, and else it fails."
    )
    ruling: ClassVar[str] = (
        "With 'Any' or several senses, for 1 PP less, the best one is used. Once it has been used, foes may "
        "shut that sense as each of their turns starts, until the next. Covering ears or nose takes a hand: "
        "-2 on attacks that need movement. Touch and taste need the target beside you. An Environment does "
        "not hinder those who could not perceive you as it was laid."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Attack (Afflict/Mental; Ranged; Sense-dependent [Vision])",
        "Attack (Flash/Sensory; Obscuring Tree; Sense-dependent [Hearing])",
    )
    cost: ClassVar[int] = -5
    takes_details: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        words = [BY_TYPE.get(sense_name(detail), sense_name(detail)) for detail in self.details]
        for word in words:
            if word not in ORDINARY_SENSES and word != "any":
                known = [each.title() for each in ORDINARY_SENSES] + ["Any"]
                raise RuleError(f"'{word}' is not a sense, as in 'Sense-dependent [Hearing]'", word, known)
        self.senses = list(ORDINARY_SENSES) if "any" in words else words or ["vision"]

    def price(self, bought: list[Rule]) -> int:
        value = self.cost
        if any(isinstance(rule, Effect) and rule.helpful for rule in bought):
            value = -2
        elif any(_obscures(rule) for rule in bought):
            value = -10
        return value + (1 if len(self.senses) > 1 else 0)

    def objection(self, form: Form) -> str:
        return "Concealment has no subject to perceive it" if form.effect.name == "Concealment" else ""

    def penalty(self, fight: Fight, user: Combatant, origin: Spot, target: Combatant) -> int:
        if target is user:
            return 0
        if "object" in target.character.tags:
            return IMPOSSIBLE
        sighting = look(fight, target, target.spot, user, origin)
        least = IMPOSSIBLE
        if sighting.feet <= BESIDE and ("touch" in self.senses or "taste" in self.senses):
            least = [2, 5, IMPOSSIBLE, IMPOSSIBLE][target.health.status.obscured]
        for sense in sighting.senses:
            level = sighting.through(sense) if sense.name in self.senses else FULL
            if level < FULL:
                least = min(least, 5 if level == PARTIAL or sense.vague else 0 if sense.acute else 2)
        return least

    def accepts(self, fight: Fight, owner: Combatant, target: Combatant) -> bool:
        return self.penalty(fight, owner, owner.spot, target) != IMPOSSIBLE

    def attacking(self, strike: Strike) -> None:
        penalty = self.penalty(strike.fight, strike.attacker, strike.origin, strike.target)
        if penalty == IMPOSSIBLE:
            strike.untouchable = True
        elif strike.on_minion():
            strike.accuracy -= penalty
            strike.force -= penalty  # either may be the one check
        else:
            strike.accuracy -= penalty

    def before_roll(self, roll: Roll) -> None:
        target = roll.opponent or (None if roll.option is None else roll.option.target)
        if roll.strike is None and target is not None:
            roll.check.modifier -= min(5, self.penalty(roll.fight, roll.roller, roll.roller.spot, target))

    def used(self, deed: Deed) -> None:
        assert deed.form is not None
        if deed.form.effect.helpful or len(self.senses) > 1 or self.senses[0] not in SHUTTING:
            return
        for foe in deed.fight.foes(deed.actor):
            if not any(mark.rule.key == self.key and mark.text == self.senses[0] for mark in foe.marks):
                mark = Mark(self, deed.actor.index, SCENE_END)
                mark.text = self.senses[0]
                mark.form = deed.form
                put(deed.fight, foe, mark)

    def mark_turn_opens(self, mark: Mark, turn: Turn) -> None:
        mark.first = NONE
        if turn.actor.standing() and turn.fight.combatants[mark.source].standing():
            options = [KEEP_OPEN]
            for level in (PARTIAL, FULL):
                option = Option(self, "shut", None, level)
                option.mark = mark
                option.text = SHUTTING[mark.text][level - 1]
                options.append(option)
            mark.first = Choice("shut", turn.fight, turn.actor, options).ask().amount

    def mark_sighting(self, holder: Combatant, mark: Mark, sighting: Sighting) -> None:
        if mark.first != NONE and holder is sighting.observer:
            sighting.conceal(ORDINARY_SENSES[mark.text], mark.first, 0)

    def marked_attacker(self, mark: Mark, strike: Strike) -> None:
        strike.accuracy -= _handful(mark.text, mark.first, strike.attack)

    def label(self, option: Option) -> str:
        return option.text

    def note(self, choice: Choice, option: Option) -> str:
        return "The power takes -5" if option.amount == PARTIAL else "The power cannot reach you"

    def mark_label(self, mark: Mark, source: str) -> str:
        return "" if mark.first == NONE else f"{mark.text} {'half ' if mark.first == PARTIAL else ''}shut"

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        mark = option.mark
        if mark is None or not isinstance(mark.form, Attack):
            return
        fight = choice.fight
        who = choice.actor
        user = fight.combatants[mark.source]
        share = (0.5 if option.amount == PARTIAL else 1.0) / len(fight.friends(who))
        prospect.strikes(Strike(fight, user, who, mark.form, who.spot), -share)
        # The user will fall back on its fists, if it can get close enough.
        fists = Strike(fight, user, who, user.character.basic_attack(), who.spot)
        prospect.strikes(
            fists, share * (1.0 if user.spot.distance(who.spot) <= 2 * user.health.speed else 0.0)
        )
        own = main_attack(who)
        if own is not None:
            blind = step(option.amount) if mark.text == "vision" and own.needs_sight else 0
            prospect.shifts(who, ACCURACY, -blind - _handful(mark.text, option.amount, own), 1.0)


def _handful(sense: str, level: int, attack: Attack) -> int:
    return ONE_HAND if sense != "vision" and level != NONE and attack.needs // 3 != NONE else 0


def _obscures(rule: Rule) -> bool:
    if isinstance(rule, AttackEffect):
        return any(kind.tree == OBSCURING for kind in rule.ladder)
    return rule.key == "extra.additional" and any(tidy(each).startswith("obscuring") for each in rule.details)
