"""The order in which a line is shown when some of it reads from right to left."""

import re
from collections.abc import Sequence
from itertools import accumulate, groupby
from unicodedata import bidirectional

LEFT_TO_RIGHT_MARK = "\u200e"  # unseen, and counts as a Latin letter

_LETTER = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"
_LOOSE_DIGIT = re.compile(rf"[0-9](?![\W\d]*{_LETTER})")


def has_right_to_left(text: str) -> bool:
    return re.search(_LETTER, text) is not None


def reads_right_to_left(text: str) -> bool:
    """The game's sentences are English even when they start with a name, so one Latin letter decides."""
    return has_right_to_left(text) and all(bidirectional(letter) != "L" for letter in text)


def levels(text: str) -> list[int]:
    """Unicode's embedding level for each letter. An odd one reads from right to left."""
    if not has_right_to_left(text):
        return [0] * len(text)
    from bidi import get_display  # few games need it, so the launch does not wait for it

    base = "R" if reads_right_to_left(text) else "L"
    if base == "L":
        text = _LOOSE_DIGIT.sub("x", text)  # or the 3 of "NAME: 3 damage" would go to the name's far side
    # Shaping needs the letters in typed order, so this takes the levels and not the reordered text.
    # Only this report has them: `bidi.algorithm` does not pair brackets, so it turns some the wrong way.
    report = str(get_display(text, base_dir=base, debug=True)).rpartition("levels:")[2]
    by_byte = re.findall(r"\d+", report)
    return [int(by_byte[end - 1]) for end in accumulate(len(letter.encode()) for letter in text)]


def shown_order(levels: Sequence[int]) -> list[int]:
    """The indices of pieces with these levels, from left to right."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        stretches = groupby(order, lambda index: levels[index] >= level)  # noqa: B023
        order = [index for turned, stretch in stretches for index in list(stretch)[:: -1 if turned else 1]]
    return order
