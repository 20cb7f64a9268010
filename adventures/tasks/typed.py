"""An approach in the player's own words."""

import re
from dataclasses import replace

from adventures.party import Hero
from adventures.questions import Offer
from adventures.script.tasks import Approach
from adventures.tasks import choices, groups, matching
from adventures.tasks.moves import TYPED, Act, Move, best_try, bodies, moves_of, power_move, skill_actions
from adventures.tasks.ways import HARDER, WAYS, Means, means_of
from adventures.tasks.work import Work
from engine.combat.hooks import RuleError
from engine.core.traits import STATS
from engine.core.words import tidy
from engine.rules.scenes.attempts import ACTIONS, TRAITS

EXAMPLES = ("bluff my way past", "prowess: kick the door")
LONGEST = 200  # characters
ALIKE = 88  # percent, for words to be taken for a listed approach
POWERS = {"attack": "attack", "flight": "fly", "teleport": "teleport"}  # labels, and what each is to do
# These have a large heroic bonus, for doing just what they say.
ONLY_WITH = {
    "search": {"search", "hidden", "information"},
    "watch": {"guarded", "watched", "stealth", "information"},
}


def read(work: Work, hero: Hero, words: str) -> Offer[Act]:
    """Changes nothing. Raises RuleError."""
    words = " ".join(words.split())
    if len(words) > LONGEST:
        raise RuleError(f"say it in {LONGEST} characters or fewer")
    if work.needed(hero) <= 0:
        raise RuleError(f"{hero.sheet.name} is through already, and can only help the others")
    move = _move(work, hero, words)
    tried = groups.leader_for(best_try(work, hero, move))
    if obstacle := choices.obstacle(tried):
        raise RuleError(f"that would be {_name(move)}, and {obstacle}")
    offer = choices.offer(tried)
    named = move.approach.action or (move.means and move.origin == TYPED)
    return replace(offer, note=f"{_name(move)}: {offer.note}" if named else offer.note, spare=False)


def _name(move: Move) -> str:
    return (
        move.means.name if move.means else (move.approach.action or move.approach.trait() or "that").title()
    )


def _move(work: Work, hero: Hero, words: str) -> Move:
    from rapidfuzz import fuzz

    listed = [move for who in bodies(hero) for move in moves_of(work, hero, who)]
    powers = [each for who in bodies(hero) for each in means_of(who)]
    head, colon, rest = words.partition(":")
    forced = tidy(head)
    if forced in ACTIONS or forced in TRAITS or any(forced == tidy(each.name) for each in powers):
        return _meaning(work, listed, powers, forced, rest.strip() or head)
    if colon and len(forced.split()) <= 2:
        known = [*TRAITS, *ACTIONS, *(tidy(each.name) for each in powers)]
        raise RuleError(f"'{head}' is not a skill, a skill action or a power of yours", forced, known)
    for move in listed:
        if fuzz.ratio(tidy(words), tidy(move.approach.text)) >= ALIKE:
            return move
    for means in sorted(powers, key=lambda each: -len(each.name)):
        usable = means.power or power_move(work, means) or any(way.fits(means) for way in WAYS)
        if usable and re.search(rf"\b{re.escape(tidy(means.name))}\b", tidy(words)):
            return _with_power(work, means, words)
    label = matching.meaning(words)
    if not label:
        raise RuleError(
            f"I cannot tell what that would take. Say what you do, as in '{EXAMPLES[0]}', "
            f"or put a skill or a power first, as in '{EXAMPLES[1]}'"
        )
    if label not in POWERS:
        return _meaning(work, listed, powers, label, words)
    fitting = [each for each in powers if label in each.words]
    if fitting:
        return _with_power(work, max(fitting, key=lambda each: power_move(work, each) is not None), words)
    if label == "attack":
        return _meaning(work, listed, powers, "force", words)
    raise RuleError(f"{hero.sheet.name} cannot {POWERS[label]}. To use a skill, write '{EXAMPLES[1]}'")


def _meaning(work: Work, listed: list[Move], powers: list[Means], label: str, words: str) -> Move:
    for means in powers:
        if tidy(means.name) == label and (label not in TRAITS or power_move(work, means)):
            return _with_power(work, means, words)
    text = words[:1].upper() + words[1:]
    for move in listed:
        if move.approach.action == label:  # it is the same purpose, however it is put (L327)
            return replace(move, approach=move.approach.model_copy(update={"text": text}))
    if label in ONLY_WITH and not ONLY_WITH[label] & work.tags:
        label = ACTIONS[label]
    action = label if label in ACTIONS else None
    if action and skill_actions()[action].prepares:
        move = skill_actions()[action].move()
        return replace(move, approach=move.approach.model_copy(update={"text": text}))
    trait = ACTIONS.get(label, label)
    kin = [move.approach for move in listed if move.approach.trait() == trait and not move.means]
    like = max(kin, key=lambda each: (each.dc or work.task.dc) + each.harder, default=Approach(text=text))
    keys = like.model_dump(include={"harder", "field", "proficiency", "tools", "tags"})
    approach = Approach(text=text, skill=trait, action=action, dc=like.dc or work.task.dc, **keys)
    stretch = 0 if kin else HARDER * (2 if trait in STATS and "physical" not in work.tags else 1)
    return Move(f"typed {label}", approach, TYPED, ease=-stretch)


def _with_power(work: Work, means: Means, words: str) -> Move:
    text = words[:1].upper() + words[1:]
    if move := power_move(work, means):
        return replace(move, approach=move.approach.model_copy(update={"text": text}))
    trait = next((way.trait for way in WAYS if way.fits(means)), "force" if means.power else "expertise")
    stretch = HARDER * (2 if trait in STATS else 1)
    return Move(f"power {tidy(means.name)}", Approach(text=text, skill=trait), TYPED, means, -stretch)
