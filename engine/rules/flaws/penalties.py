"""Flaws that take ranks off a trait, for one power: Lessened, Fades and Proportional."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.decisions import Choice, Option, Roll
from engine.combat.deeds import Deed
from engine.combat.forms import PERSONAL, Effect, Form, Power
from engine.combat.health import SLACK
from engine.combat.hooks import Rule, RuleError
from engine.combat.marks import end
from engine.combat.state import TURN_END, Combatant, Mark
from engine.combat.strike import Strike
from engine.combat.turn import Turn
from engine.core.measures import FEET
from engine.core.traits import FORCE, MEASURES, RANGE, SKILLS, SPEED, STATS
from engine.core.words import tidy
from engine.rules.actions.defend import UNUSED
from engine.rules.effects.environment import Weather
from engine.rules.flaws.uses import is_reaction
from engine.rules.modifiers.aiming import Handle, chosen
from engine.rules.reactions.rolls import trait_rolled

# By effect, the stats and skills that it uses. The first is the usual one to penalize.
USES: Final = {
    "Aid": ["accuracy", "force"] + SKILLS,
    "Attack": ["force", "accuracy"],
    "Concealment": ["stealth"],
    "Create": ["force"],
    "Defend": ["defense", "resistance"],
    "Environment": ["force"],
    "Exert": ["prowess"],
    "Healing": ["treatment"],
    "Illusion": ["deception", "force"],
    "Nullify": ["force", "accuracy", "defense"],
    "Transform": ["force"],
}
# The measures besides Range that bear on an effect, and the skills of those that only lend extras.
ALSO_USES: Final = {
    "Attack": ["scope", "strength"],
    "Commune": ["quickness", "deception", "intimidation", "persuasion"],
    "Discern": ["quickness", "expertise", "investigation"],
    "Exert": ["scope", "speed", "strength"],
    "Healing": ["quickness"],
    "Perceive": ["quickness", "scope", "insight", "investigation", "perception"],
    "Transform": ["quickness"],
}
TRAITS: Final = STATS + SKILLS
REACH: Final = MEASURES[RANGE]
PACE: Final = MEASURES[SPEED]
DEAR_RANKS: Final = 5
DEAR: Final = -5
QUARTERS: Final = 4
SIZE: Final = "size"


def _shortened(ranks: int, ranged: bool, lost: int) -> float:
    """How many times as far away a target seems, with so many ranks of Range lost."""
    rank = ranks if ranged else ranks - 2
    return FEET.at(rank) / FEET.at(rank - max(0, min(ranks, lost)))


class Penalty(Rule):
    """Takes `points` off one trait, wherever its power uses that."""

    takes_details: ClassVar[bool] = True
    max_ranks: ClassVar[int] = 0

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.trait = chosen(self, TRAITS + MEASURES) if self.details else ""
        self.title = ""
        self.ranged = False
        self.had = 0  # its owner's ranks of the trait

    def points(self, owner: Combatant) -> int:
        raise NotImplementedError

    def choices_for(self, form: Form) -> list[str]:
        name = form.effect.name
        reach = [] if form.effect.reach == PERSONAL else [REACH]
        return USES.get(name, []) + reach + ALSO_USES.get(name, [])

    def objection(self, form: Form) -> str:
        known = self.choices_for(form)
        if not known:
            return f"{form.effect.name} uses no trait for {self.name} to penalize"
        if self.trait not in known:
            names = ", ".join([each.title() for each in known])
            return f"{self.name} can penalize these for {form.effect.name}: {names}"
        return ""

    def shape(self, form: Form, character: Character) -> None:
        self.title = form.name
        self.ranged = form.ranged
        self.trait = self.trait or (self.choices_for(form) + ["force"])[0]
        self.had = (character.stats + character.skills + character.measures)[
            (TRAITS + MEASURES).index(self.trait)
        ]

    def attach(self, power: Power, character: Character) -> None:
        if self.trait == PACE:
            Lagging().give(power, character)

    def lost(self, owner: Combatant) -> int:
        """The ranks off its measure, which goes no lower than 0."""
        return max(0, min(self.points(owner), owner.character.measures[MEASURES.index(self.trait)]))

    def used(self, deed: Deed) -> None:
        """A measure is lower for just as long as the power takes to use."""
        if self.trait in MEASURES and self.trait != REACH and self.lost(deed.actor):
            mark = Mark(self, deed.actor.index, TURN_END)
            mark.traits = [f"{self.trait.title()} -{self.lost(deed.actor)}"]
            deed.actor.marks.append(mark)
            deed.actor.refit()

    def finished(self, deed: Deed) -> None:
        for mark in deed.actor.marks.copy():
            if mark.rule is self:
                end(deed.fight, deed.actor, mark)

    def attacking(self, strike: Strike) -> None:
        if self.trait == "accuracy":
            strike.accuracy -= self.points(strike.attacker)
        elif self.trait == "force":
            strike.force -= self.points(strike.attacker)

    def before_roll(self, roll: Roll) -> None:
        trait = trait_rolled(roll)
        if roll.strike is None and trait >= 0 and TRAITS[trait] == self.trait:
            roll.check.modifier -= self.points(roll.roller)

    def shortfall(self, owner: Combatant, benefit: str) -> int:
        # Exert sets its DC by Prowess.
        return self.points(owner) if self.trait in ("force", "prowess") else 0

    def lasts(self, deed: Deed, holder: Combatant, mark: Mark) -> None:
        """A guard's least Resistance result goes by Resistance, though the check was made with Defense."""
        if mark.rule.key == "effect.defend" and mark.second > UNUSED and self.trait != REACH:
            mark.second += self.points(deed.actor) * (1 if self.trait == "defense" else -1)


@final
class Lagging(Handle):
    """Rules out the moves that a power's lower Speed would not cover."""

    def describe(self) -> str:
        return ""

    def forbids(self, turn: Turn, option: Option) -> bool:
        form = option.form
        actor = turn.actor
        if form is None or not self.runs(form) or option.spot is None:
            return False
        lost = 0
        for rule in form.rules:
            if isinstance(rule, Penalty) and rule.trait == PACE:
                lost += rule.lost(actor)
        return lost > 0 and actor.spot.distance(option.spot) > FEET.at(actor.health.pace() - lost) + SLACK


@final
class Lessened(Penalty):
    id: ClassVar[str] = "flaw.lessened"
    name: ClassVar[str] = "Lessened"
    summary: ClassVar[str] = "One trait is 1 lower per rank when used for this power, but never below 0."
    ruling: ClassVar[str] = (
        "Name a stat, skill or measure that the power uses. With none named it is Force, or else the trait "
        "that the power rolls. For Concealment it is Stealth, in the Stealth actions that you take under it."
        " The first five ranks give 5 PP each on the stats of an Attack or a Defend."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Attack (Brutal; Lessened [Accuracy])",
        "Create (Ranged; Lessened [Force])",
    )
    cost: ClassVar[int] = -1

    def price(self, bought: list[Rule]) -> int:
        fights = any(isinstance(rule, Effect) and rule.name in ("Attack", "Defend") for rule in bought)
        dear = min(self.ranks, DEAR_RANKS) if fights and self.trait not in MEASURES else 0
        return DEAR * dear + self.cost * (self.ranks - dear)

    def objection(self, form: Form) -> str:
        below = f"Lessened {self.ranks} would take {self.trait.title()} {self.had} below 0"
        return super().objection(form) or (below if self.ranks > self.had else "")

    def shape(self, form: Form, character: Character) -> None:
        super().shape(form, character)
        if self.trait not in MEASURES:
            form.weight *= max(0.1, 1.0 - 0.08 * self.ranks)
        elif self.trait == REACH:
            form.stretch *= _shortened(self.had, form.ranged, self._taken())

    def _taken(self) -> int:
        return min(self.ranks, max(0, self.had))

    def points(self, owner: Combatant) -> int:
        return self._taken()


@final
class Fades(Penalty):
    id: ClassVar[str] = "flaw.fades"
    name: ClassVar[str] = "Fades"
    summary: ClassVar[str] = (
        "Every use leaves one trait 1 lower per rank for this power, until the scene ends."
    )
    ruling: ClassVar[str] = (
        "Name a stat, skill or measure that the power uses; a measure fades no lower than 0. With none named"
        " it is Force, or else the trait that the power rolls. A use that is countered still counts, and a "
        "repetition does not. Concealment fades Stealth, each time that it is raised and with each Stealth "
        "action under it."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Attack (Brutal 2; Fades [Force])",
        "Healing (Simple 2 [Tools], Ranged; Fades)",
        "Attack (Ranged, Brutal; Fades [Range])",
    )
    cost: ClassVar[int] = -10

    def objection(self, form: Form) -> str:
        if self.trait in MEASURES and self.had <= 0 and self.trait in self.choices_for(form):
            return f"{self.trait.title()} {self.had} has no ranks to fade"
        return super().objection(form)

    def stretch(self, owner: Combatant) -> float:
        return _shortened(owner.health.range, self.ranged, self.points(owner)) if self.trait == REACH else 1.0

    def _note(self) -> str:
        return f"{self.key} {self.title} {self.trait}"

    def points(self, owner: Combatant) -> int:
        return owner.notes.get(self._note(), 0)

    def _fade(self, deed: Deed) -> None:
        lost = deed.actor.notes[self._note()] = self.points(deed.actor) + self.ranks
        deed.fight.tell("fades", deed.actor, f"{self.title} is now at -{lost} {self.trait.title()}")

    def finished(self, deed: Deed) -> None:
        super().finished(deed)
        self._fade(deed)

    def after_roll(self, roll: Roll) -> None:
        sneaking = roll.form is not None and roll.form.effect.name == "Concealment"
        if roll.option is not None and (sneaking or is_reaction(roll)):
            self._fade(Deed(roll.fight, roll.roller, roll.option))


@final
class Dividing(Handle):
    """Lets the owner of a Proportional Create choose how its Force is divided."""

    def describe(self) -> str:
        return ""

    def offer(self, turn: Turn, options: list[Option]) -> None:
        if turn.own and turn.standards > 0 and self.power is not None and self.power.whole.ready(turn.actor):
            for quarters in range(QUARTERS + 1):
                if quarters != _quarters(turn.actor, self.title):
                    options.append(Option(self, "divide", None, quarters))
                    options[-1].tag = f"{self.title} {quarters}"

    def perform(self, turn: Turn, option: Option) -> None:
        turn.actor.notes[f"{SIZE} {self.title}"] = option.amount

    def label(self, option: Option) -> str:
        share = 100 * option.amount // QUARTERS
        return f"{self.title}: put {share}% of your Force into size, and {100 - share}% into Resistance"

    def note(self, choice: Choice, option: Option) -> str:
        return "for whatever you create from now on"


def _quarters(owner: Combatant, title: str) -> int:
    return owner.notes.get(f"{SIZE} {title}", QUARTERS // 2)


@final
class Proportional(Rule):
    id: ClassVar[str] = "flaw.proportional"
    name: ClassVar[str] = "Proportional"
    summary: ClassVar[str] = (
        "Your Force is divided among the things that the power gets from it, one per rank."
    )
    ruling: ClassVar[str] = (
        "Create divides it between size and Resistance: evenly, until a free action sets another split. An "
        "Environment divides it evenly among all its effects, and needs a rank for each. Transform divides "
        "it evenly between the DC to resist and the Mass that it can change."
    )
    examples: ClassVar[tuple[str, ...]] = ("Create (Augmented; Proportional 2 [Size, Resistance])",)
    cost: ClassVar[int] = -5
    max_ranks: ClassVar[int] = 0
    takes_details: ClassVar[bool] = True
    rank_per_detail: ClassVar[bool] = True
    effects: ClassVar[tuple[str, ...]] = ("Create", "Environment", "Transform")
    goes_on: ClassVar[str] = "a power that gets several things from one stat"

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.title = ""
        for detail in self.details:
            if tidy(detail) not in (SIZE, "resistance"):
                raise RuleError(
                    f"'{detail}' is not a benefit of Force, as in 'Proportional 2 [Size, Resistance]'",
                    detail,
                    ["Size", "Resistance"],
                )

    def objection(self, form: Form) -> str:
        name = form.effect.name
        if not isinstance(form, Weather):
            fits = self.ranks == 2 and (name == "Create" or not self.details)
            return super().objection(form) or ("" if fits else f"{name} takes 'Proportional 2'")
        if len(form.chosen) < 2:
            return "an Environment with one effect has nothing to divide"
        if self.details or self.ranks != len(form.chosen):
            return f"this Environment takes 'Proportional {len(form.chosen)}', a rank for each effect"
        return ""

    def shape(self, form: Form, character: Character) -> None:
        self.title = form.name

    def attach(self, power: Power, character: Character) -> None:
        if power.whole.effect.name == "Create":
            Dividing().give(power, character)

    def shortfall(self, owner: Combatant, benefit: str) -> int:
        force = max(0, owner.health.status.stats[FORCE])
        if not benefit:
            return force - force // self.ranks
        size = force * _quarters(owner, self.title) // QUARTERS
        return force - size if benefit == SIZE else size
