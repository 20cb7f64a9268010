"""One task, with scripted dice."""

from adventures.tasks import choices, typed
from adventures.tasks.work import Work
from tests.scripted import sheet
from tests.stories import FORK, Run

CLUES = {"who": {"text": "The butler.", "false_leads": ["The cook.", "The vicar.", "The dog."]}}
PEOPLE = {"finch": {"name": "Finch", "motive": "His pension.", "about": "A clerk."}}
CLIMB = {"text": "Climb", "skill": "prowess", "dc": 11}


def hero(name="Hero", **keys):
    skills = {
        skill: keys.pop(skill) for skill in list(keys) if isinstance(keys[skill], int) and skill != "pl"
    }
    return sheet(name, skills=skills, **keys)


class Job(Run):
    """Stops at the first question. `go` then plays a step for each list of dice."""

    def __init__(self, *approaches, by=None, then=None, points=0, seed=1, plan=None, **task):
        task = {"goal": "Do it.", "degrees": 9, "approaches": list(approaches) or [CLIMB]} | task
        scenes = {"job": {"title": "Job", "task": task, "next": "then" if then else FORK}}
        scenes |= {"then": {"title": "Then", "next": FORK} | then} if then else {}
        super().__init__(
            scenes, by, steps=1, clues=CLUES, people=PEOPLE, hero_points=points, seed=seed, plan=plan
        )

    def go(self, *dice, say=None, answers=()):
        self.play(dice, [*([f"approach: {say}"] if say else []), *answers], 1)
        return self

    @property
    def work(self):
        return Work(self.stage, self.stage.scene.task)

    @property
    def done(self):
        return self.work.degrees() - self.work.needed(self.stage.party[0])

    @property
    def ending(self):
        return next((event["what"] for event in self.told("task over")), None)

    @property
    def check(self):
        return self.table.rolled[-1][2]

    @property
    def mood(self):
        return self.stage.person("finch").attitude - 2

    def menu(self, place=0):
        return {offer.text: offer for offer in choices.offers(self.work, self.stage.party[place])}

    def read(self, words):
        return typed.read(self.work, self.stage.party[0], words)

    def prose(self):
        return [event["text"] for event in self.told("prose")]


def act(action, **keys):
    return {"text": action.title(), "action": action, **keys}
