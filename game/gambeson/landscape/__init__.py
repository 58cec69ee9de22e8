"""Battlefields made from a seed."""

from gambeson.landscape.countries import COUNTRIES, Country
from gambeson.landscape.generator import generate, ground

__all__ = ["COUNTRIES", "Country", "generate", "ground"]
