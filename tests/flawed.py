"""A hero with one power, called Zap."""

from engine.sheets.costs import itemise
from engine.sheets.sheet import Sheet
from tests.scripted import Scene, sheet


def armed(power, foes=None, allies=(), lethality="four color", **keys):
    return Scene([sheet("Hero", powers={"Zap": power}, **keys), *allies], foes, lethality=lethality)


def faults_of(power, **keys):
    return " ".join(itemise(Sheet.model_validate(sheet("Hero", powers={"Zap": power}, **keys))).problems)
