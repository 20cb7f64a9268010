"""How far a hero has got through an adventure."""

from pydantic import BaseModel

from engine.combat.decisions import Choice, Option
from engine.combat.state import HEROES, Combatant, Fight
from engine.core.words import tidy


class Progress(BaseModel):
    scene: str
    entered: bool = False
    visited: list[str] = []
    episodes: list[str] = []
    flags: list[str] = []
    outcome: str | None = None
    villain_points: int = 0  # declared for this scene
    degrees: int = 0  # towards this scene's task
    successes: dict[str, int] = {}  # by downtime project
    failures: dict[str, int] = {}  # in a row, likewise
    rested: int = 0

    def set(self, flags: list[str]) -> None:
        self.flags += [flag for flag in flags if flag not in self.flags]

    def holds(self, need: str | None, hero: Combatant | None = None) -> bool:
        """Whether a flag is set, or the hero has a trait of that name. 'not ...' asks the opposite."""
        if need is None:
            return True
        if need.startswith("not "):
            return not self.holds(need.removeprefix("not "), hero)
        if need in self.flags or hero is None:
            return need in self.flags
        traits = [rule.name for rule in hero.character.rules] + [
            power.name for power in hero.character.powers
        ]
        return need in map(tidy, traits)


def protagonist(fight: Fight) -> Combatant:
    """Of companions, the first who is there."""
    return next((who for who in fight.sides[HEROES] if who.present()), fight.combatants[0])


def pick(kind: str, fight: Fight, texts: list[str], merits: list[float] | None = None) -> int:
    """Asks the hero to choose among written options, and returns the place of the one chosen."""
    options = [Option(None, kind, None, at) for at in range(len(texts))]
    for option, text in zip(options, texts, strict=True):
        option.text = text
    choice = Choice(kind, fight, protagonist(fight), options)
    choice.merits = merits
    return choice.ask().amount
