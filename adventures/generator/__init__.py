"""Adventures made from a villain's motive and plan, the heroes' troubles and the campaign so far."""

from adventures.generator.outline import generate

__all__ = ["generate"]
