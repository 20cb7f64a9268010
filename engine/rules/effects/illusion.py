"""The Illusion effect (L2490-2514)."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.conditions import ROUND
from engine.combat.decisions import FREE, MOVE, PASS, STANDARD, Choice, Option, plain
from engine.combat.deeds import Deed, follow
from engine.combat.forms import RANGED, Effect, Form
from engine.combat.hooks import RuleError
from engine.combat.marks import end, last
from engine.combat.prospect import Prospect
from engine.combat.state import KEPT_UP, Combatant, Fight, Mark
from engine.combat.turn import Turn
from engine.rules.modifiers.aiming import serves
from engine.rules.senses.animation import ANIMATION
from engine.rules.senses.disbelief import BELIEF, may_fool, taken_in
from engine.rules.senses.mirage import MIRAGE
from engine.rules.senses.seeking import FULL_FOCUS
from engine.rules.skills.interaction import MORE, unfold
from engine.rules.skills.manipulation import (
    HASTE,
    foresee_manipulation,
    manipulate,
    open_to,
    ploy_label,
    ploy_note,
)
from engine.rules.skills.ploys import BEGUILE, FEINT, WAY_SKILLS, WAYS

NO_MORE: Final = plain(PASS, "Nothing")
OUTLASTS: Final = 1.0  # rounds that it is good for, beyond those of a plain Manipulate


@final
class Illusion(Effect):
    """Its mark is on its user, while an illusion that Manipulates is in place, and holds the way."""

    id: ClassVar[str] = "effect.illusion"
    name: ClassVar[str] = "Illusion"
    summary: ClassVar[str] = "False sights, which Manipulate all the foes who see them, or hide an area."
    ruling: ClassVar[str] = (
        "A power keeps up one illusion of each of those kinds. With Additional, one that Manipulates may "
        "also hide an area, in the same action. Animating one does one thing, and twice as many for each "
        "rank of Quickness: move the hidden area, or turn a figure on a foe who does not believe it, at -5 "
        "as for any Manipulate in haste. With a longer duration, a moved area can go on moving by itself."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Illusion",
        "Illusion (Selective; Additional Sense [Hearing])",
        "Illusion (Additional)",
    )
    cost: ClassVar[int] = 10
    action: ClassVar[int] = MOVE
    reach: ClassVar[int] = RANGED
    needs: ClassVar[int] = FULL_FOCUS
    duration: ClassVar[int] = ROUND
    upkeep: ClassVar[int] = FREE
    basic: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        if self.details:
            word = self.details[0].partition(" [")[0]
            raise RuleError(f"'{word}' is not an extra, a flaw or a limit, as in '{self.examples[1]}'", word)

    def faults(self, character: Character) -> list[str]:
        if self.power is not None and self.power.whole.aims:
            return ["An Illusion already reaches all who perceive it, so it takes no area and no splitting."]
        return []

    def offer(self, turn: Turn, options: list[Option]) -> None:
        actor = turn.actor
        for form in self.forms(actor.health.status) if turn.chooser is actor else []:
            if actor.maintaining and form.active(actor):
                ANIMATION.offer_for(turn, form, self._anchor(actor, form), options)
            if form.ready(actor) and turn.can(form.action, form.needs):
                if turn.fight.plays(MIRAGE.key):
                    options += MIRAGE.places(self, turn.fight, actor, form)
                ways = _favoured(actor)
                if self._ploys(turn, form, ways, options) and actor.attentive and len(ways) <= len(WAYS):
                    options.append(Option(self, MORE))
                    options[-1].tag = options[-1].text = form.title()

    def _ploys(self, turn: Turn, form: Form, ways: list[int], options: list[Option]) -> bool:
        """Returns whether anyone would believe it."""
        fight = turn.fight
        actor = turn.actor
        if not serves(form, actor, actor):
            return False  # a Manipulate helps only its user
        viewers = [foe for foe in turn.foes() if fight.plays(BELIEF.key) and may_fool(turn, form, foe)]
        for way in ways:
            group = [foe for foe in viewers if open_to(fight, actor, foe, way, form)]
            for action in [STANDARD, MOVE] if group else []:
                if turn.affords(form.action_for(action)) and (action == STANDARD or turn.moves > 0):
                    option = form.option(self, f"ploy {action}", group[0], form.action_for(action))
                    option.amount = way
                    option.targets = group
                    option.handicap = HASTE if action == MOVE else 0
                    options.append(option)
        return len(viewers) > 0

    def perform(self, turn: Turn, option: Option) -> None:
        deed = turn.under_way()
        if option.verb == "veil":
            MIRAGE.raise_up(deed, option)
        elif option.verb == MORE:
            options: list[Option] = []
            others = [way for way in WAYS if way not in _favoured(turn.actor)]
            self._ploys(turn, turn.actor.character.forms[option.text], others, options)
            unfold(turn, option, options)
        else:
            self._fool(deed, option)

    def _fool(self, deed: Deed, option: Option) -> None:
        fight = deed.fight
        actor = deed.actor
        form = option.form
        assert form is not None
        earlier = self._anchor(actor, form)
        if earlier is not None:
            end(fight, actor, earlier)
        anchor = Mark(self, actor.index, KEPT_UP, option.amount)
        last(deed, actor, anchor)
        taken = manipulate(deed, option.amount, option.affected(), anchor, option.handicap)
        for who in option.affected():
            if who in taken:
                BELIEF.fool(fight, who, anchor, option.amount)
            follow(deed, who, who in taken)
        if form.ranks("extra.additional") > 0 and fight.plays(MIRAGE.key):
            places = MIRAGE.places(self, fight, actor, form)
            for place in places:
                place.action = FREE
            chosen = Choice("illusion", fight, actor, [NO_MORE] + places).ask()
            if chosen is not NO_MORE:
                MIRAGE.raise_up(deed, chosen)

    def _anchor(self, user: Combatant, form: Form) -> Mark | None:
        for mark in user.marks:
            if mark.rule.key == self.key and mark.form is not None and mark.form.name == form.name:
                return mark
        return None

    def affect(self, deed: Deed, target: Combatant) -> bool:
        """The illusion that is in place works on someone again, or on someone new."""
        form = deed.form
        assert form is not None
        anchor = self._anchor(deed.actor, form)
        if (
            anchor is None
            or target.side == deed.actor.side
            or not taken_in(deed.fight, target, deed.actor, form)
        ):
            return False
        if not manipulate(deed, anchor.first, [target], anchor):
            return False
        BELIEF.fool(deed.fight, target, anchor, anchor.first)
        return True

    def mark_ends(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        BELIEF.dispel(fight, mark)

    def mark_label(self, mark: Mark, source: str) -> str:
        return "keeping up an illusion"

    def label(self, option: Option) -> str:
        if option.form is None:
            return f"{option.text}: Manipulate in some other way"
        if option.verb == "veil":
            return f"{option.form.title()}: hide everything within {option.amount} ft of {option.text}"
        return f"{option.form.title()}: {ploy_label(option)}{', in haste' if option.handicap else ''}"

    def note(self, choice: Choice, option: Option) -> str:
        if option.form is None:
            return ""
        if option.verb == "veil":
            return (
                "up to Full Concealment, from foes"
                if option.form.spares_allies
                else "from friend and foe alike"
            )
        return ploy_note(choice.fight, choice.actor, option)

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        fight = choice.fight
        actor = choice.actor
        if option.verb == "veil":
            MIRAGE.promise(fight, actor, option, prospect)
        elif option.form is not None:
            # A new illusion would undo the one that somebody still believes.
            if not any(foe.standing() and foe.mark_of(BELIEF.key, actor.index) for foe in fight.foes(actor)):
                targets = option.affected()
                foresee_manipulation(
                    fight, actor, option.amount, targets, option.handicap, prospect, OUTLASTS, option.form
                )


def _favoured(who: Combatant) -> list[int]:
    """The ways of Manipulating that are listed without being asked for."""
    return [BEGUILE] + [way for way in WAYS if way == FEINT or who.character.skills[WAY_SKILLS[way]] >= 5]
