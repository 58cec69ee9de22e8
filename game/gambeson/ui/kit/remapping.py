"""Giving actions other keys, such that each keeps at least one and no key has two meanings."""

from string import ascii_lowercase, digits
from typing import NamedTuple

from gambeson.errors import BadInput, unknown
from gambeson.files.preferences import KeyNames
from gambeson.files.setting_values import spelt_as
from gambeson.ui.kit.key_names import Chord, chord_spelt
from gambeson.ui.kit.keys import DEFAULTS, Bindings, Input

# Esc always backs out, so that no choice of keys can shut the player out of the settings.
REMAPPABLE = tuple(action for action in DEFAULTS if action is not Input.CANCEL)
(_ESCAPE,) = DEFAULTS[Input.CANCEL]


class Rebinding(NamedTuple):
    bindings: Bindings
    loser: Input | None = None  # the action that had the key


def rebound(bindings: Bindings, action: Input, chord: Chord) -> Rebinding:
    """Makes `chord` the action's main key. An action whose main key that was gets the old one in exchange."""
    old, *spares = bindings[action]
    owner = next((each for each, chords in bindings.items() if chord in chords), None)
    if owner is action:
        return Rebinding(bindings | {action: (chord, *(each for each in bindings[action] if each != chord))})
    changed = bindings | {action: (chord, *spares)}
    if owner is not None:
        kept = tuple(each for each in bindings[owner] if each != chord)
        changed[owner] = (old, *kept) if bindings[owner][0] == chord else kept
    return Rebinding(changed, owner)


def names_of(bindings: Bindings) -> KeyNames:
    return {
        action.value: tuple(chord.spelling for chord in chords)
        for action, chords in bindings.items()
        if chords != DEFAULTS[action]
    }


def respelt(names: KeyNames) -> KeyNames:
    """Keys as a person typed them, written as the game writes them."""
    return {
        action.value: tuple(each.spelling for each in chords) for action, chords in _changes(names).items()
    }


def bindings_from(names: KeyNames) -> Bindings:
    changes = _changes(names)
    return _completed(changes, {chord for chords in changes.values() for chord in chords})


def _changes(names: KeyNames) -> Bindings:
    changes: Bindings = {}
    for typed, spellings in names.items():
        if not (name := spelt_as(typed, REMAPPABLE)):
            raise unknown("action", typed, REMAPPABLE).within("keys")
        try:
            changes[Input(name)] = tuple(map(chord_spelt, spellings))
        except BadInput as error:
            raise error.within(f"keys: {name}") from None
    owners: dict[Chord, Input] = {}
    for action, chords in changes.items():
        for chord in chords:
            if owners.setdefault(chord, action) is not action:
                raise BadInput(f"keys: {chord.spelling} is given to both {owners[chord]} and {action}")
    if _ESCAPE in owners:
        raise BadInput(f"keys: {owners[_ESCAPE]}: {_ESCAPE.spelling} always cancels")
    return changes


def _completed(changes: Bindings, taken: set[Chord]) -> Bindings:
    """The player's keys outrank the usual ones, which a later version may add to."""
    bindings = {
        action: changes.get(action) or tuple(chord for chord in usual if chord not in taken)
        for action, usual in DEFAULTS.items()
    }
    used = {chord for chords in bindings.values() for chord in chords}
    given_up = (chord for action in changes for chord in DEFAULTS[action])
    shifted = (Chord(ord(sign), shift=True) for sign in ascii_lowercase + digits)
    free = (chord for chord in dict.fromkeys((*given_up, *shifted)) if chord not in used)
    return {action: chords or (next(free, Chord(0)),) for action, chords in bindings.items()}
