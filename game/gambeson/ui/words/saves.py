"""How a saved battle is described."""

from datetime import datetime

from gambeson.files.saves import ListedSave, Summary, shelf
from gambeson.plurals import counted
from gambeson.ui.kit import palette

DOT = "  ·  "


def name_of(entry: ListedSave) -> str:
    if entry.summary and shelf.is_automatic(entry.path):
        return entry.summary.title or "Untitled map"
    return entry.path.stem if entry.summary else entry.path.name


def rules_of(summary: Summary) -> str:
    return " and ".join(dict.fromkeys(summary.rules))


def state_of(summary: Summary) -> str:
    if summary.sandbox:
        return "Sandbox"
    if not (verdict := summary.verdict):
        return f"Round {summary.round}"
    outcome = f"{palette.SIDE_NAME[verdict.winner]} won in" if verdict.winner else "Drawn after"
    return f"{outcome} {counted(verdict.rounds, 'round')}"


def when(modified: float) -> str:
    try:
        then = datetime.fromtimestamp(modified)
    except (OverflowError, OSError, ValueError):
        return ""
    days = (datetime.now().date() - then.date()).days
    day = {0: "Today", 1: "Yesterday"}.get(days, f"{then.day} {then:%b %Y}")
    return f"{day}, {then:%H:%M}"
