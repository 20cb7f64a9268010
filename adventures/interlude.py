"""Between adventures: what comes next."""

from pydantic import BaseModel

from adventures.progress import ASK, Campaign, Difficulty, Member
from adventures.script.adventure import Adventure
from adventures.sequels import next_adventure
from adventures.shelf import Shelf
from adventures.stage import Stage
from engine.sheets.sheet import Sheet


class Plan(BaseModel, defer_build=True):
    """How a campaign is to begin, or to go on. Heroes and allies join any that it has."""

    adventure: Adventure | None = None
    coming: str = ASK  # or GENERATE or FREE, if there is no adventure
    heroes: list[Sheet] = []
    allies: list[Sheet] = []
    difficulty: Difficulty | None = None
    lethal: bool | None = None

    def lay(self, campaign: Campaign, shelf: Shelf) -> None:
        campaign.coming = self.coming if self.adventure is None else shelf.put(self.adventure)
        campaign.difficulty = self.difficulty or campaign.difficulty
        campaign.lethal = campaign.lethal if self.lethal is None else self.lethal
        for sheets, played in ((self.heroes, True), (self.allies, False)):
            campaign.party += [Member(sheet=shelf.put(sheet), played=played) for sheet in sheets]


def step(stage: Stage) -> Adventure | None:
    """Returns the next adventure, once the heroes are ready for it."""
    return next_adventure(stage)
