"""Going between a campaign's screens. They lead to each other in a ring, hence the late imports."""

from pathlib import Path

from gambeson.campaign import Journal, Phase
from gambeson.errors import BadInput
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.kit.window import App
from gambeson.ui.screens.campaign.under_way import battle_under_way


def open_campaign(app: App) -> None:
    """The screen that begins a campaign or continues one."""
    from gambeson.ui.screens.campaign.outset import OutsetScene

    app.show(OutsetScene(app))


def claim(app: App, path: Path) -> None:
    """Keeps the campaign to this window, or the two would write over each other's progress."""
    if app.autosaver and not app.autosaver.hold.take(path):
        raise BadInput("It is open in another window. Leave it there first.")


def resume(app: App, path: Path) -> None:
    """Exactly where it was left. A file that cannot be used gets a notice."""
    from gambeson.ui.screens.campaign.fight import CampaignBattle

    try:
        claim(app, path)
        journal = Journal.open(path)
        if saved := battle_under_way(journal):
            app.show(CampaignBattle(app, journal, saved.battle(), saved.context))
        else:
            go_on(app, journal)
    except BadInput as error:
        open_campaign(app)
        app.push(Notice(app, "That campaign cannot be opened", str(error)))


def go_on(app: App, journal: Journal) -> None:
    """To the screen for the stage that the campaign has reached."""
    from gambeson.ui.screens.campaign.camp import CampScene
    from gambeson.ui.screens.campaign.ending import EndingScene
    from gambeson.ui.screens.campaign.spoils import SpoilsScene

    screens = {Phase.CAMP: CampScene, Phase.SPOILS: SpoilsScene}
    app.show(screens.get(journal.campaign.stage, EndingScene)(app, journal))
    warn_if_unsaved(app, journal)


def warn_if_unsaved(app: App, journal: Journal) -> None:
    if journal.problem:
        text = f"{journal.problem}\n\nYou can play on. Saving is tried again after every action."
        app.push(Notice(app, "This campaign is not being saved", text))
