"""`solo odds`."""

from ai.lab.duel import plain_strike
from engine.combat.afflict import kinds_left
from engine.combat.odds import attack_odds
from solo import library
from solo.cli.output import known, print_json


def odds(attacker: str, defender: str, power: str | None, as_json: bool) -> None:
    sheet = library.sheet(attacker)
    names = sheet.attack_names()
    name = known(power, f"one of {sheet.name}'s attacks", names) if power else names[0]
    strike = plain_strike(sheet, library.sheet(defender), name)
    exact = attack_odds(strike)
    hit, *tiers = (round(chance, 12) for chance in (exact.hit, *exact.tiers()))
    if as_json:
        print_json({"power": name, "hit": hit, "tiers": tiers})
        return
    print(f"{sheet.name}'s {name} against {strike.target.character.name}")
    check = strike.attack_check()
    if strike.untouchable or strike.immune:
        print("The defender is immune to it.")
    elif strike.on_minion():
        print(f"A minion takes one check: {check.modifier + check.circumstance:+} against DC {check.dc}.")
    else:
        print(
            f"Accuracy {strike.accuracy_bonus():+} against DC {check.dc}, "
            f"then Resistance {strike.resistance_bonus():+} against DC {strike.resistance_dc()}."
        )
    rows = [("Miss", 1 - hit), ("Hit, with no tiered condition", hit - sum(tiers))]
    for tier, chance in enumerate(tiers, 1):
        rows.append((f"Tier {tier}: {' and '.join(kind.name for kind in kinds_left(strike, tier))}", chance))
    width = max(len(label) for label, _ in rows)
    print()
    for label, chance in rows:
        print(f"  {label:{width}}  {abs(chance):7.2%}  {'#' * round(chance * 30)}".rstrip())
    if others := [other for other in names if other != name]:
        print(f"\nOther attacks, with --power: {', '.join(others)}.")
