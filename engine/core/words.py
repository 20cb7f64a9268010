"""Names as people type them."""

import unicodedata

SPELLINGS = {"defence": "defense", "colour": "color"}


def tidy(word: object) -> str:
    """Letter case, spelling, apostrophes and the choice of space, dash or underscore make no difference."""
    plain = unicodedata.normalize("NFKC", str(word)).lower().rstrip(".")
    words = plain.replace("'", "").replace("\u2019", "").replace("_", " ").replace("-", " ").split()
    return " ".join([SPELLINGS.get(each, each) for each in words])
