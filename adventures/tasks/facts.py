"""What a hero gets for a question: whatever is most useful that they do not yet know."""

from adventures.tasks import leads
from adventures.tasks.moves import Move, bodies, moves_of, written_rating
from adventures.tasks.work import Work
from engine.rules.scenes.attempts import INSUFFICIENT


def dead_ends(work: Work) -> list[Move]:
    """Approaches on offer that are insufficient, and not known to be."""
    moves = {
        move.key: move for hero in work.crew for who in bodies(hero) for move in moves_of(work, hero, who)
    }
    return [
        move
        for key, move in moves.items()
        if key not in work.effort.ratings and written_rating(work, move)[0] == INSUFFICIENT
    ]


def warn(work: Work, move: Move) -> None:
    work.effort.ratings[move.key] = INSUFFICIENT
    work.stage.tell("task dead end", what=work.stage.worded(move.approach.text))


def learn(work: Work, questions: int) -> None:
    """The task's details come first, then false leads, then approaches that would be wasted."""
    for _ in range(questions):
        if work.play_next("details", work.task.details):
            continue
        if false := leads.false_ones(work.stage):
            leads.strike(work.stage, *false[0])
        elif moves := dead_ends(work):
            warn(work, moves[0])
        else:
            return
