import pytest
from hypothesis import given
from hypothesis import strategies as st

from skat.rules.judge import judge
from tests.support import build
from tournaments.core.ledger import current
from tournaments.core.refusals import Doubtful, Refused
from tournaments.lists.paper.short_codes import read_code
from tournaments.lists.paper.typed_lists import enter_codes


@pytest.mark.parametrize(
    ("code", "seat", "score"),
    [
        ("2h1", 2, 20),
        ("4G-2v", 4, -144),
        ("1 kr o2 h", 1, 48),
        ("3ka3s", 3, 45),
        ("1p2sa", 1, 66),
        ("1p2saz", 1, 77),
        ("1g4o", 1, 264),
        ("1kr11z", 1, 168),
        ("2101", 2, 20),
        ("19-2-", 1, -54),
        ("11211", 1, 144),
        ("3n", 3, 23),
        ("3nho", 3, 59),
        ("346-", 3, -92),
        ("2h1r30", 2, -60),
        ("0", None, 0),
    ],
)
def test_what_a_code_is_worth(code, seat, score):
    declarer, facts = read_code(code)
    assert (declarer, judge(facts).score) == (seat, score)


@given(st.text("0125 9-+ehkarpgnszov²x", max_size=9))
def test_any_typing_is_read_or_refused(code):
    try:
        declarer, facts = read_code(code)
    except Refused as refusal:
        assert str(refusal)
    else:
        assert judge(facts).status in (("scored", "invalid") if declarer else ("passed",))


@pytest.mark.parametrize(
    ("second", "cause"),
    [("2h1", "Platz 2 gibt"), ("1g5", "höchstens 4"), ("1k2", "kommt das Spiel"), ("1h2x", "„x“"), ("", "leer")],
)
def test_an_error_names_its_line_stores_nothing_and_keeps_what_was_typed(directing, game_list, second, cause):
    page = directing.post(f"/lists/{game_list.pk}/codes/", {"game_1": "2p3", "game_2": second, "game_3": "4n"})
    assert page.status_code == 422
    assert all(text in page.text for text in ("Spiel 2: ", cause, 'value="2p3"', 'value="4n"'))
    assert not game_list.games.exists()


def test_codes_go_on_from_the_phone_and_sending_twice_adds_nothing(game_list, director):
    build.play(game_list)
    for _attempt in range(2):
        enter_codes(game_list, {2: "1g1v", 3: "0"}, director, plays_on=True)
    assert (build.totals(game_list), current(game_list).confirmed) == ([-146, 100, 30, 30], False)
    with pytest.raises(Refused, match="Spiel 2: Hier wurde inzwischen"):
        enter_codes(game_list, {2: "1g1"}, director)
    with pytest.raises(Doubtful, match="erst 4 von 48"):
        enter_codes(game_list, {4: "1n"}, director)
