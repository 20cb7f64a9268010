"""Putting questions to the oracle."""

from adventures.questions import Offer
from adventures.script.scenes import Question
from adventures.stage import Stage
from oracles import questions


def consult(stage: Stage, question: Question) -> str:
    """Returns "yes" or "no"."""
    said = questions.ask(stage.oracle, question.odds).word
    other = "no" if said == "yes" else "yes"
    answer = stage.rule(question.question, [Offer(word.title(), word, key=word) for word in (said, other)])
    stage.tell("oracle", what=question.question, odds=question.odds, answer=answer)
    return answer
