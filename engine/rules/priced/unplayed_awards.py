"""The rules for scenes and campaigns that are not traits, and that nothing plays in full."""

from engine.combat.hooks import MISSING, Rule

_RULES = """
hp-award.role-playing-rewards | Role Playing Rewards | Hero Points for playing a part well.
hp-award.thematic-rewards | Thematic Rewards | Hero Points for acting in the spirit of the game.
hp-award.player-rewards | Player Rewards | Hero Points for helping the table.
hp-award.stunt-rewards | Stunt Rewards | Hero Points for a vivid description.
hp-award.goof-rewards | Goof Rewards | Hero Points for a blunder made on purpose.
"""

for _key, _name, _summary in (line.split(" | ") for line in _RULES.strip().splitlines()):
    globals()[_key] = type(
        _name,
        (Rule,),
        {"id": _key, "name": _name, "summary": _summary, "status": MISSING, "__module__": __name__},
    )
