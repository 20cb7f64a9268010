"""The letter that stands for someone, on the field and in what is typed."""

from string import ascii_lowercase, ascii_uppercase

from engine.combat.state import HEROES, NEUTRAL, Combatant, Fight


def letter(fight: Fight, who: Combatant) -> str:
    """A capital for the heroes' side. Bystanders and objects have none."""
    if who.side == NEUTRAL:
        return ""
    letters = ascii_uppercase if who.side == HEROES else ascii_lowercase
    return letters[fight.friends(who).index(who) % len(letters)]
