"""Insight into the opponent (L1632-1654)."""

from adventures import consequences
from adventures.party import Hero
from adventures.questions import Offer
from adventures.tasks import facts, leads
from adventures.tasks.actions.knowing import THINKING
from adventures.tasks.actions.talk import FOREWARNED, is_social
from adventures.tasks.moves import Footwork, SkillAction, Try, footwork
from adventures.tasks.work import Work
from engine.combat.decisions import MOVE
from engine.combat.hooks import JUDGED
from engine.rules.scenes.attempts import TALK, Attempt
from engine.sheets.sheet import Sheet
from oracles import questions
from oracles.world import ATTITUDES


class Reading(Footwork):
    """What a point of Insight edge buys."""

    def is_open(self, work: Work) -> bool:
        return self.id not in work.effort.notes

    def read(self, work: Work, hero: Hero) -> None:
        raise NotImplementedError

    def take(self, work: Work, hero: Hero) -> None:
        work.effort.notes[self.id] = 1
        self.read(work, hero)


def readings(work: Work) -> list[Reading]:
    return [each for each in footwork() if isinstance(each, Reading) and each.id and each.is_open(work)]


class DiscernReasoning(Reading):
    id = "option.insight-discern-reasoning"
    name = "Discern Reasoning"
    summary = "Learn why they are acting as they are."
    ruling = "Knowing it refines your approach to a social task, for a bonus degree."

    def read(self, work: Work, hero: Hero) -> None:
        motive = (work.person.motive if work.person else "") or work.written.wants
        work.stage.tell("task reads", actor=work.other.name, what=work.stage.worded(motive))
        if is_social(work):
            work.gain(hero, 1)
            work.stage.tell("task head start", amount=1)


class GainUnderstanding(Reading):
    id = "option.insight-gain-understanding"
    name = "Gain Understanding"
    summary = "Learn one of their complications."
    ruling = "It is offered if they have one, and gives +2 on talking to them for the scene."

    def _weakness(self, work: Work) -> str:
        sheet = work.stage.shelf.get(work.person.sheet, Sheet) if work.person and work.person.sheet else None
        own = [f"{each.name}. {each.text}".strip() for each in sheet.complications] if sheet else []
        return work.written.weakness or next(iter(own), "")

    def is_open(self, work: Work) -> bool:
        return super().is_open(work) and bool(self._weakness(work))

    def read(self, work: Work, hero: Hero) -> None:
        work.stage.tell("task reads", actor=work.other.name, what=work.stage.worded(self._weakness(work)))

    def bears_on(self, work: Work, hero: Hero, attempt: Attempt) -> None:
        if attempt.trait in TALK and self.id in work.effort.notes:
            attempt.circumstance += 2
            attempt.notes.append("their weak spot +2")


class PredictReaction(Reading):
    id = "option.insight-predict-reaction"
    name = "Predict Reaction"
    summary = "Learn what would offend them."
    ruling = (
        "How they would take any one thing is for the oracle to say. The game spares you the next offence "
        "that would cool their attitude."
    )
    status = JUDGED

    def is_open(self, work: Work) -> bool:
        return super().is_open(work) and work.person is not None

    def read(self, work: Work, hero: Hero) -> None:
        work.effort.notes[FOREWARNED] = 1
        work.stage.tell("task forewarned", actor=work.other.name)


class PredictResponse(Reading):
    id = "option.insight-predict-response"
    name = "Predict Response"
    summary = "Learn whether an approach would be wasted on them."
    ruling = "You learn of one that is insufficient, or that none is."

    def is_open(self, work: Work) -> bool:
        return "all sound" not in work.effort.notes

    def read(self, work: Work, hero: Hero) -> None:
        if moves := facts.dead_ends(work):
            facts.warn(work, moves[0])
        else:
            work.effort.notes["all sound"] = 1
            work.stage.tell("task sound")


class ReadBeliefs(Reading):
    id = "option.insight-read-beliefs"
    name = "Read Beliefs"
    summary = "Mention one of your leads, and see whether they think it true."
    ruling = "The oracle says whether they know, and it is likely that they do."

    def is_open(self, work: Work) -> bool:
        return bool(leads.tangles(work.stage)) and "knows nothing" not in work.effort.notes

    def read(self, work: Work, hero: Hero) -> None:
        stage = work.stage
        offers = [
            Offer(tangle.leads[at], (clue, at))
            for clue, tangle in leads.tangles(stage).items()
            for at in tangle.left()
        ]
        clue, at = stage.pick("Which do you mention?", offers, "lead", hero.who)
        knows = questions.ask(stage.oracle, "likely").yes
        answers = [Offer("Yes" if each else "No", each, key=str(each)) for each in (knows, not knows)]
        if not stage.rule(f"Does {work.other.name} know?", answers):
            work.effort.notes["knows nothing"] = 1
            stage.tell("task blank", actor=work.other.name)
        elif leads.is_true(stage, clue, at):
            consequences.reveal(stage, clue)
        else:
            leads.strike(stage, clue, at)


class Appraisal(SkillAction):
    cost = MOVE
    needs = THINKING
    prepares = True
    passive = True
    against = ("deception",)

    def is_handy(self, work: Work, hero: Hero) -> bool:
        return is_social(work)

    def refusal(self, work: Work, hero: Hero) -> str:
        return "" if is_social(work) or work.task.opponent else "there is nobody here to read"


class Evaluate(Appraisal):
    id = "skill-action.evaluate"
    name = "Evaluate"
    summary = "Insight: get someone's mood and motives, and set the DC to deceive you."
    ruling = "You learn their attitude, and the first time have +2 on your next check."
    text = "Size {opponent} up"

    def follow(self, tried: Try) -> None:
        work = tried.work
        if work.task.contest:
            work.guard("deception", tried.total)
        if tried.degrees > 0:
            mood = ATTITUDES[work.person.attitude] if work.person else "wary"
            work.stage.tell("task mood", actor=work.other.name, what=mood)
            if work.first_time("evaluated"):
                work.part(tried.hero).boost = 2


class Intuit(Appraisal):
    id = "skill-action.intuit"
    name = "Intuit"
    summary = "Insight: learn 1, 3 or 6 things about someone, as if with points of Insight edge."
    text = "Get a feel for {opponent}"
    surplus = 2

    def refusal(self, work: Work, hero: Hero) -> str:
        return super().refusal(work, hero) or ("" if readings(work) else "there is no more to learn that way")

    def follow(self, tried: Try) -> None:
        work, degrees = tried.work, max(0, tried.degrees)
        for left in range(degrees * (degrees + 1) // 2, 0, -1):
            if options := readings(work):
                offers = [
                    Offer(each.name, each, -at, each.summary, key=each.id) for at, each in enumerate(options)
                ]
                who, question = tried.attempt.who, "What do you look for?"
                chosen = (
                    options[0] if len(options) <= left else work.stage.pick(question, offers, "benefit", who)
                )
                chosen.take(work, tried.hero)
