"""An illusion that moves and changes (L2496)."""

from typing import Final, final

from engine.combat.conditions import ROUND
from engine.combat.decisions import FULL_ACTION, PASS, Choice, Option, plain
from engine.combat.deeds import Deed
from engine.combat.forms import Form
from engine.combat.hooks import Rule
from engine.combat.marks import ACTION_NAMES
from engine.combat.modes import NO_NEEDS
from engine.combat.prospect import Prospect
from engine.combat.state import KEPT_UP, Combatant, Fight, Mark
from engine.combat.targeting import can_reach, range_penalty
from engine.combat.turn import Turn
from engine.core.traits import QUICKNESS
from engine.rules.senses.disbelief import BELIEF, belief_in, may_fool
from engine.rules.senses.mirage import MIRAGE, drift_by
from engine.rules.skills.manipulation import (
    HASTE,
    foresee_manipulation,
    manipulate,
    open_to,
    ploy_label,
    ploy_note,
)

FIGURE: Final = "figure"
SLIDE: Final = "slide"
PROGRAM: Final = "program"
ENOUGH: Final = plain(PASS, "Nothing more")


def things_at_once(quickness: int) -> int:
    return 1 << max(0, quickness)


def _made_with(mark: Mark, form: Form) -> bool:
    return mark.form is not None and mark.form.title() == form.title()


@final
class Animation(Rule):
    """Its options have no form, since they keep a power up rather than use it. Their mark is the illusion."""

    def offer_for(self, turn: Turn, form: Form, anchor: Mark | None, options: list[Option]) -> None:
        action = form.upkeep + 1
        instant = f"animate {form.name}"
        if not turn.own or action > FULL_ACTION or instant in turn.actor.used:
            return
        if turn.can(action, NO_NEEDS):
            for option in self._things(turn, form, [anchor, MIRAGE.standing(turn.fight, turn.actor, form)]):
                option.action = action
                option.instant = instant
                options.append(option)

    def _things(self, turn: Turn, form: Form, illusions: list[Mark | None]) -> list[Option]:
        options: list[Option] = []
        for mark in illusions:
            if mark is not None and mark.until == KEPT_UP and _made_with(mark, form):
                found = (
                    self._figures(turn, form, mark) if mark.spot is None else self._slides(turn, form, mark)
                )
                for option in found:
                    option.mark = mark
                    option.tag = option.text = form.title()
                    option.plan = illusions
                options += found
        return options

    def _figures(self, turn: Turn, form: Form, anchor: Mark) -> list[Option]:
        options: list[Option] = []
        for foe in turn.foes():
            if belief_in(foe, anchor) is None and may_fool(turn, form, foe):
                if open_to(turn.fight, turn.actor, foe, anchor.first, anchor.form):
                    options.append(Option(self, FIGURE, foe, anchor.first))
                    options[-1].handicap = HASTE
        return options

    def _slides(self, turn: Turn, form: Form, zone: Mark) -> list[Option]:
        fight = turn.fight
        actor = turn.actor
        assert zone.spot is not None
        options: list[Option] = []
        for who in [actor] + fight.foes(actor):
            if not who.standing() or zone.spot.distance(who.spot) < 1.0:
                continue
            if range_penalty(fight, actor, form, actor.spot, who.spot) == 0:
                if can_reach(fight, actor, form, actor.spot, who.spot):
                    for verb in [SLIDE, PROGRAM] if form.duration > ROUND else [SLIDE]:
                        options.append(Option(self, verb, None, who.index))
                        options[-1].spot = who.spot
                        options[-1].manner = who.name
        return options

    def perform(self, turn: Turn, option: Option) -> None:
        actor = turn.actor
        illusions = option.plan
        assert option.mark is not None and option.mark.form is not None and isinstance(illusions, list)
        form = option.mark.form
        done: list[Combatant | None] = []  # one figure for each foe, and one move for the area
        while option is not ENOUGH:
            self._do(turn.fight, actor, form, option)
            done.append(option.target)
            if len(done) >= things_at_once(actor.health.measure(QUICKNESS)):
                return
            left = [each for each in self._things(turn, form, illusions) if each.target not in done]
            option = Choice("animate", turn.fight, actor, [ENOUGH] + left).ask() if left else ENOUGH

    def _do(self, fight: Fight, actor: Combatant, form: Form, option: Option) -> None:
        mark = option.mark
        assert mark is not None
        if option.target is not None:
            deed = Deed(fight, actor, form.option(form.effect, FIGURE, option.target, option.action))
            if manipulate(deed, mark.first, [option.target], mark, HASTE):
                BELIEF.fool(fight, option.target, mark, mark.first)
        elif mark.spot is not None and option.spot is not None:
            mark.numbers = drift_by(mark.spot, option.spot) if option.verb == PROGRAM else None
            mark.spot = option.spot

    def label(self, option: Option) -> str:
        if option.target is not None:
            return f"Animate {option.text}: have a figure {ploy_label(option)}"
        onwards = ", and as far again each round" if option.verb == PROGRAM else ""
        return f"Animate {option.text}: move the hidden area to {option.manner}{onwards}"

    def note(self, choice: Choice, option: Option) -> str:
        notes = [] if option.target is None else [ploy_note(choice.fight, choice.actor, option)]
        if option.instant:
            things = things_at_once(choice.actor.health.measure(QUICKNESS))
            more = f" for up to {things} things" if things > 1 else ""
            notes.append(f"a {ACTION_NAMES[option.action]} action{more}")
        return "; ".join(notes)

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        mark = option.mark
        assert mark is not None and mark.form is not None
        if option.target is not None:
            foresee_manipulation(
                choice.fight, choice.actor, mark.first, [option.target], HASTE, prospect, 1.0
            )
        elif option.verb == SLIDE:
            moved = mark.form.option(self, SLIDE, None, option.action)
            moved.spot = option.spot
            moved.amount = int(mark.size)
            MIRAGE.promise(choice.fight, choice.actor, moved, prospect)


ANIMATION: Final = Animation()
