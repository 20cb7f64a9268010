"""Resistible: another mode, a skill check or a whole further check stands in a power's way (L2965-2973)."""

import re
from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.decisions import Roll
from engine.combat.deeds import Deed
from engine.combat.forms import Attack, Form
from engine.combat.hooks import TOTAL_WARD, Rule, RuleError
from engine.combat.kit import among
from engine.combat.modes import ATTACK_MODES, DELIVERIES, SUBJECTS, step
from engine.combat.odds import Odds
from engine.combat.sight import concealment
from engine.combat.state import SCENE_END, Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.combat.targeting import cover
from engine.core.checks import SURVIVAL_CHECK, Check
from engine.core.traits import ACCURACY, DEFENSE, RESISTANCE, SKILLS
from engine.core.words import tidy
from engine.rules.bestowing.ledger import BESTOW
from engine.rules.bestowing.resisted import ResistedGifts
from engine.rules.effects.environment import Weather
from engine.rules.environments.environment import settle_all
from engine.rules.flaws.hurdles import Hurdles, skill_check, ward
from engine.rules.flaws.uses import is_reaction
from engine.rules.modifiers.aiming import LENDING
from engine.rules.modifiers.portions import EVERY_DELIVERY, EVERY_MODE
from engine.rules.reactions.dispelling import workings
from engine.rules.reactions.rolls import trait_check

# What it adds.
MODE: Final = 0
SKILL: Final = 1
TO_HIT: Final = 2
TO_RESIST: Final = 3
PRICES: Final = [-2, -5, -10, -10]
CHECKS: Final = {"accuracy": TO_HIT, "defense": TO_HIT, "resistance": TO_RESIST}
FILLER: Final = ["additional", "check"]
HOSTILE: Final = ("Exert", "Illusion", "Transform")
HELPFUL: Final = ("Aid", "Bestow", "Concealment", "Create", "Defend")
UNDOING: Final = ("Healing", "Nullify")
EXAMPLES: Final = "'Resistible [Physical]', 'Resistible [Stealth]' or 'Resistible [Mental Resistance]'"


@final
class Resistible(Rule):
    """The first on a power does the work of them all."""

    id: ClassVar[str] = "flaw.resistible"
    name: ClassVar[str] = "Resistible"
    summary: ClassVar[str] = (
        "The target gets the better of two modes (2 PP), or you add a skill check (5) or a roll (10)."
    )
    ruling: ClassVar[str] = (
        "In brackets, write a mode or delivery; a skill; or Defense or Resistance, with its own mode if it "
        "differs. An attack's added checks come after it hits, only its first roll can be critical, and "
        "against a minion each repeats the one check. Foes check as an Aid, Concealment or Defend is used, "
        "and those who beat it ignore it in attacks and in looking for you. Those who beat an Environment "
        "are not hindered by it, and those who beat a Create see, shoot and walk through it. Those who beat "
        "a Bestow ignore what it gives, in actions by them or on them. Nullify is resisted by the foe whom "
        "it counters, and Healing by the foe behind the patient's worst condition, if there is one."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Attack (Contact/Physiological; Brutal; Resistible [Physical])",
        "Attack (Brutal; Resistible [Stealth])",
        "Attack (Brutal 2; Resistible [Defense])",
        "Attack (Brutal 2; Resistible [Mental Resistance])",
        "Create (Augmented; Resistible [Mental Resistance])",
        "Nullify (Magic; Resistible [Resistance])",
        "Concealment (Augmented; Resistible [Mental Resistance])",
        "Environment (Basic Impede Movement [Ground], Basic Hamper; Resistible [Mental Resistance])",
    )
    cost: ClassVar[int] = PRICES[MODE]
    takes_details: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        words = re.findall(r"[^\s/]+", tidy(" ".join(self.details)))
        known = ATTACK_MODES + list(DELIVERIES) + SKILLS + list(CHECKS)
        for word in words:
            if word not in known and word not in FILLER:
                raise RuleError(
                    f"'{word}' is not a mode, a delivery, a skill or a check, as in {EXAMPLES}",
                    word,
                    [each.title() for each in known],
                )
        modes = [word for word in words if word in SUBJECTS]
        skills = [word for word in words if word in SKILLS]
        checks = sorted({CHECKS[word] for word in words if word in CHECKS})
        if max(len(modes), len(checks)) > 1 or len(skills) > (0 if modes or checks else 1):
            raise RuleError(f"write Resistible once for each thing that it adds, as in {EXAMPLES}")
        if not (modes or skills or checks):
            raise RuleError(f"say what Resistible adds, as in {EXAMPLES}")
        self.mode = modes[0] if modes else ""
        self.skill = SKILLS.index(skills[0]) if skills else -1
        self.adds = SKILL if skills else checks[0] if checks else MODE
        if self.adds == MODE and len(words) > 1:
            self.adds = TO_HIT if self.mode in DELIVERIES else TO_RESIST
        self.all: list[Resistible] = []  # on its power, if it is the first

    def price(self, bought: list[Rule]) -> int:
        return PRICES[self.adds] * self.ranks

    def objection(self, form: Form) -> str:
        name = form.effect.name
        if isinstance(form, Attack):
            same = self.adds == MODE and form.subjects & SUBJECTS[self.mode] != 0
            return f"it is {self.mode.title()} already" if same else ""
        if isinstance(form, Weather):
            if all(effect.boon for effect in form.chosen):
                return "this Environment hinders nobody, so there is nothing to resist"
        elif name not in HOSTILE + HELPFUL + UNDOING + LENDING:
            return f"there is no way for an opponent to resist {name}"
        if self.adds == MODE:
            return f"only an Attack has a mode to add to. Try 'Resistible [{self.mode.title()} Resistance]'"
        return ""

    def shape(self, form: Form, character: Character) -> None:
        rules = among(form.rules, Resistible)
        self.all = rules if rules[0] is self else []
        form.weight *= 0.55

    def subjects(self, usual: int) -> int:
        if not self.mode:
            return usual
        return usual & ~(EVERY_DELIVERY if self.mode in DELIVERIES else EVERY_MODE) | SUBJECTS[self.mode]

    # On an attack

    def attacking(self, strike: Strike) -> None:
        if not self.all:
            return
        for stat in (DEFENSE, RESISTANCE):
            best = max(
                [0]
                + [
                    ward(strike, stat, each.subjects(strike.subjects))
                    for each in self.all
                    if each.adds == MODE
                ]
            )
            if stat == DEFENSE:
                strike.defense_circumstance += best
            else:
                strike.resistance_circumstance += best
        for each in self.all:
            if each.adds == MODE and each.mode in DELIVERIES:
                _deliver(strike, each.mode)
            if each.mode:
                _bar(strike, each.subjects(strike.subjects), each.adds)
        strike.twist = self._hurdles(strike).signature()

    def _hurdles(self, strike: Strike) -> Hurdles:
        hurdles = Hurdles(strike)
        for each in self.all:
            if each.adds == SKILL:
                hurdles.skills.append(each.skill)
            elif each.adds != MODE:
                stat = DEFENSE if each.adds == TO_HIT else RESISTANCE
                shifts = hurdles.to_hit if each.adds == TO_HIT or strike.on_minion() else hurdles.to_resist
                shifts.append(ward(strike, stat, each.subjects(strike.subjects)))
        return hurdles

    def rolled(self, strike: Strike) -> None:
        if self.all:
            self._hurdles(strike).hit_again()

    def resisted(self, strike: Strike) -> None:
        if self.all:
            self._hurdles(strike).resist_again()

    def reckon(self, strike: Strike, degrees: int, critical: int, odds: Odds) -> Odds:
        if not self.all:
            return odds
        earlier = strike.attack.reckoners[: strike.attack.reckoners.index(self)]
        return self._hurdles(strike).odds(degrees, critical, earlier)

    # On any other power

    def _overcomes(self, fight: Fight, user: Combatant, form: Form, foe: Combatant) -> bool:
        rank = form.rank_of(user)
        if self.adds == SKILL:
            roll = Roll("hurdle", fight, user, skill_check(user, foe, self.skill))
            roll.skill = self.skill
            return roll.make() > 0
        stat = DEFENSE if self.adds == TO_HIT else RESISTANCE
        bonus = foe.kit.ward(stat, self.subjects(form.subjects), foe.rank - rank, form.pierces)
        if bonus == TOTAL_WARD:
            return False
        if self.adds == TO_HIT:
            check = trait_check(user, ACCURACY, form.needs, form, 11 + foe.health.defense + bonus, foe.rank)
            check.best = 1
            return Roll("hurdle", fight, user, check).make() > 0
        dc = 11 + user.health.force - user.health.status.force_penalty + form.force_for(user)
        check = Check(SURVIVAL_CHECK, foe.health.resistance + bonus, dc, foe.rank, rank)
        check.best = 1
        return Roll("withstand", fight, foe, check).make() <= 0

    def _resists(self, deed: Deed, form: Form, foe: Combatant) -> bool:
        if all(each._overcomes(deed.fight, deed.actor, form, foe) for each in self.all):
            return False
        deed.fight.tell("resists power", foe, form.name)
        return True

    def used(self, deed: Deed) -> None:
        form = deed.form
        if form is None or not self.all:
            return
        if form.effect.name == "Healing":
            self._contest_healing(deed, form)
        elif form.effect.name == "Nullify":
            self._contest_dispel(deed, form)
        elif form.effect.name in HOSTILE and deed.on_another():
            self._contest_targets(deed, form)

    def _contest_healing(self, deed: Deed, form: Form) -> None:
        patients = deed.option.affected()
        for patient in patients:
            foe = _harmer(deed.fight, deed.actor, patient)
            if foe is not None and self._resists(deed, form, foe):
                deed.spare(patient)
        if len(deed.spared or []) == len(patients):
            deed.foiled = True

    def _contest_dispel(self, deed: Deed, form: Form) -> None:
        for working in workings(deed.fight, deed.actor.side):
            if deed.option.tag in (working.tag, working.power):
                if self._resists(deed, form, working.source):
                    deed.foiled = True
                return

    def before_roll(self, roll: Roll) -> None:
        form = roll.form
        foe = roll.opponent
        if self.all and is_reaction(roll) and form is not None and form.effect.name == "Nullify":
            if foe is not None and roll.option is not None:
                if self._resists(Deed(roll.fight, roll.roller, roll.option), form, foe):
                    roll.check.doomed = True

    def _contest_targets(self, deed: Deed, form: Form) -> None:
        targets = deed.option.affected()
        for target in targets:
            if target.side == 1 - deed.actor.side and self._resists(deed, form, target):
                deed.spare(target)
        if not any(deed.reaches(target) for target in targets):
            deed.foiled = True

    def lasts(self, deed: Deed, holder: Combatant, mark: Mark) -> None:
        form = deed.form
        fight = deed.fight
        weather = isinstance(form, Weather)
        if form is None or not self.all or not (weather or form.effect.name in HELPFUL):
            return
        if form.effect.name == "Create" and mark not in fight.zones:
            return  # a weapon, whose attacks are resisted one by one
        if weather and mark.numbers is None:
            # One check covers all the effects of one use, whose first zone is marked.
            firsts = [zone for zone in fight.zones if zone.form is form and zone.numbers is not None]
            mark.ignored_by = firsts[-1].ignored_by if firsts else 0
        else:
            for foe in fight.foes(deed.actor):
                if foe.standing() and self._resists(deed, form, foe):
                    mark.ignored_by |= 1 << foe.index
        if mark.rule.key == BESTOW and mark.ignored_by and holder.mark_of(ResistedGifts.id) is None:
            holder.marks.append(Mark(ResistedGifts(), holder.index, SCENE_END))
        for foe in fight.foes(deed.actor) if weather else []:
            if not mark.heeded_by(foe):
                settle_all(fight, foe)


def _harmer(fight: Fight, healer: Combatant, patient: Combatant) -> Combatant | None:
    """Of the foes still standing, the one behind the patient's worst condition."""
    found: Combatant | None = None
    worst = -1
    for held in patient.health.conditions:
        if held.cause.source >= 0 and held.kind.tier > worst:
            foe = fight.combatants[held.cause.source]
            if foe.side == 1 - healer.side and foe.standing():
                found = foe
                worst = held.kind.tier
    return found


def _deliver(strike: Strike, name: str) -> None:
    """The target also has whatever would help it against this delivery."""
    delivery = DELIVERIES[name]
    fight = strike.fight
    target = strike.target
    status = target.health.facing(strike.attacker.index).status
    if status.vulnerability[delivery.to_defend] < strike.vulnerability:
        strike.vulnerability = status.vulnerability[delivery.to_defend]
        strike.exposure = max(step(strike.vulnerability), status.floor)
    if delivery.cover:
        strike.cover = max(
            strike.cover, cover(fight, strike.attacker, strike.attack, strike.origin, target.spot)
        )
    if delivery.concealment:
        strike.concealment = max(
            strike.concealment, concealment(fight, strike.attacker, strike.origin, target, target.spot)
        )


def _bar(strike: Strike, subjects: int, adds: int) -> None:
    """A total immunity to the other mode stops the attack."""
    if adds != TO_RESIST and ward(strike, DEFENSE, subjects) > TOTAL_WARD // 2:
        strike.untouchable = True
    if adds != TO_HIT and ward(strike, RESISTANCE, subjects) > TOTAL_WARD // 2:
        strike.immune = True
