"""What the band may meet between two battles. The events themselves are in maps/campaign/events.toml."""

from functools import cache
from typing import Any, Literal, NamedTuple

from gambeson.files.reading import read_toml
from gambeson.plurals import counted
from gambeson.shipped import MAPS

FOUND = {"weapon": "A weapon", "armor": "A suit of armor", "shield": "A shield", "charm": "A charm"}


class Effects(NamedTuple):
    """All that a choice can do. None of it is left to chance, so the player is shown it beforehand."""

    gold: int = 0  # gained, or paid if negative
    days: int = 0  # spent, without rest
    health: int = 0  # points that everyone gains or loses; a loss fells nobody
    mend: bool = False  # all of the band's gear
    experience: int = 0  # for everyone
    gear: Literal["", "weapon", "armor", "shield", "charm"] = ""  # the kind of one piece that is found
    recruit: bool = False
    foes: int = 0  # how many more there are in the next battle, or fewer if negative

    @property
    def gains(self) -> tuple[str, ...]:
        return _those(
            (self.gold > 0, f"{self.gold} gold"),
            (self.health > 0, f"Everyone heals {self.health}"),
            (self.mend, "All gear is mended"),
            (self.experience > 0, f"{self.experience} experience each"),
            (bool(self.gear), FOUND.get(self.gear, "")),
            (self.recruit, "A fighter joins"),
            (self.foes < 0, f"{counted(-self.foes, 'foe')} fewer in the next battle"),
        )

    @property
    def costs(self) -> tuple[str, ...]:
        return _those(
            (self.gold < 0, f"Costs {-self.gold} gold"),
            (self.days > 0, f"Takes {counted(self.days, 'day')}"),
            (self.health < 0, f"Everyone takes {-self.health} harm"),
            (self.foes > 0, f"{counted(self.foes, 'foe')} more in the next battle"),
        )


class EventChoice(NamedTuple):
    label: str
    after: str  # what the player reads once it is made
    effects: Effects


class RoadEvent(NamedTuple):
    id: str
    title: str
    text: str
    choices: tuple[EventChoice, ...]  # at least one needs no gold, no day and no room in the band


@cache
def events() -> dict[str, RoadEvent]:
    return {
        id: RoadEvent(id, told["title"], told["text"], tuple(_choice(**each) for each in told["choices"]))
        for id, told in read_toml(MAPS / "campaign" / "events.toml").items()
    }


def _choice(label: str, after: str, **effects: Any) -> EventChoice:
    return EventChoice(label, after, Effects(**effects))


def _those(*lines: tuple[bool, str]) -> tuple[str, ...]:
    return tuple(words for so, words in lines if so)
