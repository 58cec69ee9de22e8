"""Every model, by its rule's id."""

from tests.rules.reference import (  # noqa: F401 (importing a model registers it)
    every_swing_tells,
    guard_then_armor,
    harder_to_hit,
    one_roll_decides,
    stops_blows,
)
from tests.rules.reference.model import Model

MODELS = Model.registry
