"""A way straight to each screen, since random input alone would seldom reach the far ones."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from gambeson.ai import make_player
from gambeson.battle.scenario import Side
from gambeson.campaign import Halt, Journal, Phase
from gambeson.campaign.growth import experienced
from gambeson.campaign.town import stocked
from gambeson.files.folders import user_folder
from gambeson.files.maps import load_map
from gambeson.files.saves import Recorder, load, shelf
from gambeson.lab.tour.scenes import tour
from gambeson.match.match import Match
from gambeson.match.setup import Setup, players_for
from gambeson.ui.app.crash import CrashNotice
from gambeson.ui.dialogs.deploy import DeployScene
from gambeson.ui.dialogs.key_settings import KeySettings
from gambeson.ui.dialogs.settings import SettingsMenu
from gambeson.ui.dialogs.squad_picker import SquadPicker
from gambeson.ui.film.dialog import offer_film
from gambeson.ui.film.take import Take
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.window import App
from gambeson.ui.screens.arena.scene import ArenaScene
from gambeson.ui.screens.campaign.journey import go_on
from gambeson.ui.screens.sandbox import open_sandbox
from gambeson.ui.screens.setup.wall_picker import WallPicker
from gambeson.ui.screens.tour import open_tour
from gambeson.ui.screens.tutorial import open_tutorial
from gambeson.ui.screens.tutorial.lessons import LESSONS
from gambeson.ui.screens.workbench import WorkbenchScene
from tools.campaign_shots import ALL, staged_campaign
from tools.shots import SHOTS
from tools.soak.fields import PLACES, RULES, rule, scenario, with_veterans
from tools.staging import MELEE, Hand, on_the_ruin

Entrance = Callable[[App, Random], object]


def any_match(chance: Random, melee: bool = False) -> Setup:
    """A `melee` begins at close quarters."""
    place = on_the_ruin(MELEE) if melee else scenario(chance.choice(PLACES), chance.randrange(1000))
    place = with_veterans(place, chance) if chance.random() < 0.3 else place
    a, b = map(rule, chance.choices(list(RULES), k=2))
    players = players_for(chance.choice(("solo", "solo", "hotseat", "hotseat", "watch")))
    return Setup(place, (a, b if chance.random() < 0.2 else a), players)


def fought(chance: Random) -> tuple[Setup, Recorder]:
    """To its end, and saved."""
    match = any_match(chance, melee=True)
    battle = match.battle()
    Match(battle, dict.fromkeys(Side, make_player("easy", match.seed))).play_out()
    recorder = Recorder(battle, match.players)
    recorder.save(shelf.named("Fought"))
    return match, recorder


def squads(app: App, chance: Random) -> None:
    match = any_match(chance)
    app.routes.to_setup(match)
    app.push(SquadPicker(app, match, chance.choice(list(Side)), lambda made: app.routes.to_setup(made)))


def deployment(app: App, chance: Random) -> None:
    match = any_match(chance)
    app.routes.to_setup(match)
    app.push(DeployScene(app, match, chance.choice(list(Side)), lambda made: app.routes.to_battle(made)))


def what_if(app: App, chance: Random) -> None:
    match = any_match(chance, melee=True)
    plain = replace(match, players=players_for("hotseat"), field_changes={"initiative": False})
    Hand(app, plain).aim("Pike", "Snik").press(Input.WHAT_IF)


def result(app: App, chance: Random) -> None:
    match, recorder = fought(chance)
    app.routes.to_battle_under_way(match, recorder.battle)


def saves(app: App, chance: Random) -> None:
    fought(chance)
    shelf.named("Torn").write_text("{")
    app.routes.to("saved_battles")


def replay(app: App, chance: Random) -> None:
    saves(app, chance)
    app.routes.to_replay(shelf.named("Fought"))


def crash(app: App, chance: Random) -> None:
    fought(chance)
    app.show(CrashNotice(app, "The battle is saved.", shelf.named("Fought")))


def settings(app: App, chance: Random) -> None:
    app.routes.to_title()
    app.push(SettingsMenu(app))
    if chance.random() < 0.5:
        app.push(KeySettings(app))


def sandbox(app: App, chance: Random) -> None:
    match = any_match(chance, melee=chance.random() < 0.7)
    open_sandbox(app, match.scenario, match.rules)


def film(app: App, chance: Random) -> None:
    replay(app, chance)
    offer_film(app, [Take(load(shelf.named("Fought")).record.up_to(chance.randint(2, 6)))], "soak")


def walls(app: App, chance: Random) -> None:
    field = load_map("ruin", walls="none")
    app.routes.to_setup(replace(any_match(chance), scenario=field))
    app.push(WallPicker(app, field, app.scene.offer))


def importing(app: App, chance: Random) -> None:
    app.routes.to_title()
    app.routes.take_dropped(user_folder("dropped") / "marsh.csv")


def pictured(*names: str) -> Entrance:
    """As in one of these pictures of the gallery."""
    return lambda app, chance: SHOTS[chance.choice(names)](app)


def campaign(stage: Phase, app: App, chance: Random) -> None:
    go_on(app, Journal.start(staged_campaign(ALL if stage is Phase.WON else chance.randint(1, 6), stage)))


def town(app: App, chance: Random) -> None:
    now = staged_campaign(chance.randint(1, 6), Phase.CAMP)
    stops = tuple(each._replace(halt=Halt.TOWN, event=None) for each in now.road.stops)
    now = replace(now, road=now.road._replace(stops=stops), gold=chance.choice((0, 60, 500)))
    promising = (experienced(each, chance.randrange(60)) for each in now.band)
    go_on(app, Journal.start(stocked(now.having(*promising))))


ENTRANCES: dict[str, Entrance] = {
    "title": lambda app, chance: app.routes.to_title(),
    "battle": lambda app, chance: app.routes.to_battle(any_match(chance)),
    "set-up": lambda app, chance: app.routes.to_setup(any_match(chance)),
    "sandbox": sandbox,
    "squads": squads,
    "melee": lambda app, chance: app.routes.to_battle(any_match(chance, melee=True)),
    "workbench": lambda app, chance: app.show(WorkbenchScene(app)),
    "deployment": deployment,
    "tutorial": lambda app, chance: open_tutorial(app, chance.randrange(len(LESSONS))),
    "saves": saves,
    "what-if": what_if,
    "arena": lambda app, chance: app.show(ArenaScene(app)),
    "result": result,
    "new campaign": lambda app, chance: app.routes.to_campaign(),
    "replay": replay,
    "town": town,
    "settings": settings,
    "tour": lambda app, chance: open_tour(app, chance.randrange(len(tour()))),
    "solve": pictured("workbench-solve"),
    "film": film,
    "walls": walls,
    "draft": lambda app, chance: app.routes.to("draft", any_match(chance)),
    "import": importing,
    "lab": lambda app, chance: app.routes.to("lab"),
    "lab dialogs": pictured("stat-block", "arena-fighters", "sandbox-dice", "sandbox-results"),
    "replay dialogs": pictured("replay-take-over", "replay-film"),
    "crash": crash,
    "notices": pictured("tutorial-end", "help"),
    **{f"campaign {stage.name.lower()}": partial(campaign, stage) for stage in Phase},
    "muster": pictured("campaign-new", "campaign-new-one-rule"),
    "road": pictured("campaign-road", "campaign-road-later", "campaign-road-one-rule"),
    "market": pictured("campaign-market", "campaign-gear-held"),
    "perk": pictured("campaign-perk"),
    "law": pictured("campaign-law"),
}
