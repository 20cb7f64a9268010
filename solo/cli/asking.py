"""`solo oracle ask`."""

from engine.core.dice import stream
from engine.sheets.errors import InputError
from oracles import questions
from solo.cli.output import known, print_json, seed_or_new


def ask(question: str, odds: str, seed: int | None, as_json: bool) -> None:
    if odds.lower() in ("very", "nearly"):
        raise InputError("odds of two words need quotes or a dash, as in --odds very-likely.")
    odds = known(odds, "a level of odds", questions.ODDS)
    answer = questions.ask(stream(seed_or_new(seed), "oracle"), odds)
    if as_json:
        print_json(
            {
                "question": question,
                "odds": odds,
                "roll": answer.roll,
                "answer": answer.text,
                "yes": answer.yes,
            }
        )
        return
    print(f"{answer.text.capitalize()}{'...' if answer.shade else '.'} {questions.MEANINGS[answer.text]}")
    print(f"Rolled {answer.roll}; at {odds} odds, {questions.ODDS[odds]} or less is a yes.")
