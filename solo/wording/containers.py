"""Arrays, upgrades and their limits."""

TELLINGS = {
    "comes on": ("result", "{actor} can use {what}."),
    "goes off": ("result", "{actor} is without {what}."),
}
