"""Why an agent chose what it chose, in a phrase made from the terms that it added up."""

from ai.valuation.forecast import Forecast
from ai.valuation.loyalties import favourite_of, leader_of, orders_of
from ai.valuation.parts import why_they_matter
from ai.valuation.ranking import Scored
from ai.valuation.view import View
from engine.combat.afflict import kinds_left
from engine.combat.decisions import PASS, Choice, Option
from engine.combat.objectives import pursued
from engine.combat.odds import attack_odds, chance_of_down
from engine.combat.state import NEUTRAL
from engine.combat.strike import strike_for
from engine.combat.temper import AREA_ATTACKS, CLOSE_ATTACKS, RANGED_ATTACKS
from engine.combat.turn import Turn
from engine.rules.actions.attacks import origin_of
from engine.rules.skills.ploys import FEINT

TERMS = ["harm", "safety", "allies", "objective", "later", "character", "whim", "lookahead"]
# By what a rule foresaw: when it is done to an enemy, and when it is done for the chooser's own side.
EFFECTS = {
    "strikes": ("to hurt {who}", "to spare {who} the worst of an attack"),
    "imposes": ("to leave {who} {kind}", "so that {who} will not be {kind}"),
    "heals": ("to keep {who} from healing", "to patch {who} up"),
    "shifts": ("to weaken {who}", "to give {who} better odds"),
    "hinders": ("to slow {who} down", "to save {who} time"),
    "shields": ("to lay {who} open", "to keep {who} from being hit"),
    "removes": ("to put {who} out of the fight", "to keep {who} in the fight"),
    "pays": ("to cost {who} points", "to earn points"),
    "becomes": ("to take the edge off {who}", "to make {who} stronger"),
    "switches": ("to switch off what {who} relies on", "that set of powers suits the fight better"),
    "reinforces": ("to thin their ranks", "another pair of hands would help"),
    "moves": ("to put {who} somewhere worse", "to get {who} somewhere better"),
    "learns": ("to find out what {who} can do", ""),
    "furthers": ("", "that is what they came for"),
    "thwarts": ("", "to keep the enemy from what they came for"),
}
# The same, when it is done for the chooser.
FOR_ITSELF = {
    "strikes": "to escape the worst of an attack",
    "imposes": "so as not to be {kind}",
    "heals": "to recover",
    "shifts": "for better odds",
    "hinders": "to be better placed for what comes next",
    "shields": "to keep from being hit",
    "removes": "to stay in the fight",
    "becomes": "to be the stronger for it",
    "moves": "to get somewhere safer",
}
# Where a rule's own aim says it better: by its id or its option's verb, and by the effect if that matters.
STOPPING = ("to stop what {who} is doing", "to stop what is being done to {who}")
TALKING = ("to talk {who} out of the fight", "")
AIMS = {
    ("action.counter", "hinders"): STOPPING,
    ("action.counter", "becomes"): ("to strip {who} of the boost", "to undo what was done to {who}"),
    ("effect.nullify", "hinders"): STOPPING,
    ("effect.nullify", "becomes"): ("to strip {who} of the boost", "to undo what was done to {who}"),
    ("action.manipulate", "removes"): TALKING,
    ("skill-action.parley", "removes"): TALKING,
    ("action.outclass", "hinders"): ("to stay a step ahead of {who}", "to stay a step ahead"),
    ("action.ready", ""): ("to strike first when {who} attacks", ""),
    ("effect.defend", "strikes"): ("", "the enemy is going for {who}"),
    ("lean out", "hinders"): ("", "to get a clear shot"),
    ("unlock", "hinders"): ("", "to open the way"),
    ("maneuver.catch", ""): ("", "to catch {who} in mid-air"),
    ("maneuver.disarm", "hinders"): ("to make {who} fetch it back", "to get hold of the gear"),
    ("maneuver.drag", "strikes"): ("to put {who} in harm's way", "to get {who} out of harm's way"),
    ("maneuver.drag", "reinforces"): ("", "{who} cannot get out of there alone"),
    ("maneuver.drag", "hinders"): ("to leave {who} further from the fight", ""),
    ("maneuver.interfere", "hinders"): ("to get in {who}'s way", ""),
    ("maneuver.launch", "hinders"): ("{who} will lose time getting back", ""),
    ("maneuver.pick-up", "hinders"): ("", "to get hold of the gear"),
    ("option.illusion-manipulate-opponents", ""): ("to see through the illusion",) * 2,
    ("scenery.boarding", "hinders"): ("", "to get into the action"),
    ("skill-action.free-maneuver", ""): ("", "if the roll is good, it costs no action"),
    ("skill-action.obscure", ""): ("to catch {who} off guard", ""),
    ("skill-action.surprise-attack", ""): ("to catch {who} off guard", ""),
}
BLUFFING = "to bluff {who} into giving up"
# For a question's usual answer, or one that its asker has valued: by the kind of question.
ANSWERS = {
    "combine": "a worse condition counts for more than a longer one",
    "critical": "a harder hit does the most harm",
    "cut off": "that is the better side to be on",
    "favored": "this is home ground",
    "intent": "that is the nearest enemy",
    "object damage": "the aim is to break it",
    "victim": "that is the best target left",
}
STYLES = {
    CLOSE_ATTACKS: "{who} likes to fight up close",
    RANGED_ATTACKS: "{who} likes to fight from a distance",
    AREA_ATTACKS: "{who} likes a big blast",
}
FOND = 1.4  # a lesser liking is not worth a mention
# By Temper.targets.
FAVOURITES = [
    "",
    "is nearest",
    "is the one to beat",
    "looks the weakest",
    "attacked {who}",
    "attacked an ally",
]
TELLING = 0.2  # of a score: a smaller term is not worth a mention


def terms(scored: Scored) -> dict[str, float]:
    """They add up to the score."""
    return {name: getattr(scored, name) for name in TERMS} | {"price": -scored.price}


def reason(choice: Choice, scored: Scored) -> str:
    option = scored.option
    if scored.lookahead > TELLING * abs(scored.score):
        return f"{_main_reason(choice, scored)}, and it plays out best"
    if option.verb == PASS:
        return "nothing else is worth doing"
    if choice.merits is not None or not (scored.why or scored.seen or option.attack):
        return ANSWERS.get(choice.kind, "that does the most good")
    main = _main_reason(choice, scored)
    if pursued(choice.fight) and isinstance(choice, Turn) and scored.objective <= 0.0:
        foe = option.target
        if foe is not None and foe in choice.foes() and (urgent := why_they_matter(choice.fight, foe)):
            return f"{urgent}; {main}"
    if scored.character <= TELLING * scored.score or scored.character == scored.score:
        return main
    if option.attack is None or scored.why or scored.seen:
        fond = choice.chooser.base.temper.liking(option) >= FOND
        return f"{main}, which is just their style" if fond and main.startswith("to ") else main
    motive = _motive(choice, scored)
    return f"{motive}, and {'it is ' if main[0].isdigit() else ''}{main}" if motive else main


def _main_reason(choice: Choice, scored: Scored) -> str:
    if scored.why:
        return scored.why
    if scored.seen is not None:
        return _for_effect(choice, scored.option, scored.seen)
    if scored.option.attack is None:
        return "it is better to hold back"
    with View(choice):
        return _for_attack(choice, scored)


def _motive(choice: Choice, scored: Scored) -> str:
    fight, who = choice.fight, choice.chooser
    temper = who.base.temper
    target = scored.option.target
    leader = leader_of(fight, who)
    if target is not None and len([foe for foe in fight.foes(who) if foe.standing()]) > 1:
        if leader is not None and temper.obedience and target is orders_of(fight, who):
            return f"{leader.name} is after {target.name}"
        with View(choice):
            if temper.targets and target is favourite_of(fight, who):
                return f"{target.name} {FAVOURITES[temper.targets].format(who=who.name)}"
    option = scored.option
    ranged = option.attack is not None and option.attack.ranged
    style = AREA_ATTACKS if option.targets is not None else RANGED_ATTACKS if ranged else CLOSE_ATTACKS
    return STYLES[style].format(who=who.name) if temper.likes.get(style, 1.0) >= FOND else ""


def _for_effect(choice: Choice, option: Option, seen: Forecast) -> str:
    who = seen.about
    if who is None:
        return ANSWERS.get(choice.kind, "it costs the least")
    key = "" if option.seer is None else option.seer.key
    ours = who.side != 1 - choice.chooser.side
    aim = (
        AIMS.get((key, seen.effect)) or AIMS.get((key, "")) or AIMS.get((option.verb, seen.effect), ("", ""))
    )
    if key == "action.manipulate" and aim is TALKING and option.amount == FEINT:
        aim = (BLUFFING, "")
    wording = aim[ours] or EFFECTS[seen.effect][ours]
    if who is choice.chooser and (not aim[ours] or ("{who}" in wording and seen.effect == "strikes")):
        wording = FOR_ITSELF.get(seen.effect, wording)
    return wording.format(who=who.name, kind=seen.kind and seen.kind.name)


def _for_attack(choice: Choice, scored: Scored) -> str:
    option = scored.option
    actor = choice.actor
    origin = origin_of(choice.fight, actor, option, actor.spot)
    strikes = [strike_for(choice.fight, actor, option, who, origin) for who in option.affected()]
    felt = [each for each in strikes if each.target.standing() and not (each.immune or each.untouchable)]
    if any(each.target.side == choice.chooser.side for each in felt):
        return "the harm to the enemy outweighs the risk to friends"
    felt = [each for each in felt if each.target.side != NEUTRAL] or felt[:1]
    if len(felt) > 1:
        return f"going for {len(felt)} at once does the most harm"
    if not felt:
        down = not any(each.target.standing() for each in strikes)
        return "they are Down, but can still fight" if down else "there is nothing better to try"
    strike = felt[0]
    odds = attack_odds(strike)
    finish = chance_of_down(strike, odds)
    if finish >= 0.1:
        return f"{finish:.0%} to put them Down"
    if odds.any_tier() >= 0.05 and kinds_left(strike, 1):
        return f"{odds.any_tier():.0%} to leave them {kinds_left(strike, 1)[0].name} or worse"
    return "even a long shot wears them down"
