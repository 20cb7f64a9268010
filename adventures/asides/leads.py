"""Going back to leads that were left unsettled."""

from adventures.questions import Offer
from adventures.rulebook import Aside
from adventures.stage import Stage
from adventures.tasks import leads


class SortOutLeads(Aside):
    word = "leads"
    about = "Check or follow the leads that you have not settled."

    def is_open(self, stage: Stage) -> bool:
        return bool(leads.tangles(stage)) and not stage.scene.is_challenge()

    def play(self, stage: Stage, words: str) -> None:
        offers = [Offer(tangle.about, clue) for clue, tangle in leads.tangles(stage).items()]
        leads.sort_out(stage, stage.pick("Which?", offers, "lead") if offers[1:] else offers[0].value)
