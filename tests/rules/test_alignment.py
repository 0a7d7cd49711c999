"""Two lists of the same deals are matched by what was played."""

import json
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skat.rules.alignment import align, is_same
from skat.rules.statements import State, Statement


def scored(declarer, score, **facts):
    return Statement(State.SCORED, declarer, score, json.dumps(facts))


GAMES = {
    "h": scored(1, 20, game="hearts", matadors=1, won=True),
    "H": scored(1, -40, game="hearts", matadors=1, won=False),
    "n": scored(2, 23, game="null", won=True),
    "g": scored(3, 72, game="grand", matadors=2, won=True),
    "p": Statement(State.PASSED, facts_json='{"ending": "passed"}'),
    "o": Statement(),
}


def aligned(first, second):
    pairs = align([GAMES[each] for each in first], [GAMES[each] for each in second])
    return " ".join(("-" if a is None else first[a]) + ("-" if b is None else second[b]) for a, b in pairs)


@pytest.mark.parametrize(
    ("first", "second", "rows"),
    [
        ("", "", ""),
        ("hn", "", "h- n-"),
        ("", "hn", "-h -n"),
        ("hng", "hng", "hh nn gg"),
        ("hng", "hg", "hh n- gg"),
        ("ng", "hngp", "-h nn gg -p"),
        ("hng", "hpg", "hh np gg"),
        ("nhg", "H", "n- hH g-"),
        ("Hh", "h", "H- hh"),
        ("ppp", "p", "pp p- p-"),
        ("og", "ng", "on gg"),
    ],
)
def test_examples(first, second, rows):
    assert aligned(first, second) == rows


def test_the_bid_and_the_card_points_make_no_other_game():
    assert is_same(GAMES["h"], scored(1, 20, game="hearts", matadors=1, bid=18, declarer_points=70))


@pytest.mark.parametrize(
    "other",
    [
        scored(2, 72, game="grand", matadors=2, won=True),
        scored(3, 72, game="grand", matadors=-2, won=True),
        scored(3, 72, game="grand", matadors=1, hand=True, won=True),
        scored(3, 72, game="clubs", matadors=2, hand=True, schneider_announced=True, won=True),
    ],
)
def test_the_same_score_does_not_make_the_same_game(other):
    assert not is_same(GAMES["g"], other)


LISTS = st.text("".join(GAMES), max_size=7)


@given(LISTS, LISTS)
def test_every_game_has_one_row_in_its_order(first, second):
    rows = aligned(first, second).split()
    assert "--" not in rows
    assert ["".join(row[side] for row in rows).replace("-", "") for side in (0, 1)] == [first, second]


@given(st.text("hngpo", max_size=7), st.text("hngpo", max_size=7))
def test_all_that_can_agree_does(first, second):
    def parts(text):
        return {part for size in range(len(text) + 1) for part in combinations(text, size)}

    assert sum(a == b for a, b in aligned(first, second).split()) == max(map(len, parts(first) & parts(second)))


def test_the_longest_lists():
    assert aligned("hng" * 100, "p" + "hng" * 100) == "-p" + " hh nn gg" * 100
    assert aligned("h" * 300, "n" * 300) == " ".join(["hn"] * 300)
