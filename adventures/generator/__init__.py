"""Adventures made from a villain's motive and plan, the heroes' troubles and the campaign so far."""

from adventures.generator.outline import generate
from adventures.generator.telling import read_ahead

__all__ = ["generate", "read_ahead"]
