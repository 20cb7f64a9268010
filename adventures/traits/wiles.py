"""Charm, luck, a gift for tongues and borrowed eyes, in a task (L2157, L2165, L2213, L2273, L2784)."""

from functools import partial

from adventures.awards.paying import Bill, bill
from adventures.party import Hero
from adventures.questions import Offer
from adventures.tasks import choices, facts, trying
from adventures.tasks.actions.edges import keep_edge
from adventures.tasks.actions.talk import is_social
from adventures.tasks.moves import Act, Footwork, Try
from adventures.tasks.work import Work
from adventures.traits.tricks import Trick, against_them
from engine.combat.decisions import STANDARD
from engine.combat.forms import Power
from engine.combat.state import Combatant
from engine.core.traits import SKILLS
from engine.rules.scenes.attempts import (
    INSUFFICIENT,
    TALK,
    Attempt,
    degrees_of,
    make_check,
    roll_for,
)
from engine.rules.scenes.instincts import LUCKY_TOTAL, Attractive, BeginnersLuck, Fascinate
from engine.rules.scenes.learning import Linguist
from engine.rules.scenes.lending import SensoryLink
from engine.rules.scenes.means import SPEECHLESS
from oracles import questions

LUCK_PRICE = 20
TO_SPARE = 60  # Hero Points, before the AI would pay that
DANGERS = {"chase", "rescue", "fire", "falling", "fast"}
OUTCLASSING = {"insight": "deception", "deception": "insight"}  # each with the skill that opposes it


def _has_people(work: Work) -> bool:
    people = work.task.opponent is not None or bool(work.tags & {"crowd", "guarded", "social"})
    return people and not work.tags & SPEECHLESS


class Charming(Trick):
    trait = Attractive.id
    text = "Turn on the charm"
    gives = "an edge over them, if they are susceptible"
    wanted = False

    def suits(self, work: Work, who: Combatant) -> bool:
        return is_social(work) and work.task.opponent is not None and _has_people(work)

    def play(self, work: Work, hero: Hero, who: Combatant, degrees: int, total: int) -> None:
        stage, name = work.stage, work.other.name
        smitten = "admirer" in work.tags or questions.ask(stage.oracle).yes
        answers = [Offer("Yes" if each else "No", each, key=str(each)) for each in (smitten, not smitten)]
        if not stage.rule(f"Does {name} find {who.name} appealing?", answers):
            stage.tell("trait unmoved", actor=name)
            return
        skills = sorted(OUTCLASSING, key=lambda skill: -who.skill(SKILLS.index(skill)))
        if who.kit.ranks[self.trait] < 2:
            offers = [Offer(f"An edge in {skill.title()}", skill, key=skill) for skill in skills]
            skills = [stage.pick(f"{name} is susceptible. What do you go for?", offers, "benefit", who)]
        die = 0
        for skill in skills:
            attempt = against_them(work, who, skill, OUTCLASSING[skill])
            roll = roll_for(stage.fight, attempt, make_check(attempt), "task edge", die=die)
            keep_edge(work, hero, skill, roll)
            die = roll.natural


class Fascinating(Trick):
    """Its note holds the last round for which they are held."""

    trait = Fascinate.id
    text = "Hold them spellbound"
    gives = "they do nothing else for a round a degree"
    cost = STANDARD

    def suits(self, work: Work, who: Combatant) -> bool:
        return _has_people(work) and not (work.task.peril or work.tags & DANGERS)

    def attempt(self, work: Work, who: Combatant) -> Attempt:
        attempt = against_them(work, who, max(TALK, key=lambda skill: who.skill(SKILLS.index(skill))))
        attempt.active_dc = 11 + work.other.health.resistance
        return attempt

    def play(self, work: Work, hero: Hero, who: Combatant, degrees: int, total: int) -> None:
        work.effort.notes |= {self.note(hero): work.effort.round + degrees, self.trait: total}
        work.stage.tell("trait fascinates", actor=who.name, amount=degrees)

    def _holders(self, work: Work) -> list[Hero]:
        return [
            hero
            for hero in work.crew
            if work.effort.notes.get(self.note(hero), 0) >= max(1, work.effort.round)
        ]

    def bears_on(self, work: Work, hero: Hero, attempt: Attempt) -> None:
        if self.trait in work.effort.notes and (holders := self._holders(work)):
            if attempt.trait == ("deception" if hero in holders else "stealth"):
                attempt.least = max(attempt.least or 0, work.effort.notes[self.trait])

    def after(self, tried: Try) -> None:
        if tried.hero in self._holders(tried.work) and tried.move.counts and tried.attempt.trait not in TALK:
            tried.work.effort.notes[self.note(tried.hero)] = 0

    def rival_rolls(self, work: Work, attempt: Attempt) -> None:
        if self._holders(work):
            attempt.rating = INSUFFICIENT


class Puzzling(Trick):
    trait = Linguist.id
    text = "Puzzle out the language"
    gives = "cuts the penalty for it"

    def suits(self, work: Work, who: Combatant) -> bool:
        if "foreign language" not in work.tags:
            return False
        trait = "investigation" if "writing" in work.tags else "persuasion"
        trial = Attempt(who, trait, 0, tags=work.tags, text=work.task.goal, language=work.task.language or "")
        make_check(trial)
        return "foreign language" in trial.penalties

    def attempt(self, work: Work, who: Combatant) -> Attempt:
        return Attempt(who, "expertise", 31 if "alien" in work.tags else 21, "apply knowledge")

    def play(self, work: Work, hero: Hero, who: Combatant, degrees: int, total: int) -> None:
        who.notes[self.trait] = degrees
        work.stage.tell("trait tongue", actor=who.name)


class BorrowingEyes(Trick):
    """Its note holds the bonus."""

    trait = SensoryLink.id
    text = "Look through their eyes"
    gives = "unless they resist, a question and a bonus to Stealth and Perception"

    def _power(self, who: Combatant) -> Power | None:
        status = who.health.status
        linking = (each for each in who.character.powers if each.whole.ranks(self.trait))
        return next((each for each in linking if each.left_by(status)), None)

    def has(self, who: Combatant) -> bool:
        return self._power(who) is not None

    def suits(self, work: Work, who: Combatant) -> bool:
        return _has_people(work) and "shielded" not in work.tags

    def play(self, work: Work, hero: Hero, who: Combatant, degrees: int, total: int) -> None:
        power = self._power(who)
        assert power is not None
        attempt = Attempt(
            work.other, "resistance", 11 + who.health.force + power.whole.force, calculated=True
        )
        if degrees_of(roll_for(work.stage.fight, attempt, make_check(attempt), "trait shut out")) <= 0:
            work.effort.notes[self.note(hero)] = 5 if power.whole.ranks(self.trait) > 1 else 2
            work.stage.tell("trait eyes", actor=who.name)
            facts.learn(work, 1)

    def bears_on(self, work: Work, hero: Hero, attempt: Attempt) -> None:
        if (bonus := work.effort.notes.get(self.note(hero))) and attempt.trait in ("perception", "stealth"):
            attempt.circumstance += bonus
            attempt.notes.append(f"their eyes +{bonus}")


class Fluking(Footwork):
    def offers(self, work: Work, hero: Hero) -> list[Offer[Act]]:
        if work.needed(hero) <= 0 or not any(BeginnersLuck.id in who.kit.ranks for who in hero.bodies):
            return []
        tries = [each for each in choices.open_tries(work, hero) if self._may(each)]
        tried = max(tries, key=lambda each: each.attempt.head_start - each.check.chance(), default=None)
        owed = tried and bill(work.stage, BeginnersLuck.id, LUCK_PRICE, [tried.attempt.who])
        if tried is None or not owed:
            return []
        merit = 0.8 if owed.who.seat.purse.points >= TO_SPARE else choices.NEEDLESS
        text, act = f"{BeginnersLuck.name}: {choices.offer(tried).text}", partial(self._take, tried, owed)
        return [Offer(text, act, merit, "one degree, with no roll", LUCK_PRICE, BeginnersLuck.id)]

    def _may(self, tried: Try) -> bool:
        attempt, who = tried.attempt, tried.attempt.who
        if attempt.trait not in SKILLS or BeginnersLuck.id not in who.kit.ranks or trying.is_sure(tried):
            return False
        ranks = who.character.skills[SKILLS.index(attempt.trait)] if attempt.ranks is None else attempt.ranks
        return ranks <= 0 and tried.move.counts and tried.check.dc <= LUCKY_TOTAL and tried.check.chance() < 1

    def _take(self, tried: Try, owed: Bill) -> bool:
        owed.pay(tried.work.stage, BeginnersLuck.name)
        tried.attempt.lucky = True
        return trying.make(tried)
