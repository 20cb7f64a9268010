"""Finding things out (L1538, L1598, L1644, L1717-1807)."""

from adventures.party import Hero
from adventures.questions import Offer
from adventures.script.tasks import Approach
from adventures.tasks import choices, facts, leads
from adventures.tasks.moves import SkillAction, Try
from adventures.tasks.work import Work
from engine.combat.decisions import FREE, FULL_ACTION, MOVE
from engine.combat.modes import FULL, NONE, PARTIAL_FOCUS, needs
from engine.core.measures import POUNDS
from engine.core.traits import INVESTIGATION
from engine.rules.scenes.attempts import Attempt

ANSWERS = "A question brings one of the task's details, strikes out a false lead or rules out an approach."
THINKING = needs(NONE, FULL)
MOST_INSTANCES = 5


class Inquiry(SkillAction):
    one_shot = True
    surplus = 2

    def questions(self, degrees: int) -> int:
        return degrees - 1

    def follow(self, tried: Try) -> None:
        if tried.degrees > 0:
            facts.learn(tried.work, self.questions(tried.degrees))


class ApplyKnowledge(Inquiry):
    id = "skill-action.apply-knowledge"
    name = "Apply Knowledge"
    summary = "Expertise: work out what something means. Two degrees earn a question, and three earn three."
    ruling = ANSWERS
    text = "Apply what you know"
    cost = MOVE
    needs = THINKING

    def questions(self, degrees: int) -> int:
        return degrees if degrees >= 3 else degrees - 1


class RecallFact(ApplyKnowledge):
    id = "skill-action.recall-fact"
    name = "Recall Fact"
    summary = "Expertise: know something already, with questions as for Apply Knowledge."
    text = "Think what you have heard about this"
    cost = FREE
    needs = PARTIAL_FOCUS
    against = ()


class AssessClues(Inquiry):
    id = "skill-action.assess-clues"
    name = "Assess Clues"
    summary = "Investigation: learn what evidence means, with a question per degree after the first."
    ruling = f"A task that is lost on it gives no leads, true or false. {ANSWERS}"
    text = "Work out what the evidence means"
    cost = MOVE
    against = ("deception", "investigation", "stealth")

    def shape(self, work: Work, approach: Approach, attempt: Attempt) -> None:
        attempt.dc = max(11, attempt.dc)

    def follow(self, tried: Try) -> None:
        super().follow(tried)
        if tried.degrees <= 0:
            tried.work.effort.failure = 0


class AssessBehavior(Inquiry):
    id = "skill-action.assess-behavior"
    name = "Assess Behavior"
    summary = (
        "Investigation: read someone's motive, then their character, then their next move, in their acts."
    )
    ruling = (
        "Each clue found is an instance of the behaviour, for 2 off the DC. Foreseeing their next move is +5 "
        "on your next check. Of someone unknown, each degree is a question instead. It takes 30 minutes, and "
        "a new instance brings no new try."
    )
    text = "Study what they have done"
    passive = True
    against = ("deception",)

    def time(self, approach: Approach, attempt: Attempt) -> int | None:
        return 8

    def shape(self, work: Work, approach: Approach, attempt: Attempt) -> None:
        attempt.passive_shift += 5
        attempt.ease += 2 * min(MOST_INSTANCES, len(work.stage.progress.clues))

    def follow(self, tried: Try) -> None:
        work, person = tried.work, tried.work.person
        for fact in [person.motive if person else "", person.about if person else ""][
            : max(0, tried.degrees)
        ]:
            if fact:
                work.stage.tell("task reads", actor=work.other.name, what=fact)
            else:
                facts.learn(work, 1)
        if tried.degrees >= 3:
            work.part(tried.hero).boost = 5


class GatherInformation(Inquiry):
    id = "skill-action.gather-information"
    name = "Gather Information"
    summary = "Investigation: ask around, with a question per degree after the first."
    ruling = f"There are 25 people to ask, unless the task says. {ANSWERS}"
    text = "Ask around"
    against = ("intimidation",)

    def time(self, approach: Approach, attempt: Attempt) -> int | None:
        return POUNDS.rank_of(approach.people) + 11


class Interview(Inquiry):
    id = "skill-action.interview"
    name = "Interview"
    summary = "Investigation against DC 16: a willing witness remembers one more thing per degree."
    ruling = f"Each is a question. {ANSWERS}"
    text = "Take a witness through it"
    dc = 16
    against = ()

    def shape(self, work: Work, approach: Approach, attempt: Attempt) -> None:
        attempt.calculated = approach.dc is None

    def questions(self, degrees: int) -> int:
        return degrees


class RefuteInformation(SkillAction):
    id = "skill-action.refute-information"
    name = "Refute Information"
    summary = "Investigation against a secret DC: if the lead is false, you find out."
    ruling = (
        "The DC is within 5 of the task's that gave the lead, or 11 + the opponent's Investigation. Each "
        "lead can be checked once between one challenge and the next."
    )
    text = "Check one of your leads"
    prepares = True
    dc = leads.SHOWN_DC
    against = ()

    def _untried(self, work: Work) -> list[Offer[tuple[str, int]]]:
        return [
            Offer(tangle.leads[at], (clue, at))
            for clue, tangle in leads.tangles(work.stage).items()
            for at in tangle.left()
            if at not in tangle.tried
        ]

    def is_handy(self, work: Work, hero: Hero) -> bool:
        return bool(self._untried(work))

    def refusal(self, work: Work, hero: Hero) -> str:
        return "" if self._untried(work) else "you have no unchecked lead to refute"

    def follow(self, tried: Try) -> None:
        stage = tried.work.stage
        if offers := self._untried(tried.work):
            clue, at = stage.pick("Which lead?", offers, "lead", tried.attempt.who)
            leads.refute(stage, clue, at, tried.total)


class Consider(SkillAction):
    id = "skill-action.consider"
    name = "Consider"
    summary = "Insight against DC 11: think over whether something is a good idea."
    ruling = (
        "Each degree rules out one approach that would be wasted, or shows that there are no more. With "
        "five, you are told the best."
    )
    text = "Stop and think it over"
    cost = MOVE
    needs = THINKING
    prepares = True
    one_shot = True
    dc = 11
    calculated = True
    against = ()

    def is_handy(self, work: Work, hero: Hero) -> bool:
        return True

    def follow(self, tried: Try) -> None:
        work, moves = tried.work, facts.dead_ends(tried.work)
        for move in moves[: max(0, tried.degrees)]:
            facts.warn(work, move)
        if tried.degrees > len(moves):
            work.stage.tell("task sound")
        if tried.degrees >= 5 and (tries := choices.open_tries(work, tried.hero)):
            work.stage.tell("task best", what=choices.offer(max(tries, key=choices.worth)).text)


class Search(SkillAction):
    id = "skill-action.search"
    name = "Search"
    summary = "Perception, with +10 on a low die and half your Investigation: go over a place thoroughly."
    ruling = (
        "The place is a room of Size 0, unless the task says. Distance does not count against it. Hiding the "
        "signs of a search is not played."
    )
    text = "Search the place"
    cost = FULL_ACTION

    def time(self, approach: Approach, attempt: Attempt) -> int | None:
        return 2 * (approach.size or 0) + 4

    def shape(self, work: Work, approach: Approach, attempt: Attempt) -> None:
        attempt.heroic = 10
        attempt.bonus += attempt.who.health.status.skills[INVESTIGATION] // 2
        attempt.tags -= {"distant"}


class Watch(SkillAction):
    id = "skill-action.watch"
    name = "Watch"
    summary = "Perception, with +10 on a low die: keep a lookout, and set the DC to sneak past you."
    text = "Keep watch"
    needs = THINKING

    def shape(self, work: Work, approach: Approach, attempt: Attempt) -> None:
        attempt.heroic = 10

    def follow(self, tried: Try) -> None:
        if tried.work.task.contest:
            tried.work.guard("stealth", tried.total)
