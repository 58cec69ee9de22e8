import random
from math import exp

import pytest

from gambeson.lab.compare.measures import Measurement
from gambeson.lab.intervals import of_share
from gambeson.lab.solve.search import BUDGET, Search, Tried


def exactly(measure, size, aim, near=0.4, ordered=True):
    search = Search(size, aim, near, ordered=ordered)
    while wanted := search.wanted():
        search.tried |= {place: Tried(Measurement(measure(place))) for place in wanted}
    return search


def sampling(chance, size, aim, seed=0, most=100):
    search = Search(size, aim, 0.05, most)
    while wanted := search.wanted():
        for place, trials in wanted.items():
            dice = random.Random(f"{seed}/{place}")
            wins = sum(dice.random() < chance(place) for _ in range(trials))
            search.tried[place] = Tried(Measurement(wins / trials, True, of_share(wins, trials)), trials)
    return search


@pytest.mark.parametrize("answer", [0, 1, 617, 9998, 9999])
def test_a_steady_measure_takes_few_tries_over_a_wide_range(answer):
    search = exactly(lambda place: -place / 3, 10_000, -answer / 3 + 0.1)
    assert (search.best, search.reached, search.rivals) == (answer, True, [])
    assert len(search.tried) <= 32


def test_a_peak_between_the_first_tries_is_found():
    assert exactly(lambda place: 10 - abs(place - 437) / 50, 1000, 10).best == 437


def test_a_measure_that_rises_and_falls_gives_what_trying_every_value_gives():
    for seed in range(50):
        dice = random.Random(seed)
        figures = [dice.random() for _ in range(60)]
        assert exactly(figures.__getitem__, 60, 0.5).best == min(
            range(60), key=lambda at: abs(figures[at] - 0.5)
        )


def test_values_with_no_figure_do_not_hide_the_answer():
    assert exactly(lambda place: place if 30 < place < 35 else None, 60, 33).best == 33
    assert exactly(lambda place: place if place < 411 else None, 1000, 500).best == 410
    nowhere = exactly(lambda place: None, 1000, 1)
    assert (nowhere.best, nowhere.reached, nowhere.flat, nowhere.rivals) == (None, False, False, [])


def test_equal_values_give_the_first_and_name_the_rest():
    search = exactly(lambda place: place // 10, 200, 4)
    assert (search.best, search.rivals) == (40, list(range(41, 50)))


def test_a_dial_is_called_idle_only_after_a_close_look():
    assert exactly(lambda place: 2, 60, 4).flat
    assert exactly(lambda place: 4 if place == 31 else 2, 60, 4).best == 31


def test_an_aim_that_is_leapt_over_is_not_reached():
    search = exactly(lambda place: 10 * (place > 70), 500, 4)
    assert not search.reached
    assert search.tried.keys() >= {70, 71}


def test_words_are_all_tried():
    assert len(exactly(lambda place: place, 30, 3, ordered=False).tried) == 30


def goblins(place):
    return 1 / (1 + exp(1.2 * (place - 6.1)))


def test_trials_are_spent_where_the_answer_is():
    searches = [sampling(goblins, 20, 0.5, seed) for seed in range(40)]
    assert sum(search.best == 6 for search in searches) >= 38
    for search in searches:
        assert 6 in [search.best, *search.rivals]
        assert search.tried[search.best].trials == 100
        assert search.tried[19].trials <= 25
    assert sum(search.spent for search in searches) / 40 < 400


def test_a_gentle_slope_admits_its_doubt_and_keeps_to_the_budget():
    searches = [sampling(lambda place: place / 400, 400, 0.5, seed) for seed in range(20)]
    for search in searches:
        assert 200 in [search.best, *search.rivals]
        assert abs(search.best - 200) < 70
        assert search.spent <= BUDGET * 100


def test_a_fight_that_is_always_won_comes_nowhere_near():
    search = sampling(lambda place: 1, 20, 0.5)
    assert search.flat
    assert not search.reached
