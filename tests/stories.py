"""Stories in which every die, and every choice that matters, is written down in advance."""

from adventures.director import Director
from adventures.interlude import Plan
from adventures.script.adventure import Adventure
from engine.core.dice import stream
from tests.scripted import ScriptedTable, sheet, switched_off

TASK = {
    "goal": "Climb.",
    "degrees": 2,
    "rounds": 2,
    "approaches": [{"text": "Climb", "skill": "prowess", "dc": 11}],
}
ENDS = {"won": {"title": "Won", "ending": "won"}, "lost": {"title": "Lost", "ending": "lost"}}
FORK = {"win": "won", "lose": "lost"}


class StoryTable(ScriptedTable):
    """An answer of "kind: =words" types the words."""

    def choose(self, request):
        if self.answers and self.answers[0].startswith(f"{request.kind}: ="):
            self.asked.append(
                (request.kind, request.chooser.name, [each.label() for each in request.options()])
            )
            return request.read(self.answers.popleft().partition(": =")[2])
        return super().choose(request)


class Run:
    """Plays to the end, or for so many `steps`, saving and reloading at each."""

    def __init__(self, scenes, hero=None, dice=(), answers=(), steps=None, plan=None, seed=1, **keys):
        adventure = Adventure.model_validate(
            {"name": "Tale", "scene_checks": False, "scenes": scenes | ENDS} | keys
        )
        house = switched_off(adventure.house_rules)
        heroes = hero if isinstance(hero, list) else [hero or sheet("Hero")]
        plan = Plan(
            adventure=adventure.model_copy(update={"house_rules": house}), heroes=heroes, **plan or {}
        )
        self.table = StoryTable()
        self.director = Director(plan, self.table)
        self.stage = self.director.stage
        self.oracle = stream(seed, "oracle")
        self.log = []
        self.on_entry = {}
        self.director.step(self.log, self.oracle)
        self.play(dice, answers, steps)

    def play(self, dice=(), answers=(), steps=None):
        """Fails if any die or answer is left over."""
        self.table.dice.extend(dice)
        self.table.answers.extend(answers)
        for _ in range(1000 if steps is None else steps):
            if not self.director.finished:
                self.director.load(self.director.dump())
                self.director.step(self.log, self.oracle)
                self.on_entry.setdefault(
                    self.stage.progress.scene if self.stage.progress.entered else "", self.conditions()
                )
        assert steps is not None or self.director.finished
        assert not self.table.dice, f"dice left over: {list(self.table.dice)}"
        assert not self.table.answers, f"answers left over: {list(self.table.answers)}"

    @property
    def outcome(self):
        return self.stage.progress.outcome

    @property
    def purse(self):
        return self.stage.hero.seat.purse

    def conditions(self):
        return [held.kind.name for held in self.stage.hero.health.conditions]

    def told(self, kind):
        return [event for event in self.log if event["kind"] == kind]
