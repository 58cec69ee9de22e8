"""The battle that a campaign is in the middle of.

It is kept beside the campaign and not among the saved battles, where it could be pruned, or copied to be
fought again. It stays until its result has been read, so that the result screen can be resumed too.
"""

from contextlib import suppress
from pathlib import Path

from gambeson.campaign import Journal, ListedCampaign, March, Phase, battle_seed, list_campaigns
from gambeson.campaign.journal import campaign_files, has_ended, listed
from gambeson.errors import BadInput
from gambeson.files.saves import SavedBattle, load_or_set_aside


def battle_path(campaign_path: Path) -> Path:
    return campaign_path.parent / "battles" / campaign_path.name


def battle_under_way(journal: Journal) -> SavedBattle | None:
    """Version 1 stayed in camp while it fought, so such a campaign is first marched to its battle."""
    path, campaign = battle_path(journal.path), journal.campaign
    in_camp = campaign.stage is Phase.CAMP and len(campaign.ways) == 1
    if not (in_camp or campaign.stage is Phase.BATTLE) or not path.exists():
        return None
    saved = load_or_set_aside(path)
    if saved.unplayable:
        raise BadInput(saved.unplayable)
    if saved.battle().seed != battle_seed(campaign):  # it has been counted
        return None
    if in_camp:
        journal.act(March(campaign.ways[0].id))
    return saved


def forget_battle(campaign_path: Path) -> None:
    with suppress(OSError):  # one that stays is told from the next by its seed
        battle_path(campaign_path).unlink()


def last_played(entry: ListedCampaign) -> float:
    return max(entry.modified, _touched(entry.path))


def _touched(campaign_path: Path) -> float:
    times = [0.0]
    for path in (campaign_path, battle_path(campaign_path)):
        with suppress(OSError):
            times.append(path.stat().st_mtime)
    return max(times)


def campaigns() -> list[ListedCampaign]:
    """The latest played first."""
    return sorted(list_campaigns(), key=last_played, reverse=True)


def latest_unfinished(since: float = 0) -> ListedCampaign | None:
    """Of those played since then. Past runs are not opened, so any number of them costs little."""
    recent = sorted(
        (each for each in campaign_files() if _touched(each) >= since), key=_touched, reverse=True
    )
    going = listed(each for each in recent if not has_ended(each))
    return next((each for each in going if each.campaign and not each.campaign.over), None)
