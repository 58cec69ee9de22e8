"""All that is known of a stop: its ground, goal and foes, the law of its land, its prize and its halt."""

from dataclasses import replace

from gambeson.battle.scenario import Scenario, Side
from gambeson.campaign import Campaign, Opponent, Phase, Stop, field_of, foes_at, latecomers, next_scenario
from gambeson.plurals import counted
from gambeson.ui.board.miniatures import in_person
from gambeson.ui.hud.likeness import likeness
from gambeson.ui.hud.preview import Preview
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import TOP, Divider, Node, Painted, Paragraph, column, flow, row, scroll
from gambeson.ui.kit.paint import Icon, Typeface
from gambeson.ui.kit.paint.painter import LEADING
from gambeson.ui.kit.palette import Colour, mixed
from gambeson.ui.screens.campaign.road_map import GOAL_ICONS, HALT_ICONS, still_ahead, tint_of
from gambeson.ui.words import campaign_text
from gambeson.ui.words.goals import goal_text
from gambeson.ui.words.phrases import sheet_gear_text
from gambeson.ui.words.saves import DOT


def icon_of(icon: Icon, size: float, ink: Colour) -> Node:
    """As tall as a line of text of that size."""
    return Painted(
        lambda painter, place: painter.icon(icon, place.center, ink, size + 1), size + 2, size * LEADING
    )


def fact(icon: Icon, words: str, size: float, mark: Colour = palette.BRASS) -> Node:
    return row(
        icon_of(icon, size, mark), Paragraph(words, size, palette.TEXT).sized(0).grow(), gap=7, align=TOP
    )


def stop_card(campaign: Campaign, stop: Stop, diorama: Preview, width: float, roomy: bool) -> Node:
    """Where room is short, what decides a choice comes first and the rest is scrolled to."""
    size, gap = (14, 5) if roomy else (12, 2)
    columns = (
        scroll(f"Battle {stop.id}", *_battle(campaign, stop, size, roomy), gap=gap)
        .sized(0)
        .grow(1.55 if roomy else 1.2),
        Divider(upright=True),
        scroll(f"Law {stop.id}", *_law(campaign, stop, size), gap=gap).sized(0).grow(),
        Divider(upright=True),
        scroll(f"Afterwards {stop.id}", *_afterwards(campaign, stop, size), gap=gap).sized(0).grow(0.8),
    )
    return row(
        diorama.of(_field(campaign, stop)).sized(width * (0.2 if roomy else 0.15)),
        *columns,
        gap=14 if roomy else 7,
    )


def _field(campaign: Campaign, stop: Stop) -> Scenario:
    """With the band and today's foes in their places."""
    extra = campaign.extra_foes if stop in campaign.ways else 0
    return next_scenario(replace(campaign, stage=Phase.BATTLE, path=(stop.id,), extra_foes=extra))


def _heading(words: str, size: float, ink: Colour) -> Node:
    return Paragraph(words, size * 1.3, ink, Typeface.BOLD)


def _battle(campaign: Campaign, stop: Stop, size: float, roomy: bool) -> list[Node | None]:
    foes = foes_at(campaign, stop)
    late = latecomers(campaign, stop) if stop.id in still_ahead(campaign) else ()

    def face(foe: Opponent) -> Node:
        coming = campaign_text.latecomers(campaign, [foe]) if foe in late else ""
        about = "\n".join(filter(None, (foe.name, sheet_gear_text(foe.sheet), coming)))
        return likeness(
            in_person(foe),
            Side.B,
            (38 if len(foes) + len(late) < 8 else 30) if roomy else 22,
            foe in late,
            about,
        )

    return [
        _heading(stop.title, size, palette.TEXT),
        fact(GOAL_ICONS[stop.goal], goal_text(field_of(stop)), size),
        flow(*map(face, (*foes, *late)), gap=3),
        Paragraph(f"{stop.theme}: {campaign_text.foes(foes)}", size - 1, palette.ORANGE),
        Paragraph(campaign_text.latecomers(campaign, late), size - 1, palette.DIM) if late else None,
        Paragraph(stop.ground, size - 1),
        Paragraph(stop.before, size - 1, palette.DIM, Typeface.ITALIC),
    ]


def _law(campaign: Campaign, stop: Stop, size: float) -> list[Node | None]:
    law, ink = stop.land.law, mixed(tint_of(campaign, stop), "#ffffff", 0.35)
    where = DOT.join(dict.fromkeys(each for each in (stop.land.name, law.rule.name) if each != law.name))
    return [
        _heading(law.name, size, ink),
        Paragraph(where, size - 1, palette.DIM, Typeface.ITALIC),
        fact(Icon.SCALES, law.line, size, mark=ink),
        Paragraph(law.rule.summary, size - 1) if law.rule.summary != law.line else None,
    ]


def _afterwards(campaign: Campaign, stop: Stop, size: float) -> list[Node | None]:
    reports = [each for each in campaign.reports if each.stop == stop.id]
    if reports and stop not in campaign.ways:
        told = (Paragraph(campaign_text.report(each), size) for each in reports)
        return [_heading("What happened", size, palette.BRASS), *told]
    if not stop.next:
        last = "This battle must be won. It can be tried again while days last."
        return [_heading("The end of the road", size, palette.BRASS), Paragraph(last, size)]
    prize, (halt, about) = stop.prize, campaign_text.HALTS[stop.halt]
    offered = (each.title + f" ({counted(each.days, 'day')})" * bool(each.days) for each in prize.spoils)
    spoils = ("One of: " if len(prize.spoils) > 1 else "") + ", ".join(offered)
    return [
        _heading("Prize", size, palette.BRASS),
        fact(Icon.COINS, f"{prize.gold} gold", size) if prize.gold else None,
        fact(Icon.CHEST, spoils, size) if spoils else None,
        column(
            fact(HALT_ICONS.get(stop.halt, Icon.END_TURN), f"Then {halt}", size),
            Paragraph(about, size - 1, palette.DIM),
            gap=2,
        ),
    ]
