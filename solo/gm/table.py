"""The GM's table. Every choice and die is recorded, so that the GM can go back to any of the latest."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from engine.combat.decisions import PASS, Choice, Option, Roll
from engine.combat.ending import winner
from engine.combat.rounds import next_round
from engine.combat.state import UNDECIDED, Combatant, Event
from engine.combat.strike import Strike
from engine.combat.turn import MORE_MANEUVERS, OWN_TURN, Turn
from engine.rules.points.fiat import FIAT_TURN
from solo.explaining import Why
from solo.gm.chances import REACTIONS, Chance, chances_in, is_pressing
from solo.gm.edits import Control, Edit, Request
from solo.gm.plans import Intent, Plan
from solo.gm.records import read_action, read_edit
from solo.gm.scene import CLOSING, GO_ON, OPENING, Refused, Scene
from solo.gm.standing import is_won, stand_in
from solo.table import DIE, Answer, Diverged, GameTable, Pause

# Questions, besides a kind of choice or a die.
EDIT = "edit"
PLAN = "plan"
REACT = "react"
FIAT_ON = " fiat"  # after the question of the die that a spare Fiat belongs to
BY_HAND = "by hand"  # in place of a plan
WAIVED = 1  # the face for a roll that nobody makes


class GMTable(GameTable):
    scene: Scene

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.spare: list[Answer] = []  # what followed the point that the GM has gone back to
        self.awaited = ""
        self.begin([], [])

    def begin(self, answers: list[Answer], log: list[Event]) -> None:
        super().begin(answers, log)
        self.chances: list[Chance] = []  # since the GM last answered
        self.pressing: Strike | None = None  # the attack that one of them is worth stopping for
        self.waiting: list[Edit] = []
        self.plans: dict[Turn, list[Intent]] = {}
        self.promised: dict[int, list[Intent]] = {}  # for the rest of a squad
        self.in_hand: dict[Combatant, Turn] = {}  # NPCs that the GM plays for one turn
        self.dice_owed: Counter[Combatant] = Counter()  # typed along with the action under way
        self.waived = False  # its roll for more maneuvers was not made

    def choose(self, request: Choice) -> Option:
        if request.kind != "wear" and request.strike is not self.pressing:
            self._stop_for_reactions()
        option = None
        while option is None:  # an edit may change who is asked, and what
            option = self._decide(request)
        return option

    def roll(self, request: Roll) -> int:
        self.withheld = face = self.streams["dice"].roll(20)
        if request.strike is not self.pressing or not self._is_typed(request):
            self._stop_for_reactions()
        self.pressing = None
        other = request.strike.target if request.strike else request.opponent
        question = f"{DIE} {request.purpose} {request.roller.index} {-1 if other is None else other.index}"
        answer = None
        while answer is None:
            answer = self._hear(question, request, lambda: self._throw(question, request, face))
        self.dice_owed[request.roller] -= 1
        self.waived = "waived" in answer.note
        request.check.modifier += answer.note.get("extra", 0)
        answer.note.update(_facts(request, int(answer.value)))
        return int(answer.value)

    def settle(self) -> None:
        """The step is over."""
        self._stop_for_reactions()
        self._catch_up(None)
        self.spare = [answer for answer in self.spare if answer.question == EDIT]

    def _decide(self, choice: Choice) -> Option | None:
        if choice.kind in (OPENING, CLOSING):
            reopened = choice.kind == CLOSING and choice.fight.winner == UNDECIDED
            return GO_ON if reopened or self._hear(choice.kind, choice) else None
        if isinstance(choice, Turn):
            self.dice_owed.clear()
            if _between_actions(choice):
                self._catch_up(choice)
            if not choice.actor.present():
                return choice.stop()
        return self._by_hand(choice) if self._is_in_hand(choice) else self._by_ai(choice)

    # The record

    def _hear(
        self, question: str, request: Choice | Roll, stand_in: Callable[[], Answer | None] | None = None
    ) -> Answer | None:
        """The next answer or, if the GM made an edit instead, None."""
        if self.used == len(self.answers):
            self.answers.append((stand_in and stand_in()) or self._from_spare(question, request))
        if self.answers[self.used].question == EDIT:
            self._edit(read_edit(self._next(EDIT).value), request)
            return None
        answer = self._next(question)
        if answer.asked or "again" in answer.note:
            self.chances = []
            self.pressing = None
        return answer

    def _from_spare(self, question: str, request: Choice | Roll) -> Answer:
        """What the GM has said once need not be said again, if it still fits."""
        for answer in self.spare:
            fits = (
                answer.question == question and not question.startswith(PLAN) and "action" not in answer.note
            )
            if fits and isinstance(request, Choice) and question != REACT:
                fits = request.answer(answer.value) is not None
            if fits or answer.question == EDIT:
                self.spare.remove(answer)
                return replace(answer, asked=False, note=answer.note | {"again": True})
        self.spare = [answer for answer in self.spare if answer.question.startswith(DIE)]
        self.awaited = question
        raise Pause(request)

    def _edit(self, edit: Edit, request: Choice | Roll) -> None:
        if edit.waits and not (isinstance(request, Choice) and _between_actions(request)):
            self.scene.tell("That takes effect as soon as this action is over.")
            self.waiting.append(edit)
        else:
            self._apply(edit, request)

    def _catch_up(self, request: Request) -> None:
        while self.waiting:
            self._apply(self.waiting.pop(0), request)

    def _apply(self, edit: Edit, request: Request) -> None:
        fight = self.scene.fight
        was_won = winner(fight) != UNDECIDED
        before = request.actor.health.status if isinstance(request, Turn) else None
        edit.apply(self.scene, request)
        if isinstance(request, Turn) and before is not None:
            request.listed = None
            now = request.actor.health.status
            if request.own and (not request.acted or now.stunned):
                request.standards = max(0, request.standards + now.has_standard - before.has_standard)
                request.moves = max(0, request.moves + now.has_move - before.has_move)
            if isinstance(edit, Control) and request.actor.index in edit.who:
                self.in_hand.pop(request.actor, None)
                self.plans.pop(request, None)
        if fight.winner != UNDECIDED and winner(fight) == UNDECIDED and (was_won or edit.reopens):
            fight.winner = UNDECIDED
            self.scene.tell("The fight goes on.")
            if fight.order and not fight.queue:
                next_round(fight)

    # Dice

    def _is_typed(self, roll: Roll) -> bool:
        if self.dice_owed[roll.roller] > 0:
            return True
        if roll.optional and self.scene.habits.asking != "always":
            return False
        return self.scene.rolls_for_real(roll.roller) and not (
            roll.purpose == "tenacity" and is_won(roll.roller, roll.fight)
        )

    def _throw(self, question: str, roll: Roll, face: int) -> Answer | None:
        for answer in self.spare:
            if answer.question == question + FIAT_ON:
                self.spare.remove(answer)
                return Answer(EDIT, answer.value, False)
        if any(answer.question == question for answer in self.spare) or self._is_typed(roll):
            return None
        if roll.optional and self.scene.by_hand(roll.roller) and self.scene.rolls_for_real(roll.roller):
            return Answer(question, str(WAIVED), False, {"waived": True})
        return Answer(question, str(face), False)

    # Those whom the GM speaks for

    def _is_in_hand(self, choice: Choice) -> bool:
        if self.scene.by_hand(choice.chooser):
            return True
        turn = self.in_hand.get(choice.chooser)
        return isinstance(choice, Turn) and turn is not None and (turn is choice or not _is_whole(choice))

    def _by_hand(self, choice: Choice) -> Option | None:
        question = f"{choice.kind} {choice.chooser.index}"

        def unasked() -> Answer | None:
            waived = self.waived and choice.kind == MORE_MANEUVERS
            option = (
                choice.options()[0] if waived else stand_in(choice, self.scene.habits.asking, self.adviser)
            )
            return None if option is None else Answer(question, option.identity(), False, {"unasked": True})

        answer = self._hear(question, choice, unasked)
        if answer is None:
            return None
        if "action" in answer.note:
            assert isinstance(choice, Turn)
            option = self._act(choice, answer)
        elif (option := choice.answer(answer.value)) is None:
            raise Diverged
        if "unasked" in answer.note and choice.kind in REACTIONS:
            self.chances += chances_in(choice, self.used - 1, self.adviser)
            if self.scene.habits.asking != "never" and is_pressing(choice):
                self.pressing = choice.strike
        if option is not None:
            self._tell(choice, option, {})
        return option

    def _act(self, turn: Turn, answer: Answer) -> Option | None:
        try:
            option = read_action(answer.value).option(self.scene, turn)
        except Refused:
            if self.used < len(self.answers):
                raise Diverged from None
            raise
        turn.listed = None
        self.dice_owed[turn.actor] = answer.note.get("dice", 0)
        return option

    def _stop_for_reactions(self) -> None:
        if self.pressing is not None:
            choice = Choice(REACT, self.scene.fight, self.pressing.target, [GO_ON])
            choice.strike = self.pressing
            while self._hear(REACT, choice) is None:
                pass
            self.pressing = None

    # Those whom the AI plays

    def _by_ai(self, choice: Choice) -> Option | None:
        if not (isinstance(choice, Turn) and _is_whole(choice)):
            return self._think(choice)
        if choice not in self.plans and not self._propose(choice):
            return None
        intents = self.plans[choice]
        if intents:
            intent = intents.pop(0)
            option = intent.option(choice)
            if option is not None:
                self._tell(choice, option, intent.why | {"planned": True})
                return option
            intents.clear()
        return self._think(choice)

    def _propose(self, turn: Turn) -> bool:
        """Returns whether the turn now has a plan."""
        actor = turn.actor
        question = f"{PLAN} {actor.index}"
        if not (turn.own and actor.index in self.promised) and self._worth_proposing(turn, question):
            answer = self._hear(question, turn)
            if answer is None:
                return False
            if answer.value == BY_HAND:
                self.in_hand[actor] = turn
                return False
            turns = Plan.model_validate_json(answer.value).turns
            self.plans[turn] = turns.pop(actor.index, [])
            self.promised |= turns
        else:
            self.plans[turn] = self.promised.pop(actor.index, []) if turn.own else []
        return True

    def _worth_proposing(self, turn: Turn, question: str) -> bool:
        if self.used < len(self.answers):
            return self.answers[self.used].question in (question, EDIT)
        able = (
            turn.actor.standing() and turn.standards + turn.moves > 0 and not is_won(turn.actor, turn.fight)
        )
        return able or self.rank(turn)[0].option.verb != PASS

    def _weigh(self, choice: Choice) -> tuple[Option, Why]:
        """A spare maneuver must not spoil the attack that the GM has accepted."""
        option, why = super()._weigh(choice)
        if isinstance(choice, Turn) and choice.parent is not None:
            if any(intent.spoiled_by(choice, option) for intent in self.plans.get(choice.parent, [])):
                return choice.stop(), {}
        return option, why


def _facts(roll: Roll, face: int) -> dict[str, object]:
    """All that is needed to tell later what Fiat could do about it."""
    check = roll.check
    return {
        "result": check.degrees(face),
        "short": check.dc - check.total(face),
        "optional": roll.optional,
        "kind": check.kind,
    }


def _is_whole(turn: Turn) -> bool:
    """Rather than a part of some action."""
    return turn.kind in (OWN_TURN, FIAT_TURN) and turn.chooser is turn.actor


def _between_actions(choice: Choice) -> bool:
    return choice.kind in (OPENING, CLOSING, OWN_TURN, FIAT_TURN)
