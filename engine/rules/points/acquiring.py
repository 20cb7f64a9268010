"""What the surges that add traits share: the menu, the price, and how agents weigh them."""

from typing import Final, final

from engine.combat.character import stance_bit
from engine.combat.decisions import Choice, Option
from engine.combat.health import Health
from engine.combat.hooks import Rule, RuleError
from engine.combat.prospect import FOR_THE_SCENE, Prospect
from engine.combat.state import Combatant, Fight, Mark
from engine.combat.turn import Turn
from engine.rules.effects.healing import Healing
from engine.rules.points.designs import Design, Typing, grants_on
from engine.rules.points.purse import Errand

BROWSE: Final = "browse"


def design_of(option: Option) -> Design:
    design = option.plan
    assert isinstance(design, Design)
    return design


@final
class Gaining(Rule):
    """Foresees for the surges here, which would be weighed by everyone if they did it themselves."""

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        who = choice.actor
        gained = who.base.blueprint.variant(who.slots, grants_on(who) + design_of(option).traits)
        prospect.becomes(who, gained, FOR_THE_SCENE, 1.0)
        if isinstance(choice, Turn) and choice.standards > 0 and design_of(option).heals:
            character, health, kit = who.character, who.health, who.kit
            who.character = gained
            who.health = Health(gained, health.conditions)
            who.kit = who.kit_with(stance_bit(who.stance) | who.more_stances)
            if not kit.find(Healing):
                _foresee_healing(choice, prospect)
            who.character, who.health, who.kit = character, health, kit


def _foresee_healing(turn: Turn, prospect: Prospect) -> None:
    """Of the worst hurt friend in reach, in place of this turn's attack."""
    who = turn.actor
    cures: list[Option] = []
    for rule in who.kit.find(Healing):
        rule.offer(turn, cures)
    best: Option | None = None
    worst = 0
    for cure in cures:
        patient = cure.target
        if patient is not None and patient.side == who.side and patient.health.worst_tier > worst:
            best, worst = cure, patient.health.worst_tier
    if best is not None and best.rule is not None:
        best.rule.foresee(turn, best, prospect)
        prospect.hinders(who, 1.0)


GAINING: Final = Gaining()


class Acquiring(Errand):
    def design(self, fight: Fight, who: Combatant, text: str) -> Design:
        raise NotImplementedError

    def gain(self, fight: Fight, who: Combatant, option: Option) -> None:
        raise NotImplementedError

    def option(self, design: Design) -> Option:
        option = Option(self, self.name.lower())
        option.tag = design.text
        option.plan = design
        option.seer = GAINING
        option.active = True
        return option

    def legal(self, fight: Fight, who: Combatant, texts: list[str]) -> list[Option]:
        """Those that it has not yet bought, and that would give it something."""
        bought = [mark.text for mark in who.marks if mark.rule.key == self.key]
        options: list[Option] = []
        for text in texts:
            try:
                design = self.design(fight, who, text)
            except RuleError:
                continue
            if design.title not in bought:
                bought.append(design.title)
                options.append(self.option(design))
        return options

    def stock(self, fight: Fight, who: Combatant, texts: list[str], options: list[Option]) -> None:
        for option in self.legal(fight, who, texts):
            self.sell(fight, who, option, design_of(option).price, options)

    def offer_browsing(self, turn: Turn, least: int, options: list[Option]) -> None:
        option = Option(self, BROWSE)
        option.tag = self.key
        option.active = True
        affordable: list[Option] = []
        self.sell(turn.fight, turn.actor, option, least, affordable)
        if affordable:
            option.price = 0
            option.effort = False
            options.append(option)

    def catalogue(self, fight: Fight, who: Combatant) -> "Catalogue":
        raise NotImplementedError

    def perform(self, turn: Turn, option: Option) -> None:
        if option.verb == BROWSE:
            # Only looking, so it can be done again.
            turn.taken = [each for each in turn.taken or [] if each != option.identity()]
            option = self.catalogue(turn.fight, turn.actor).ask()
        if option.rule is not None and self.pay(turn.fight, turn.actor, option):
            self.gain(turn.fight, turn.actor, option)

    def mark_for(self, who: Combatant, design: Design, until: int) -> Mark:
        mark = Mark(self, who.index, until)
        mark.text = design.title
        mark.traits = design.traits
        return mark

    def label(self, option: Option) -> str:
        if option.verb == BROWSE:
            return f"{self.name}: choose one, or write your own"
        return f"{self.name}: {design_of(option).title}"

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"{self.name}: {mark.text}"


@final
class Catalogue(Typing):
    """With an `allowance`, the answer is free and may be worth that much."""

    def __init__(self, kind: str, fight: Fight, actor: Combatant, surge: Acquiring, first: Option) -> None:
        super().__init__(kind, fight, actor, [first])
        self.surge = surge
        self.allowance = 0
        self.attacks_only = False

    def _admit(self, option: Option, options: list[Option]) -> str:
        """Adds the option, or says why not."""
        design = design_of(option)
        if self.attacks_only and not design.attacks:
            return "a critical hit's Stunt must be a new attack, as in 'Snare: Attack (Restraining Tree)'"
        if self.allowance:
            if design.price > self.allowance:
                return f"that is worth {design.price} points, and {self.allowance} are free"
            options.append(option)
            return ""
        before = len(options)
        self.surge.sell(self.fight, self.actor, option, design.price, options)
        if len(options) > before:
            return ""
        if option.price == 0:
            return "you cannot take another active surge this round"
        return f"that costs {option.price} points, which is more than you have"

    def fill(self, texts: list[str]) -> None:
        for option in self.surge.legal(self.fight, self.actor, texts):
            self._admit(option, self.options())

    def option_for(self, words: str) -> Option:
        option = self.surge.option(self.surge.design(self.fight, self.actor, words))
        refusal = self._admit(option, [])
        if refusal:
            raise RuleError(refusal)
        return option
