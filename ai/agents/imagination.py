"""Roll-outs: one answer to a question, played on for a round against the enemy as it is seen."""

from typing import Final, final

from ai.agents.table import Agent
from ai.agents.trail import Trail
from ai.valuation.position import win_chance
from ai.valuation.view import View
from engine.combat.checkpoint import Checkpoint, copy_of, copy_of_option
from engine.combat.decisions import Choice, Option, Roll, Table
from engine.combat.rounds import hand_on, step
from engine.combat.state import UNDECIDED, Fight
from engine.combat.turn import Turn
from engine.core.dice import Dice, stream
from engine.core.ranks import ELITE

FACES: Final = 20
LONGEST: Final = 11  # turns in a roll-out, of those who are standing
BASE_WORK: Final = 3  # to imagine a turn, plus 1 for each combatant who is standing
UNDERLING: Final = 3  # times less, for a minion's or a mundane's


@final
class Imagination(Table):
    """Each combatant's nth roll of a kind is the same whichever option is tried, so that luck cancels out.

    Over twenty roll-outs, each such roll shows every face once.
    """

    def __init__(self, choice: Choice, trail: Trail | None, player: Agent, salt: int) -> None:
        """With a trail, each roll-out first retraces it to the question. The caller restores the fight."""
        self.question = choice
        self.fight = choice.fight
        self.side = choice.chooser.side
        self.trail = trail
        self.player = player
        self.dice = stream(salt, "lookahead")
        self.shuffles: dict[str, list[int]] = {}
        self.counts: dict[str, int] = {}
        self.number = 0
        self.trying = ""
        self.answered = 0
        self.rolled = 0
        self.retracing = False
        self.lost = False  # the trail did not lead back to the question
        self.work = 0
        if trail is None:
            self._suppose(choice)
        self.start = Checkpoint(self.fight) if trail is None else trail.start

    def _suppose(self, choice: Choice) -> None:
        """From here on, the enemy is its guise and all is in the open. Only a checkpoint undoes this."""
        View(choice)
        self.fight.secretive = False
        for who in self.fight.combatants:
            who.attentive = False

    def roll_out(self, option: Option, number: int) -> float:
        """The side's chance of winning, a round and a turn later."""
        fight = self.fight
        self.start.restore()
        fight.table = self
        fight.log = None
        self.number = number
        self.counts = {}
        self.answered = 0
        self.rolled = 0
        self.trying = option.identity()
        self.retracing = self.trail is not None
        begun = self.question if self.trail is None else self.trail.turn
        assert isinstance(begun, Turn)
        action = option if self.trail is None else self.trail.option
        begun.actor.repute.show_use(action)
        if action.rule is not None:
            rest = copy_of(begun)
            rest.take(copy_of_option(action))
            rest.play()
        hand_on(fight, begun.actor)
        self.lost = self.lost or self.retracing
        self._play_on(fight, begun.actor.rank)
        return win_chance(fight, self.side)

    def _play_on(self, fight: Fight, rank: int) -> None:
        cost = BASE_WORK + len([who for who in fight.combatants if who.standing()])
        self.work += cost if rank >= ELITE else cost // UNDERLING
        last = fight.turns + LONGEST
        for _ in range(len(fight.order) + 1):
            if fight.winner != UNDECIDED or fight.turns >= last or self.lost:
                return
            actor = fight.combatants[fight.queue[-1]]
            if actor.present():
                self.work += cost if actor.rank >= ELITE else cost // UNDERLING if actor.standing() else 1
            step(fight)

    def attentive(self, side: int) -> bool:
        return False

    def choose(self, request: Choice) -> Option:
        trail = self.trail
        if trail is None or not self.retracing:
            return self.player.choose(request, self.dice)
        self.answered += 1
        arrived = self.answered > len(trail.answers)
        option = request.answer(self.trying if arrived else trail.answers[self.answered - 1])
        if option is None or (arrived and not self._is_the_question(request, trail)):
            self.lost = True
            self.retracing = False
            return request.options()[0]
        if arrived:
            self.retracing = False
            self._suppose(request)
        return option

    def _is_the_question(self, request: Choice, trail: Trail) -> bool:
        asked = self.question
        return request.kind == asked.kind and request.actor is asked.actor and self.rolled == len(trail.faces)

    def roll(self, request: Roll) -> int:
        if self.trail is not None and self.retracing:
            self.rolled += 1
            return self.trail.faces[self.rolled - 1] if self.rolled <= len(self.trail.faces) else 1
        kind = f"{request.roller.index} {request.purpose}"
        count = self.counts.get(kind, 0)
        self.counts[kind] = count + 1
        key = f"{kind} {count} {self.number // FACES}"
        if key not in self.shuffles:
            self.shuffles[key] = _shuffled(self.dice)
        return self.shuffles[key][self.number % FACES]


def _shuffled(dice: Dice) -> list[int]:
    faces = list(range(1, FACES + 1))
    for at in range(FACES - 1, 0, -1):
        other = dice.roll(at + 1) - 1
        faces[at], faces[other] = faces[other], faces[at]
    return faces
