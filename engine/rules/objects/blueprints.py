"""Every use of Create that is worth offering now, each as a plan of what would go where."""

from typing import Final, final

from engine.combat.forms import Form
from engine.combat.modes import NONE
from engine.combat.state import Combatant, Fight, Mark
from engine.combat.targeting import can_reach
from engine.rules.actions.attacks import roll_call
from engine.rules.effects.attack import AttackEffect
from engine.rules.objects.creations import (
    BlockingMovement,
    Limits,
    ProvidingConcealment,
    ProvidingCover,
    projection_dc,
)
from engine.rules.objects.layouts import Layout, barricade, circles, shelter, wall_against
from engine.rules.objects.shapes import MISSES, crossing, encloses
from engine.rules.objects.walls import (
    FLIMSY,
    FORMING,
    OPACITIES,
    PASSABLE,
    PERMEABLE,
    SELECTIVE,
    wall_zone,
    walls,
)
from engine.rules.objects.weapons import Dropping, underneath, weight
from engine.rules.skills.extras import AUGMENTED

WALL_OFF: Final = "wall"
BARRICADE: Final = "barricade"
SHELTER: Final = "shelter"
TRAP: Final = "cage"
DROP: Final = "drop"
MOST_FOES: Final = 4  # the nearest, which are all that it is aimed at


@final
class Plan:
    def __init__(self, use: str, layout: Layout, caught: list[Combatant], state: int, opacity: int) -> None:
        self.use = use
        self.layout = layout
        self.caught = caught  # whom it is aimed at
        self.state = state
        self.opacity = opacity
        self.noun = "cloud" if state == FLIMSY else use
        self.tag = f"{use}{opacity}-" + "-".join([str(who.index) for who in caught])

    def label(self) -> str:
        names = roll_call(self.caught)
        if self.use == DROP:
            return f"drop a weight on {names}"
        if self.use == BARRICADE:
            return f"a barricade against {names}"
        look = OPACITIES[self.opacity]
        where = "against" if self.use == WALL_OFF else "round"
        return f"{'an' if look[0] == 'o' else 'a'} {look} {self.noun} {where} {names}"

    def zone(self, fight: Fight, maker: Combatant, form: Form, body: Combatant | None) -> Mark:
        """With no body, it is only imagined."""
        bits = (
            self.state | (SELECTIVE if form.spares_allies else 0) | (0 if form.ranks(AUGMENTED) else FORMING)
        )
        bits |= 0 if fight.plays(BlockingMovement.id) else PASSABLE
        bits |= 0 if fight.plays(ProvidingCover.id) else PERMEABLE
        opacity = self.opacity if fight.plays(ProvidingConcealment.id) else NONE
        zone = wall_zone(body, self.layout.start, self.layout.end, self.layout.size, opacity, bits)
        zone.source = maker.index
        zone.numbers = [opacity, projection_dc(maker, form), max(1, 6 + Limits(maker, form).force)]
        return zone


def _screened(fight: Fight, maker: Combatant, foe: Combatant) -> bool:
    """Whether something that it has made is between them already."""
    for zone in walls(fight):
        if zone.source == maker.index and crossing(zone, maker.spot, foe.spot) != MISSES:
            return True
    return False


def plans(fight: Fight, maker: Combatant, form: Form, state: int, opacities: list[int]) -> list[Plan]:
    limits = Limits(maker, form)
    foes = [foe for foe in fight.foes(maker) if foe.standing()]
    foes.sort(key=lambda foe: maker.spot.distance(foe.spot))
    found: list[Plan] = []

    def add(use: str, layout: Layout | None, caught: list[Combatant], looks: list[int]) -> None:
        if layout is not None:
            for opacity in looks:
                plan = Plan(use, layout, caught, state, opacity)
                if not any(each.tag == plan.tag for each in found):
                    found.append(plan)

    exposed = [foe for foe in foes if not _screened(fight, maker, foe)][:MOST_FOES]
    for foe in exposed:
        add(WALL_OFF, wall_against(fight, maker, limits, foe), [foe], opacities)
        for layout in circles(fight, maker, form, limits, foe):
            add(
                TRAP,
                layout,
                [who for who in fight.combatants if who.standing() and layout.holds(who)],
                opacities,
            )
    if exposed and state != FLIMSY and fight.plays(ProvidingCover.id):
        add(BARRICADE, barricade(fight, maker, limits, exposed[0]), exposed[:1], [NONE])
    for ward in fight.friends(maker)[:MOST_FOES] + [maker]:
        if exposed and ward.present() and not any(encloses(zone, ward.spot) for zone in walls(fight)):
            if ward is maker or can_reach(fight, maker, form, maker.spot, ward.spot):
                add(SHELTER, shelter(fight, maker, limits, ward), [ward], opacities)
    if state == 0 and fight.plays(Dropping.id) and fight.plays(AttackEffect.id):
        for foe in foes[:MOST_FOES]:
            for layout in circles(fight, maker, form, limits, foe):
                if 2 * layout.size <= limits.radius:
                    caught = underneath(fight, maker, weight(maker, form), layout.start, layout.size)
                    if foe in caught:
                        add(DROP, layout, caught, [NONE])
    return found
