"""Why an agent chose what it chose, in a phrase made from the terms that it added up."""

from ai.valuation.forecast import Forecast
from ai.valuation.loyalties import favourite_of, leader_of, orders_of
from ai.valuation.ranking import Scored
from ai.valuation.view import View
from engine.combat.afflict import kinds_left
from engine.combat.decisions import PASS, Choice
from engine.combat.odds import attack_odds, chance_of_down
from engine.combat.strike import strike_for
from engine.rules.actions.attacks import origin_of

TERMS = ["harm", "safety", "allies", "objective", "later", "character", "whim", "lookahead"]
# By what a rule foresaw: when it is done to an enemy, and when it is done for the chooser's own side.
EFFECTS = {
    "strikes": ("to hurt {who}", "to spare {who} the worst of an attack"),
    "imposes": ("to leave {who} {kind}", "to rid {who} of being {kind}"),
    "heals": ("to keep {who} from healing", "to patch {who} up"),
    "shifts": ("to weaken {who}", "to give {who} better odds"),
    "hinders": ("to waste {who}'s time", "to save {who} time"),
    "shields": ("to lay {who} open", "to keep {who} from being hit"),
    "removes": ("to put {who} out of the fight", "to keep {who} in the fight"),
    "pays": ("to cost {who} points", "to earn points"),
    "becomes": ("to change {who} for the worse", "to make {who} a better match for them"),
    "switches": ("to switch off what {who} relies on", "that set of powers suits the fight better"),
    "reinforces": ("to thin their ranks", "one more on its side is worth it"),
    "moves": ("to put {who} somewhere worse", "to get {who} somewhere better"),
    "learns": ("to find out what {who} can do", ""),
    "furthers": ("", "that is what it came for"),
    "thwarts": ("", "to keep them from what they came for"),
}
# By Temper.targets.
FAVOURITES = ["", "is nearest", "is the one to beat", "looks the weakest", "attacked it", "attacked an ally"]
TELLING = 0.2  # of a score: a smaller term is not worth a mention


def terms(scored: Scored) -> dict[str, float]:
    """They add up to the score."""
    return {name: getattr(scored, name) for name in TERMS} | {"price": -scored.price}


def reason(choice: Choice, scored: Scored) -> str:
    option = scored.option
    if scored.lookahead > TELLING * abs(scored.score):
        return f"{_main_reason(choice, scored)}, and it plays out best"
    if option.verb == PASS or not (scored.why or scored.seen or option.attack):
        return "nothing else is worth doing" if option.verb == PASS else "nothing else would do better"
    motive = _motive(choice, scored) if scored.character > TELLING * scored.score else ""
    return f"{motive}; {_main_reason(choice, scored)}" if motive else _main_reason(choice, scored)


def _main_reason(choice: Choice, scored: Scored) -> str:
    if scored.why:
        return scored.why
    if scored.seen is not None:
        return _for_effect(choice, scored.seen)
    if scored.option.attack is None:
        return "it is better to hold back"
    with View(choice):
        return _for_attack(choice, scored)


def _motive(choice: Choice, scored: Scored) -> str:
    fight, who = choice.fight, choice.chooser
    temper = who.base.temper
    target = scored.option.target
    leader = leader_of(fight, who)
    if target is not None and scored.option.attack is not None:
        if leader is not None and temper.obedience and target is orders_of(fight, who):
            return f"{leader.name} wants {target.name}"
        with View(choice):
            if temper.targets and target is favourite_of(fight, who):
                return f"{target.name} {FAVOURITES[temper.targets]}"
    return "that is its style" if temper.liking(scored.option) > 1 else ""


def _for_effect(choice: Choice, seen: Forecast) -> str:
    who = seen.about
    if who is None:
        return "it costs the least"
    wording = EFFECTS[seen.effect][who.side != 1 - choice.chooser.side]
    return wording.format(
        who="itself" if who is choice.chooser else who.name, kind=seen.kind and seen.kind.name
    )


def _for_attack(choice: Choice, scored: Scored) -> str:
    option = scored.option
    actor = choice.actor
    origin = origin_of(choice.fight, actor, option, actor.spot)
    strikes = [strike_for(choice.fight, actor, option, who, origin) for who in option.affected()]
    felt = [each for each in strikes if each.target.standing() and not (each.immune or each.untouchable)]
    if any(each.target.side == choice.chooser.side for each in felt):
        return "the harm to the enemy outweighs the risk to its own side"
    if len(felt) > 1:
        return f"catching {len(felt)} does more than any one attack"
    if not felt:
        return "they are Down, but can still fight"
    strike = felt[0]
    odds = attack_odds(strike)
    down = chance_of_down(strike, odds)
    if down >= 0.1:
        return f"{down:.0%} to put them Down"
    if odds.any_tier() >= 0.05 and kinds_left(strike, 1):
        return f"{odds.any_tier():.0%} to leave them {kinds_left(strike, 1)[0].name} or worse"
    return "a long shot, but it wears them down"
