"""`solo oracle`. Tables are imported only when one is needed, which keeps a plain answer quick."""

from pathlib import Path

from engine.core.dice import Dice, stream
from engine.core.words import tidy
from engine.sheets.errors import InputError
from oracles import questions
from solo.cli.output import known, print_json, seed_or_new


def ask(question: str, odds: str, seed: int | None, as_json: bool, tension: int = questions.CALM) -> None:
    if odds.lower() in ("very", "nearly"):
        raise InputError("odds of two words need quotes or a dash, as in --odds very-likely.")
    odds = known(odds, "a level of odds", questions.ODDS)
    dice = stream(seed_or_new(seed), "oracle")
    answer = questions.ask(dice, odds, tension)
    chance = questions.chance_of_yes(odds, tension)
    twist = _twist(dice) if questions.twist_comes(dice, tension) else None
    if as_json:
        print_json(
            {
                "question": question,
                "odds": odds,
                "roll": answer.roll,
                "answer": answer.text,
                "yes": answer.yes,
                "tension": tension,
                "chance": chance,
                "twist": twist,
            }
        )
        return
    print(f"{answer.text.capitalize()}{'...' if answer.shade else '.'} {questions.MEANINGS[answer.text]}")
    swayed = "" if tension == questions.CALM else f" and tension {tension}"
    print(f"Rolled {answer.roll}; at {odds} odds{swayed}, {chance} or less is a yes.")
    if twist:
        print(f"Twist: {twist}")


def _twist(dice: Dice) -> str:
    """With no campaign, there are no threads or people to use."""
    from oracles import tables

    return tables.fill(f"[{'twist' if dice.roll(2) == 1 else 'interruption'}]", dice)


def roll(words: list[str], times: int, seed: int | None, as_json: bool) -> None:
    """The words name a table, or dice, or a file and perhaps one of its tables."""
    from oracles import chance, tables

    name = " ".join(words)
    own = None
    if _is_file(words[0]):
        own = tables.own_tables(Path(words[0]))
        name = " ".join(words[1:]) or next(iter(own))
    dice = stream(seed_or_new(seed), "oracle")
    decks: tables.Decks = {}
    if chance.is_dice(name) and tidy(name) not in (own or {}):
        try:
            results = [str(chance.by_weight(dice, chance.totals(name))) for _ in range(times)]
        except ValueError as error:
            raise InputError(str(error)) from None
    else:
        results = [tables.capitalised(tables.roll(name, dice, decks, own=own)) for _ in range(times)]
    if as_json:
        print_json({"table": tidy(name), "result": results[0], "results": results})
    else:
        print("\n".join(results))


def _is_file(word: str) -> bool:
    return word.lower().endswith((".yaml", ".yml", ".json")) or "/" in word or "\\" in word


def list_tables(file: Path | None, as_json: bool) -> None:
    from oracles import tables

    found = (
        tables.own_tables(file) if file else {name: tables.table(name) for name in sorted(tables.shipped())}
    )
    if as_json:
        print_json(
            [{"name": name, "rows": len(each.rows), "about": each.about} for name, each in found.items()]
        )
        return
    width = max(map(len, found))
    for name, each in found.items():
        print(f"{name:<{width}} {len(each.rows):>4}  {each.about}".rstrip())
