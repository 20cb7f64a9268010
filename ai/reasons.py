"""Why an agent chose what it chose, in a phrase made from the terms that it added up."""

from ai.valuation.ranking import Scored
from engine.combat.decisions import PASS, Choice

# By verb, where one term is the whole story.
FOR_SAFETY = {
    "stand": "fighting from the ground is worse",
    "escape": "the hold is costing too much",
    "free": "the hold is costing an ally too much",
    "defend": "no attack is worth as much as the protection",
    "stance": "it will be harder to put down",
    "retreat": "it is safer there, and still in range",
    "rise": "it is safer up there, and still in range",
    "cover": "the cover blunts their attacks",
    "flee": "nothing on this side can hurt them",
    "edge": "nothing on this side can hurt them",
    "interpose": "it can take this hit better",
    "block": "it can take this hit better",
    "recover": "staying in the fight is worth the points",
    "trade": "the protection is worth more than it gives up",
}
FOR_LATER = {
    "stance": "it will make the coming attacks count for more",
    "aid": "an ally's attack will do more than its own",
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
    if option.attack is not None:
        return _for_attack(choice, scored)
    if choice.chooser is not choice.actor and scored.harm > 0:
        return "it keeps them out of the fight"
    if verb == "stance":
        return FOR_SAFETY[verb] if scored.safety > scored.harm else FOR_LATER[verb]
    if verb in FOR_LATER:
        return FOR_LATER[verb]
    if verb in FOR_SAFETY and scored.safety > max(0.0, scored.harm):
        return FOR_SAFETY[verb]
    if option.price:
        return (
            "what it could gain is worth the points"
            if scored.harm > 0
            else "what it could save is worth the points"
        )
    if option.spot is not None:
        return "that brings its best attack to bear"
    if option.target is not None and scored.harm > 0 and choice.strike is None:
        return "it softens them up before the attack" if scored.later > 0 else "it has an action to spare"
    return "it does the most harm"


def _for_attack(choice: Choice, scored: Scored) -> str:
    foes = [who for who in scored.option.affected() if who.side != choice.chooser.side]
    friends = len(scored.option.affected()) - len(foes)
    if friends:
        return "the harm to the enemy outweighs catching its own side"
    if len(foes) > 1:
        return f"catching {len(foes)} does more than any one attack"
    if foes and foes[0].health.worst_tier:
        return "they are already hurt, and this could finish it"
    if scored.safety < 0:
        return "nothing is in reach, and the opening is worth the risk"
    return "no other attack is likely to do as much"
