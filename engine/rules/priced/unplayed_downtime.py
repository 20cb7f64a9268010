"""The rules for scenes and campaigns that are not traits, and that nothing plays in full."""

from engine.combat.hooks import MISSING, Rule

_RULES = """
downtime.build-legacy | Build Legacy | Downtime: work on something that will outlast you.
downtime.build-relationship-reputation | Build Relationship/Reputation | Downtime: win someone over.
downtime.disrupt-organization | Disrupt Organization | Downtime: hamper a group.
downtime.explore-fortify-location | Explore/Fortify Location | Downtime: learn or strengthen a place.
downtime.hunt-enemy | Hunt Enemy | Downtime: track a foe down.
downtime.overcome-complication | Overcome Complication | Downtime: put a trouble behind you.
downtime.prevent-problem | Prevent Problem | Downtime: head off a trouble.
downtime.redeem-villain | Redeem Villain | Downtime: turn a foe.
downtime.research-subject | Research Subject | Downtime: study something in depth.
downtime.train-special | Train Special | Downtime: learn a rare skill.
downtime.acquire-sp | Acquire SP | Downtime: gain Skill Points.
downtime.remove-condition | Remove Condition | Downtime: shake off a long-lasting condition.
downtime.respec | Respec | Downtime: rebuild part of your character.
downtime.train-npc | Train NPC | Downtime: make an ally stronger.
"""

for _key, _name, _summary in (line.split(" | ") for line in _RULES.strip().splitlines()):
    globals()[_key] = type(
        _name,
        (Rule,),
        {"id": _key, "name": _name, "summary": _summary, "status": MISSING, "__module__": __name__},
    )
