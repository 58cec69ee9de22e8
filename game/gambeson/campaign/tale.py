"""The story that ships with the game: its text and its landmarks."""

from functools import cache
from typing import NamedTuple

from gambeson.battle.scenario import Scenario
from gambeson.files.maps import load_map
from gambeson.files.reading import read_toml
from gambeson.shipped import MAPS

FOLDER = MAPS / "campaign"


class Landmark(NamedTuple):
    """A battle on a map that was drawn by hand."""

    id: str  # the stem of its map's file
    place: str
    country: str
    theme: str
    ground: str
    before: str
    after: str
    latecomers: dict[str, int]  # foes on its map, with the days on which version 1 had them join


class Story(NamedTuple):
    title: str
    home: str
    opening: str
    victory: str
    defeat: str
    scattered: str  # the defeat of a band that flees two battles running
    too_late: str  # the defeat of a band that has no day left
    rule: str  # the id of the one at home
    landmarks: dict[str, Landmark]  # in the order that they are met


@cache
def story() -> Story:
    told = read_toml(FOLDER / "story.toml")
    told["landmarks"] = {key: Landmark(key, **each) for key, each in told["landmarks"].items()}
    return Story(**told)


@cache
def landmark_map(landmark: str) -> Scenario:
    return load_map(FOLDER / f"{landmark}.tmx")
