"""Where a screen may ask to go. `ui/app/routes.py` knows which screen each route opens."""

from pathlib import Path
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from gambeson.battle.battle import Battle
    from gambeson.campaign import Journal
    from gambeson.errors import BadInput
    from gambeson.files.saves import SavedBattle
    from gambeson.match.setup import Setup, WayBack


class Routes(Protocol):
    def to(self, name: str, *handed: object) -> None:
        """Calls `open_NAME(app, *handed)` in `ui/screens/NAME/scene.py`. That is all a new screen needs."""

    def to_title(self) -> None: ...

    def to_setup(self, match: "Setup") -> None: ...

    def to_campaign(self) -> None: ...

    def to_battle(self, match: "Setup") -> None: ...

    def to_battle_under_way(self, match: "Setup", battle: "Battle", source: Path | None = None) -> None:
        """`source` is the save that it was read from, if it stands as it was saved."""

    def to_replay(self, saved: "Path | SavedBattle") -> None:
        """Over whatever is open, which leaving the replay comes back to."""

    def to_campaign_stage(self, journal: "Journal") -> None:
        """To the screen for the stage that the campaign has reached."""

    def to_campaign_road(self, journal: "Journal") -> None:
        """Over whichever of the campaign's screens is open."""

    def resume_campaign(self, path: Path) -> None: ...

    def open_save(self, path: Path) -> None: ...

    def way_back(self, match: "Setup") -> "WayBack":
        """To the screen that a battle was started from."""

    def take_dropped(self, path: Path) -> None: ...

    def notify(self, title: str, text: str) -> None: ...

    def report_fault(self, error: "BadInput") -> None:
        """Tells the player what the top scene has raised, and offers its remedies."""
