"""The options of the Removable limit, so that each can be looked up and switched off (L2951-2961)."""

from typing import ClassVar, final

from engine.combat.hooks import Rule


@final
class Attackable(Rule):
    id: ClassVar[str] = "option.removable-attack"
    name: ClassVar[str] = "Attack"
    summary: ClassVar[str] = (
        "Removable: it can be attacked, with Defense and Resistance at your PL. Worth 1, and 1 more for each "
        "-5 to both, up to 4."
    )
    ruling: ClassVar[str] = (
        "It stops working while Wrecked or Stunned, and once Dazed until a move action restarts it. Its "
        "Impairment and Weakening fall on the attacks made with it. To trade its stats, write 'Attack "
        "[Resistance +3]' or 'Attack [Defense +3]'."
    )


@final
class Conditioned(Rule):
    id: ClassVar[str] = "option.removable-condition"
    name: ClassVar[str] = "Condition"
    summary: ClassVar[str] = "Removable: it is off while you have one condition. Worth 2, or 1 for a tier 2."
    ruling: ClassVar[str] = (
        "It is worth 1 less where the condition weakens it anyway: Weakening or Suppression for any power; "
        "Impairment, Dampened or Disrupted for an Attack; and a tier 0 condition for the stat that it lowers."
    )


@final
class Disarmable(Rule):
    id: ClassVar[str] = "option.removable-disarm"
    name: ClassVar[str] = "Disarm"
    summary: ClassVar[str] = "Removable: the Disarm maneuver works on it. Worth 1."


@final
class Vehicular(Rule):
    id: ClassVar[str] = "option.removable-vehicle"
    name: ClassVar[str] = "Vehicle"
    summary: ClassVar[str] = "Removable: it is part of a vehicle, and serves whoever drives that. Worth 3."
    ruling: ClassVar[str] = (
        "Write 'Vehicle [Air]' for Land, Water, Air, Space or Tunnelling. It is only in a fight whose "
        "`vehicles` name it, or if it is Summonable."
    )


@final
class Seizable(Rule):
    id: ClassVar[str] = "option.removable-take-away"
    name: ClassVar[str] = "Take Away"
    summary: ClassVar[str] = "Removable: you may have to do without it, which pays Hero Points. Worth 0."
    ruling: ClassVar[str] = (
        "An encounter's `without` leaves it behind, for a point per 2 PP. An enemy can Pick it Up from you "
        "while you are Down, for a point per 5 PP. Both are paid as the scene ends."
    )
