"""What a battle that is taken up in the middle has shown so far."""

from collections.abc import Iterator

from gambeson.battle.battle import Battle, Frame


def frames_so_far(battle: Battle) -> Iterator[Frame]:
    """A battle keeps its events but not the views between them, so a twin fights it again."""
    twin = Battle(battle.scenario, battle.opening_rules, battle.seed, computer=battle.computer)
    yield from [Frame(event, twin.view) for event in twin.events]
    for command in battle.commands:
        yield from twin.watch(command)
