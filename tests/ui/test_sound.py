import wave
from itertools import combinations

import numpy as np
import pygame
import pytest

from gambeson.ui.kit import devices
from gambeson.ui.kit.sound import AMBIENCE, FOLDER, Sound, Sounds

RESULTS = "miss dodge parry block ring guard_worn wound critical splinter fall".split()  # noqa: SIM905


def samples(path):
    with wave.open(str(path)) as file:
        assert (file.getframerate(), file.getnchannels()) == (devices.SOUND_RATE, 1)  # or loading is slow
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768


def portrait(path):
    """Loudness by octave and by twentieth of a second, whatever the overall level."""
    frames = np.pad(samples(path), (400, 32000))[:32000].reshape(20, -1)
    power = np.abs(np.fft.rfft(frames * np.hanning(1600))) ** 2
    octaves = np.add.reduceat(power, [3, 6, 12, 25, 50, 100, 200, 400], axis=1) ** 0.3
    return octaves.ravel() / np.linalg.norm(octaves)


@pytest.mark.parametrize("sound", Sound)
def test_every_sound_is_there_and_neither_clips_nor_clicks(sound):
    takes = [samples(path) for path in FOLDER.glob(f"{sound}-*.wav")]
    assert takes and all(0.05 < abs(take).max() < 0.8 and take[0] == take[-1] == 0 for take in takes)


def test_the_ambience_loops_without_a_jump():
    loop = samples(FOLDER / AMBIENCE)
    assert abs(loop[0] - loop[-1]) < 3 * np.diff(loop).std()


def test_two_results_always_differ_more_than_two_takes_of_one():
    takes = [(name, portrait(path)) for name in RESULTS for path in FOLDER.glob(f"{name}-*.wav")]
    gaps = {True: [], False: []}
    for (one, first), (other, second) in combinations(takes, 2):
        gaps[one == other].append(np.linalg.norm(first - second))
    assert min(gaps[False]) > max(gaps[True])


def test_a_sound_plays_unless_the_volume_is_off(app):
    assert app.sounds.audible
    for volume, heard in ((0, False), (0.5, True)):
        app.prefer(volume=volume)
        app.sounds.play(Sound.VICTORY)
        assert pygame.mixer.get_busy() == heard


def test_the_ambience_is_heard_only_outdoors(app):
    app.prefer(volume=0.5, ambience=0.5)
    assert app.sounds.audible and not pygame.mixer.get_busy()
    app.sounds.set_outdoors(True)
    assert pygame.mixer.get_busy()


def test_with_no_device_nothing_is_played_or_said(monkeypatch, capfd):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    sounds = Sounds()
    sounds.set_volumes(1, 1)
    sounds.set_outdoors(True)
    sounds.play(Sound.RING)
    sounds.close()
    assert not devices.open_sound() and capfd.readouterr().err == ""
