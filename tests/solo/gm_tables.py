"""A GM at a terminal whose typing is written down in advance."""

import io

from rich.console import Console

from engine.sheets.encounter import Encounter
from solo import library
from solo.cli.gm_terminal import GMTerminal
from solo.cli.screen import Screen
from solo.gm.game import GMGame
from solo.stories import Setup

EMBER = "Ember PL10 10/10/10/10/10"
OGRE = "Ogre PL10 10/10/10/10/10"


def encounter(heroes=(EMBER,), villains=(OGRE,), **keys):
    """Shipped characters go by name. The heroes start it, from 5 ft away."""

    def entry(each):
        each = each if isinstance(each, dict) else {"sheet": each}
        shipped = isinstance(each["sheet"], str) and " " not in each["sheet"]
        return each | {"sheet": library.sheet(each["sheet"])} if shipped else each

    sides = {"heroes": list(map(entry, heroes)), "villains": list(map(entry, villains))}
    return Encounter.model_validate({"distance": 5, "first_strike": "heroes"} | sides | keys)


class Keyboard(Screen):
    def __init__(self, lines):
        super().__init__(False)
        self.console = Console(file=io.StringIO(), width=300, markup=False, highlight=False, emoji=False)
        self.lines = iter(lines)

    def read(self, prompt, exactly=False):
        line = next(self.lines, None)
        if line is None:
            raise EOFError
        self.console.print(f"{prompt} > {line}")
        return line


class Table:
    def __init__(self, played=None, gm="map", seed=1, save=None, started=True):
        """Unless told otherwise, it is brought to the first turn."""
        self.game = GMGame.start(Setup(seed=seed, encounter=played or encounter(), gm=gm), save)
        if started:
            self.type("")
            while self.game.table.awaited.startswith("d20"):
                self.game.give_die(20 - self.game.request.roller.index)

    def type(self, *lines):
        """Returns what is shown from the first prompt on."""
        screen = Keyboard(lines)
        GMTerminal(self.game, screen, "").run()
        shown = screen.console.file.getvalue()
        return shown[shown.find(" > ") :] if lines else shown

    def __getitem__(self, name):
        return next(who for who in self.game.story.fight.combatants if who.name == name)

    @property
    def awaited(self):
        return self.game.table.awaited

    def conditions(self, name):
        return {held.kind.name: held.count for held in self[name].health.conditions}

    def points(self, name):
        return self[name].seat.purse.points

    def rolls(self, purpose):
        return [event for event in self.game.events() if event.get("purpose") == purpose]

    def state(self):
        return self.game.table.awaited, self.game.story.dump(), self.game.events()
