"""The advantages and immunities that bear on interaction skills."""

from typing import ClassVar, final

from engine.combat.attack import resolve
from engine.combat.decisions import FREE, Choice, Option
from engine.combat.deeds import NO_REACTION, Deed, ask_to_react, may_react
from engine.combat.hooks import Rule, RuleError
from engine.combat.marks import end
from engine.combat.modes import NO_NEEDS, SUBJECTS
from engine.combat.prospect import Prospect
from engine.combat.state import Combatant, Mark
from engine.combat.strike import Strike
from engine.combat.targeting import can_target
from engine.core.words import tidy
from engine.rules.skills.interaction import SPEECH, can_interact, includes, rank_gap
from engine.rules.skills.manipulation import (
    foresee_manipulation,
    in_view,
    manipulate,
    open_to,
    ploy_label,
    ploy_note,
)
from engine.rules.skills.ploys import WATCHING, WAYS, Ploy, missed
from engine.rules.traits.advantages import Advantage


@final
class Daze(Advantage):
    id: ClassVar[str] = "advantage.daze"
    name: ClassVar[str] = "Daze"
    summary: ClassVar[str] = "Those whom you Manipulate are Dazed for as long as it lasts."


@final
class GroupManipulation(Advantage):
    id: ClassVar[str] = "advantage.group-manipulation"
    name: ClassVar[str] = "Group Manipulation"
    summary: ClassVar[str] = (
        "Per rank, a group that you Manipulate counts as one rank lower, or one equal fewer."
    )
    max_ranks: ClassVar[int] = 2


@final
class ImprovedManipulation(Advantage):
    id: ClassVar[str] = "advantage.improved-manipulation"
    name: ClassVar[str] = "Improved Manipulation"
    summary: ClassVar[str] = "Your Manipulates last a round longer."


@final
class SetUp(Advantage):
    id: ClassVar[str] = "advantage.set-up"
    name: ClassVar[str] = "Set-up"
    summary: ClassVar[str] = "Hand the benefit of a Manipulate to one ally per rank."
    max_ranks: ClassVar[int] = 0


@final
class DefensiveManipulation(Advantage):
    id: ClassVar[str] = "advantage.defensive-manipulation"
    name: ClassVar[str] = "Defensive Manipulation"
    summary: ClassVar[str] = "While you Defend yourself, Manipulate a foe who misses you, as a reaction."

    def weathered(self, strike: Strike) -> None:
        owner = strike.target
        foe = strike.attacker
        fight = strike.fight
        deed = strike.deed
        if deed is None or not missed(strike) or owner.mark_of("action.defend", owner.index) is None:
            return
        instant = "" if rank_gap(owner, foe) >= 2 else self.name
        if instant in owner.used or foe.side != 1 - owner.side or not fight.plays("action.manipulate"):
            return
        if not may_react(owner, FREE, SPEECH, foe, deed) or not can_interact(fight, owner, foe):
            return
        if not in_view(fight, owner, foe):
            return
        options = [Option(self, "manipulate", foe, way) for way in WAYS if open_to(fight, owner, foe, way)]
        for each in options:
            each.instant = instant
        option = ask_to_react("retort", owner, deed, options)
        if option is not None:
            fight.reacting += 1
            manipulate(Deed(fight, owner, option), option.amount, [foe])
            fight.reacting -= 1

    def label(self, option: Option) -> str:
        return ploy_label(option)

    def note(self, choice: Choice, option: Option) -> str:
        return ploy_note(choice.fight, choice.actor, option)

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        foresee_manipulation(choice.fight, choice.actor, option.amount, option.affected(), 0, prospect, 0.0)


@final
class Redirect(Advantage):
    """Its marks are on those whom its owner's Manipulates benefit."""

    id: ClassVar[str] = "advantage.redirect"
    name: ClassVar[str] = "Redirect"
    summary: ClassVar[str] = (
        "When a foe whom you have Manipulated misses you, end that to turn its attack on another."
    )

    def mark_weathered(self, mark: Mark, strike: Strike) -> None:
        fight = strike.fight
        owner = fight.combatants[mark.source]
        foe = strike.attacker
        deed = strike.deed
        ploys = [
            held
            for held in foe.marks
            if isinstance(held.rule, Ploy) and held.source == owner.index and held.first != WATCHING
            if includes(held.second, strike.target)
        ]
        if deed is None or not ploys or not missed(strike) or self.key not in owner.kit.ranks:
            return
        others = [
            who
            for who in fight.foes(owner)
            if who is not foe and who.standing() and can_target(fight, foe, strike.attack, foe.spot, who)
        ]
        if not others or not may_react(owner, FREE, NO_NEEDS, foe, deed):
            return
        choice = Choice(
            "redirect", fight, owner, [NO_REACTION] + [Option(self, "redirect", who) for who in others]
        )
        choice.deed = deed
        choice.strike = strike
        victim = choice.ask().target
        if victim is not None:
            deed.reactors = (deed.reactors or []) + [owner]
            turned = _turned(strike, victim)
            end(fight, foe, ploys[0])
            fight.reacting += 1
            resolve(turned)
            fight.reacting -= 1

    def label(self, option: Option) -> str:
        return f"Redirect it at {option.affected()[0].name}"

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        if choice.strike is not None:
            prospect.strikes(_turned(choice.strike, option.affected()[0]), 1.0)


def _turned(strike: Strike, victim: Combatant) -> Strike:
    """The same modifiers, for a new roll."""
    other = strike.redirected(victim)
    other.roll = None
    other.critical = 0
    return other


@final
class Fearless(Advantage):
    id: ClassVar[str] = "advantage.fearless"
    name: ClassVar[str] = "Fearless"
    summary: ClassVar[str] = (
        "Ordinary fear cannot touch you, nor a lesser foe's; +2 Resistance against the rest."
    )
    ruling: ClassVar[str] = (
        "Cowing, Disturb and Terrorize work by fear. A challenge and an Intimidation edge work by other "
        "feelings."
    )

    def defending(self, strike: Strike) -> None:
        if strike.attack.subjects & SUBJECTS["fear"]:
            strike.resistance += 2
            if strike.attacker_rank < strike.target_rank or strike.attack.ranks("flaw.mundane"):
                strike.immune = True


@final
class ManipulateImmunity(Rule):
    id: ClassVar[str] = "immunity.manipulate-immunity"
    name: ClassVar[str] = "Manipulate Immunity"
    summary: ClassVar[str] = "Nobody can Manipulate you."
    cost: ClassVar[int] = 15


@final
class InteractionImmunity(Rule):
    id: ClassVar[str] = "immunity.interaction-immunity"
    name: ClassVar[str] = "Interaction Immunity"
    summary: ClassVar[str] = "Deception, Intimidation and Persuasion work neither on you nor for you."
    ruling: ClassVar[str] = "It costs 10 VP, or 1 VP for one that is Computerized, and so open to hacking."
    examples: ClassVar[tuple[str, ...]] = ("Interaction Immunity", "Interaction Immunity (Computerized)")
    cost: ClassVar[int] = 10
    takes_details: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        for detail in self.details:
            if tidy(detail) not in ("computerized", "computerised"):
                raise RuleError(
                    f"'{detail}' is not a kind of Interaction Immunity. Write it bare, or as "
                    "'Interaction Immunity (Computerized)'",
                    detail,
                    ["Computerized"],
                )

    def price(self, bought: list[Rule]) -> int:
        return 1 if self.details else self.cost
