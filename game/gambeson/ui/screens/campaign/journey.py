"""Going between a campaign's screens."""

from pathlib import Path

from gambeson.campaign import Journal, Phase, next_battle
from gambeson.campaign.under_way import battle_under_way
from gambeson.errors import BadInput
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.kit.window import App
from gambeson.ui.screens.campaign.camp import CampScene
from gambeson.ui.screens.campaign.ending import EndingScene
from gambeson.ui.screens.campaign.event import EventScene
from gambeson.ui.screens.campaign.fight import CampaignBattle
from gambeson.ui.screens.campaign.saving import claim, warn_if_unsaved
from gambeson.ui.screens.campaign.spoils import SpoilsScene


def resume(app: App, path: Path) -> None:
    """Exactly where it was left. A file that cannot be used gets a notice."""
    try:
        claim(app, path)
        journal = Journal.open(path)
        if saved := battle_under_way(journal):
            app.show(CampaignBattle(app, journal, saved.battle(), saved.context))
        else:
            go_on(app, journal)
    except BadInput as error:
        app.routes.to_campaign()
        app.push(Notice(app, "That campaign cannot be opened", str(error)))


def go_on(app: App, journal: Journal) -> None:
    """To the screen for the stage that the campaign has reached."""
    campaign = journal.campaign
    if campaign.stage is Phase.BATTLE:
        app.show(CampaignBattle(app, journal, next_battle(campaign), {}))
    else:
        screens = {Phase.CAMP: CampScene, Phase.SPOILS: SpoilsScene, Phase.EVENT: EventScene}
        app.show(screens.get(campaign.stage, EndingScene)(app, journal))
    warn_if_unsaved(app, journal)
