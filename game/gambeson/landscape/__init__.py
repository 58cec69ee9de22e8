"""Battlefields made from a seed."""

from gambeson.landscape.countries import COUNTRIES
from gambeson.landscape.generator import generate, ground

__all__ = ["COUNTRIES", "generate", "ground"]
