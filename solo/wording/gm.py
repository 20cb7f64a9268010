"""What a GM does."""

TELLINGS = {"gm": ("gm", "{what}")}
VARIANTS = {
    "fiat": {
        "bonus": ("points", "GM Fiat: {actor} has a Bonus."),
        "negate": ("points", "GM Fiat: {actor} tries to Negate the attack."),
        "reroll": ("points", "GM Fiat: {actor} rolls again."),
        "surge": ("points", "GM Fiat: {actor} takes a surge."),
    }
}
