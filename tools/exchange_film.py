"""Films one attack under three rules, side by side, with the game's own playback.

python -m tools.exchange_film [docs/exchange.gif]
"""

import argparse
from pathlib import Path

from gambeson.battle import events as ev
from gambeson.battle.commands import Use
from gambeson.rules.outcome import Result
from gambeson.ui.film.filming import Filming, summary
from gambeson.ui.film.take import Take
from tools.staging import EAST, WEST, A, B, Cast, match

DUEL: Cast = {"Aldith": ("knight", A, (3, 8), EAST), "Brand": ("knight", B, (4, 8), WEST)}
TAKES = {"classic": Result.WOUNDED, "two-rolls": Result.GLANCED, "splinter": Result.SPLINTERED}


def exchange(rule: str, result: Result) -> Take:
    """A real attack: that of the first seed whose dice give the result."""
    for seed in range(500):
        battle = match(DUEL, rule, seed).battle()
        attacker, target = battle.view.fighters
        events = battle.execute(Use(attacker, "strike", target))
        blow = next((event.outcome for event in events if isinstance(event, ev.Struck)), None)
        if blow and blow.result is result and not blow.critical:
            return Take(battle.record)
    raise SystemExit(f"no attack under {rule} comes to {result}")


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.exchange_film", description=__doc__.splitlines()[0]
    )
    parser.add_argument("file", nargs="?", type=Path, default=Path("docs/exchange.gif"))
    filming = Filming([exchange(*each) for each in TAKES.items()], parser.parse_args().file)
    for _ in filming.chores:
        pass
    print(f"{filming.path}: {summary(filming.facts)}")


if __name__ == "__main__":
    main()
