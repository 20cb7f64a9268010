"""Why an agent chose what it chose, in a phrase made from the terms that it added up."""

from ai.valuation.ranking import Scored
from engine.combat.afflict import kinds_left
from engine.combat.decisions import PASS, Choice
from engine.combat.odds import attack_odds, chance_of_down
from engine.combat.strike import strike_for
from engine.rules.actions.attacks import origin_of

# By verb, where one term is the whole story.
FOR_SAFETY = {
    "stand": "fighting from the ground is worse",
    "spring": "it costs nothing",
    "escape": "the hold is costing too much",
    "free": "the hold is costing an ally too much",
    "release": "there is no more need for it",
    "defend": "no attack is worth as much as the protection",
    "stance": "to be harder to put down",
    "retreat": "it is safer there, and still in range",
    "rise": "it is safer up there, and still in range",
    "cover": "the cover blunts their attacks",
    "flee": "its side has no way to hurt the enemy",
    "edge": "its side has no way to hurt the enemy",
    "interpose": "the side loses less this way",
    "block": "the side loses less this way",
    "recover": "staying in the fight is worth the points",
    "forbid": "that is who they could hurt the most",
    "trade": "the protection is worth more than it gives up",
}
FOR_SCENERY = {
    "smash": "it is in the way, or doing too much harm",
    "blast": "the cover looks weak enough",
    "door": "there is a foe behind it",
    "switch on": "it has a target",
    "switch off": "it has turned on them",
    "create": "it does more than an attack would",
    "arm": "the weapon will pay for the time",
    "slip out": "it would be cut off",
    "dismiss": "it has served its purpose",
}
FOR_SKILLS = {
    "pinpoint": "it cannot attack what it cannot place",
    "scan": "something is being kept from it",
    "probe": "believing it is costing too much",
    "elude": "they cannot attack what they have lost",
    "conceal": "to be harder to hit",
    "veil": "it spoils their aim",
    "surprise attack": "to catch them off guard",
    "obscure": "to catch them off guard",
    "outclass": "the edge will pay off over the fight",
    "lend": "the edge has points to spare",
    "join": "an ally needs tending",
    "speed recovery": "the healing is worth more than an attack",
    "aid recovery": "to help them recover",
    "stabilize": "a life is at stake",
    "revive": "a life is at stake",
    "parley": "its side is losing",
    "disturb": "to act before they do",
    "terrorize": "they will be the weaker for it",
}
FOR_CHANGES = {
    "shift": "the change is worth having",
    "bestow": "the change is worth having",
    "reshape": "the change is worth having",
    "change immunity": "the change is worth having",
    "deform": "they will be the weaker for it",
}
FOR_OWN_MIND = FOR_SKILLS | FOR_CHANGES
FOR_LATER = {
    "stance": "it will pay off over the next few rounds",
    "aid": "the ally's attack is the better one",
    "standard": "one more attack is worth the points",
    "again": "a second attack is worth more than a harder first",
}


def terms(scored: Scored) -> dict[str, float]:
    return {"harm": scored.harm, "safety": scored.safety, "later": scored.later, "price": scored.price}


def reason(choice: Choice, scored: Scored) -> str:
    option = scored.option
    verb = option.verb
    if verb == PASS:
        return "nothing else is worth doing"
    if verb in FOR_SCENERY:
        return FOR_SCENERY[verb]
    if verb in FOR_OWN_MIND and option.attack is None and choice.chooser is choice.actor:
        return FOR_OWN_MIND[verb]
    if option.attack is not None:
        return _for_attack(choice, scored)
    if choice.chooser is not choice.actor and scored.harm > 0:
        return "it keeps them out of the fight"
    if verb == "stance":
        return FOR_SAFETY[verb] if scored.safety > scored.harm else FOR_LATER[verb]
    if verb in FOR_LATER:
        return FOR_LATER[verb]
    if verb == "forbid" or (verb in FOR_SAFETY and scored.safety > max(0.0, scored.harm)):
        return FOR_SAFETY[verb]
    if option.price:
        return (
            "what it could gain is worth the points"
            if scored.harm > 0
            else "what it could save is worth the points"
        )
    if option.spot is not None:
        return "for a better attack"
    if option.target is not None and scored.harm > 0 and choice.strike is None:
        return "to soften them up" if scored.later > 0 else "with an action to spare"
    return "it does the most harm" if scored.harm >= scored.safety else "its side will be the safer for it"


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
