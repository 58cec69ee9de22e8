"""Bands of foes with a theme, and the matching of any foes to a wanted strength under a law."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import cycle, islice
from random import Random
from typing import Any, NamedTuple

from gambeson.battle.scenario import Scenario, Side
from gambeson.campaign.strength import band_strength
from gambeson.files.deployment import recruit, regrouped
from gambeson.files.reading import read_toml
from gambeson.files.sheet_form import SheetForm
from gambeson.files.sheets import ROSTER, SUFFIX, load_fighter
from gambeson.rules.printed import altered
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet
from gambeson.shipped import MAPS

FEWEST, MOST = 3, 7  # foes in a band, before latecomers
HIGHEST_LEVEL = 12
NEAR_ENOUGH = 0.05  # of the strength that was wanted


class Foe(NamedTuple):
    fighter: str  # the id of its kind
    sheet: Sheet
    name: str = ""  # in place of the sheet's


class Theme(NamedTuple):
    title: str
    line: str  # what to expect of them
    countries: Sequence[str]
    chiefs: Sequence[str]
    names: Sequence[str]  # for the chief
    ranks: Sequence[str]


class FoeBand(NamedTuple):
    theme: str  # its id
    title: str
    line: str
    foes: tuple[Foe, ...]  # the chief first


@cache
def _told() -> dict[str, Any]:
    return read_toml(MAPS / "campaign" / "foes.toml")


@cache
def themes() -> dict[str, Theme]:
    return {theme_id: Theme(**told) for theme_id, told in _told()["themes"].items()}


@cache
def foe(kind: str) -> Foe:
    """One of foes.toml, or else of the roster."""
    if kind not in _told()["foes"]:
        return Foe(kind, load_fighter(kind))
    told = dict(_told()["foes"][kind])
    if like := told.pop("like", None):
        told = read_toml(ROSTER / f"{like}{SUFFIX}") | {"about": ""} | told
    return Foe(kind, SheetForm.read(told).sheet())


def band_of_foes(
    random: Random, rule: Rule, strength_wanted: float, country: str, met: Collection[str] = ()
) -> FoeBand:
    """Of a theme that suits the country. Themes already `met` come last, after any that can be matched."""
    suited = [theme_id for theme_id, theme in themes().items() if country in theme.countries]
    random.shuffle(suited)
    chance, bands = Random(random.random()), []  # so that the law does not change the draws that follow
    for theme_id in sorted(suited, key=list(met).count):
        bands.append(_band(chance, theme_id, rule, strength_wanted))
        if _miss(bands[-1].foes, rule, strength_wanted) <= 2 * NEAR_ENOUGH:
            break
    return min(bands, key=lambda band: _miss(band.foes, rule, strength_wanted))


def _band(random: Random, theme_id: str, rule: Rule, wanted: float) -> FoeBand:
    theme = themes()[theme_id]
    chief = foe(random.choice(theme.chiefs))._replace(name=random.choice(theme.names))
    everyone = (chief, *islice(map(foe, cycle(theme.ranks)), MOST - 1))
    foes = min((everyone[:count] for count in range(FEWEST, MOST + 1)), key=lambda f: _miss(f, rule, wanted))
    return FoeBand(theme_id, theme.title, theme.line, _levelled(foes, rule, wanted))


def matched(foes: Sequence[Foe], rule: Rule, strength_wanted: float) -> tuple[Foe, ...]:
    """A landmark's foes, trimmed or swelled. The first stays, and so does one of each kind."""
    foes = tuple(foes)
    sizes = [foes, *_trimmed(foes), *_swelled(foes)]
    return _levelled(min(sizes, key=lambda each: _miss(each, rule, strength_wanted)), rule, strength_wanted)


def reinforcement(foes: Sequence[Foe], number: int = 0) -> Foe:
    """One more like the rank and file, for a latecomer. Each `number` takes the next kind."""
    kinds = list({each.fighter: each._replace(name="") for each in foes[1:] or foes}.values())
    return kinds[number % len(kinds)]


def foes_of(scenario: Scenario) -> tuple[Foe, ...]:
    """As drawn on a map."""
    return tuple(Foe(each.fighter, each.sheet, each.name) for each in scenario.squad(Side.B))


def with_foes(scenario: Scenario, foes: Sequence[Foe], keep_places: bool = False) -> Scenario:
    """They take side b's places in order. With `keep_places`, each stands where one of its kind was drawn."""
    drawn = list(scenario.squad(Side.B)) if keep_places else []
    squad = []
    for fighter, sheet, name in foes:
        kin = [each for each in drawn if each.fighter == fighter]
        place = min(kin, key=lambda each: each.name != name, default=recruit(fighter, sheet, Side.B))
        drawn = [each for each in drawn if each is not place]
        squad.append(place._replace(sheet=sheet, name=name))
    return regrouped(scenario, Side.B, squad)


def _miss(foes: Sequence[Foe], rule: Rule, wanted: float) -> float:
    return abs(band_strength((each.sheet for each in foes), rule) / wanted - 1)


def _trimmed(foes: tuple[Foe, ...]) -> Iterator[tuple[Foe, ...]]:
    while len(foes) > FEWEST:
        kind, count = Counter(each.fighter for each in foes[1:]).most_common(1)[0]
        if count == 1:
            return
        last = max(index for index, each in enumerate(foes) if each.fighter == kind)
        foes = foes[:last] + foes[last + 1 :]
        yield foes


def _swelled(foes: tuple[Foe, ...]) -> Iterator[tuple[Foe, ...]]:
    for number in range(MOST - len(foes)):
        foes = (*foes, reinforcement(foes, number))
        yield foes


def _levelled(foes: tuple[Foe, ...], rule: Rule, wanted: float) -> tuple[Foe, ...]:
    """Each kind in turn gains or loses a level, for as long as that brings the band nearer."""
    step = 1 if band_strength((each.sheet for each in foes), rule) < wanted else -1
    kinds = dict.fromkeys(each.fighter for each in foes)
    best = foes
    for kind in list(kinds) * HIGHEST_LEVEL:
        if _miss(best, rule, wanted) <= NEAR_ENOUGH:
            break
        tried = tuple(_stepped(each, step) if each.fighter == kind else each for each in foes)
        miss = _miss(tried, rule, wanted)
        if miss < _miss(best, rule, wanted):
            best = tried
        # A level can count for nothing where the next one counts, so only overshooting turns one down.
        if tried is best or (band_strength((each.sheet for each in tried), rule) - wanted) * step < 0:
            foes = tried
    return best


def _stepped(each: Foe, step: int) -> Foe:
    level = max(1, min(each.sheet.level + step, HIGHEST_LEVEL))
    return each._replace(sheet=altered(each.sheet, level=level))
