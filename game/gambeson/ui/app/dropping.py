"""A file dropped on the window."""

from pathlib import Path

from gambeson.errors import BadInput
from gambeson.files.bestiary.reading import is_bestiary
from gambeson.files.maps import load_battlefield
from gambeson.files.saves import is_save
from gambeson.match.setup import Setup, players_for
from gambeson.ui.app.opening import open_dropped
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.dialogs.importing import ImportDialog
from gambeson.ui.hud import map_list
from gambeson.ui.kit.window import App
from gambeson.ui.screens.setup.scene import UNPLAYABLE, SetupScene
from gambeson.ui.screens.title.scene import TitleScene


def route_dropped(app: App, path: Path) -> None:
    if is_save(path):
        open_dropped(app, path)
    elif is_bestiary(path):
        app.push(ImportDialog(app, path))
    elif app.scene.takes_files:
        app.scene.take_file(path)
    else:
        _take_map(app, path)


def _take_map(app: App, path: Path) -> None:
    """Opens it from the title or set-up. Anywhere else there may be something to lose, so it only waits."""
    try:
        scenario = load_battlefield(path)
    except BadInput as error:
        app.push(Notice(app, UNPLAYABLE, str(error)))
        return
    app.dropped_maps.append(path.absolute())
    screen = next((scene for scene in reversed(app.scenes) if not scene.overlay), None)
    if isinstance(screen, SetupScene):
        while app.scene is not screen:
            app.pop()
        screen.offer(scenario)
    elif isinstance(screen, TitleScene) and screen is app.scenes[0]:
        app.routes.to_setup(Setup(scenario, map_list.suggested_rules(scenario), players_for("solo")))
    else:
        text = f"“{scenario.title}” will be among the maps when you next set up a battle."
        app.push(Notice(app, "The map is ready", text))
