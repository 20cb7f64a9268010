"""The advantages for scenes and campaigns, which can be bought but are not played (L2139-2331)."""

from engine.combat.hooks import MISSING, Rule


class AnimalEmpathy(Rule):
    id = "advantage.animal-empathy"
    name = "Animal Empathy"
    summary = "Interaction skills work on animals with no penalty."
    ruling = "In a fight it does lift the -10 against anyone tagged as an animal."
    status = MISSING
    cost = 1


class Assistant(Rule):
    id = "advantage.assistant"
    name = "Assistant"
    summary = "Aid any skill in your field with Expertise."
    status = MISSING
    cost = 1


class Attractive(Rule):
    id = "advantage.attractive"
    name = "Attractive"
    summary = "Outclass admirers as a free action; a second rank does it with two skills."
    status = MISSING
    cost = 1
    max_ranks = 2


class BeginnersLuck(Rule):
    id = "advantage.beginners-luck"
    name = "Beginner's Luck"
    summary = "Pay 20 points for a plain 21 on a skill that you lack."
    status = MISSING
    cost = 1


class Contacts(Rule):
    id = "advantage.contacts"
    name = "Contacts"
    summary = "Asking around takes you far less time."
    status = MISSING
    cost = 1


class CunningApplication(Rule):
    id = "advantage.cunning-application"
    name = "Cunning Application"
    summary = "Do one skill's job with another. The swaps cost 1, 2, 3 ranks and so on."
    status = MISSING
    cost = 1
    max_ranks = 0
    takes_details = True
    examples = ("Cunning Application (Manipulate with Prowess)",)
    ruling = "Each thing in its brackets is one swap, and it is priced at the ranks that they all need."

    def swaps(self) -> int:
        """Those named, or as many as its ranks pay for."""
        return max(len(self.details), int(((8 * self.ranks + 1) ** 0.5 - 1) / 2))

    def price(self, bought: list[Rule]) -> int:
        earlier = sum(rule.swaps() for rule in bought if isinstance(rule, CunningApplication))
        return max(self.ranks, sum(range(earlier + 1, earlier + self.swaps() + 1)))


class EideticMemory(Rule):
    id = "advantage.eidetic-memory"
    name = "Eidetic Memory"
    summary = "You forget nothing, and can recall facts outside your fields."
    status = MISSING
    cost = 1


class EstablishedTeam(Rule):
    id = "advantage.established-team"
    name = "Established Team"
    summary = "Pool some features with your team."
    status = MISSING
    cost = 1


class Fascinate(Rule):
    id = "advantage.fascinate"
    name = "Fascinate"
    summary = "Hold an audience spellbound, outside a fight."
    status = MISSING
    cost = 1


class ImprovisedTools(Rule):
    id = "advantage.improvised-tools"
    name = "Improvised Tools"
    summary = "Makeshift tools serve you as well as proper ones."
    status = MISSING
    cost = 1


class Inventor(Rule):
    id = "advantage.inventor"
    name = "Inventor"
    summary = "Build one-use powers in downtime; a second rank adds plot devices."
    status = MISSING
    cost = 1
    max_ranks = 2
    takes_details = True
    examples = ("Inventor (Technology)",)


class JackOfAllTrades(Rule):
    id = "advantage.jack-of-all-trades"
    name = "Jack of All Trades"
    summary = "Use half your Expertise in fields that you never studied."
    status = MISSING
    cost = 1


class Linguist(Rule):
    id = "advantage.linguist"
    name = "Linguist"
    summary = "Get by in strange languages with Expertise."
    status = MISSING
    cost = 1


class SecondChance(Rule):
    id = "advantage.second-chance"
    name = "Second Chance"
    summary = "In one chosen situation, roll a skill to try for a better DC."
    status = MISSING
    cost = 1
    max_ranks = 0
    takes_details = True
    examples = ("Second Chance (Being feinted)",)
    rank_per_detail = True

    def price(self, bought: list[Rule]) -> int:
        return max(self.ranks, len(self.details))


class SherlockScan(Rule):
    id = "advantage.sherlock-scan"
    name = "Sherlock Scan"
    summary = "Deduce facts about someone at a glance."
    status = MISSING
    cost = 1


class Specialization(Rule):
    id = "advantage.specialization"
    name = "Specialization"
    summary = "+2 on one use of a skill in one situation, or +5 with a second rank."
    status = MISSING
    cost = 1
    max_ranks = 2
    takes_details = True
    examples = ("Specialization (Stealth in darkness)",)


class Tracking(Rule):
    id = "advantage.tracking"
    name = "Tracking"
    summary = "Follow trails, with one sense for each rank."
    status = MISSING
    cost = 1
    max_ranks = 0
    takes_details = True
    examples = ("Tracking (Sight)",)
    rank_per_detail = True

    def price(self, bought: list[Rule]) -> int:
        return max(self.ranks, len(self.details))


class WellInformed(Rule):
    id = "advantage.well-informed"
    name = "Well Informed"
    summary = "Roll Investigation to have heard of whoever you meet."
    status = MISSING
    cost = 1
