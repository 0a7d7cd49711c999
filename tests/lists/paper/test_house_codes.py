import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulings.models import Action
from skat.rules.house import BEFORE_1999, BY_THE_BOOK, PUB_RULES, House
from skat.rules.judge import judge
from tests.core.acts import call, despite_warnings, kinds, rule
from tests.support import build, pub_list
from tests.support.pub_list import under
from tournaments.core.ledger import ledger_of
from tournaments.core.refusals import Doubtful, Refused
from tournaments.lists.paper.short_codes import read_code
from tournaments.lists.paper.typed_lists import draft, enter_codes
from tournaments.lists.sheets.importing import import_games
from tournaments.lists.sheets.reading import read_game_list
from tournaments.web.jinja import url


def numbered(codes):
    return dict(enumerate(codes, 1))


@pytest.mark.parametrize("codes", [pub_list.LETTERS, pub_list.KEYPAD])
def test_a_pub_list_in_letters_or_on_the_keypad(game_list, director, codes):
    enter_codes(under(PUB_RULES, game_list), numbered(codes), director, plays_on=True)
    assert (build.scores(game_list), build.totals(game_list)) == (pub_list.SCORES, pub_list.TOTALS)
    assert build.line_at(game_list, 7).facts.bock


@pytest.mark.parametrize(
    ("house", "code", "score"),
    [
        (House(grand_base=20), "2202", 60),
        (BEFORE_1999, "2364", 360),
        (BEFORE_1999, "2242", 72),
        (PUB_RULES, "2h1kr30", -120),
        (PUB_RULES, "2h1 Kre", 80),
        (House(ramsch=True, ramsch_reward=25), "023", 12),
    ],
)
def test_what_a_code_is_worth_in_its_house(house, code, score):
    seat, facts = read_code(code, house)
    assert (seat, judge(facts.model_copy(update={"house": house})).score) == (2, score)


@given(st.text("012345-+*/,rbsjdkh", max_size=9), st.sampled_from(["0", "r2", "2h1", "r2-"]))
def test_any_typing_is_read_or_refused(rest, start):
    try:
        seat, facts = read_code(start + rest, PUB_RULES)
    except Refused as refusal:
        assert str(refusal)
    else:
        assert (seat is None) == (facts.ending == "passed")


@pytest.mark.parametrize(
    ("house", "code", "cause"),
    [
        (BY_THE_BOOK, "2h1k", "ohne Kontra"),
        (BY_THE_BOOK, "2h1b", "ohne Bock"),
        (BY_THE_BOOK, "r2-64", "Am Anfang steht der Platz"),
        (House(grand_base=20), "2241", "kommt das Spiel"),
        (PUB_RULES, "r2", "Augen des Verlierers"),
        (PUB_RULES, "r2-64ssss", "größte mögliche Wert ist 3"),
        (PUB_RULES, "r21-50", "Platz 1 hatte in diesem Ramsch keine Karten"),
        (PUB_RULES, "r2350", "Minus|„0“"),
    ],
)
def test_what_the_house_or_the_deal_does_not_allow(game_list, director, house, code, cause):
    with pytest.raises(Refused, match=cause):
        enter_codes(under(house, game_list), {1: code}, director, plays_on=True)


@pytest.mark.parametrize(
    ("house", "codes", "hinted"),
    [
        (PUB_RULES, ["2g1h", "1n", "0", "1nb", "2nb", "1nb"], [2, 6]),
        (PUB_RULES, ["2nbb", "1nb", "1nb", "1n", "2n"], [4]),
        (PUB_RULES, ["2g1h", "", "1n"], []),
        (House(bock=True), ["2nb"], []),
        (House(ramsch=True, ramsch_rounds=True, bock_after=["grand_hand"]), ["2g1h", "r1-70", "1n"], [3]),
    ],
)
def test_a_code_that_disagrees_with_the_round_gets_a_hint(game_list, house, codes, hinted):
    lines = draft(ledger_of(under(house, game_list)), numbered(codes)).lines
    assert [line.number for line in lines if line.hint] == hinted


def test_the_paper_counts_once_the_hint_is_accepted(game_list, director):
    game_list, codes = under(PUB_RULES, game_list), numbered(["2g1h", "1n", "1n"])
    with pytest.raises(Doubtful, match=r"Spiel 2, 3: .* wäre hier Bock") as doubt:
        enter_codes(game_list, codes, director, plays_on=True)
    enter_codes(game_list, codes, director, plays_on=True, accepted=doubt.value.warnings)
    assert build.scores(game_list) == [72, 23, 23]


def test_only_the_codes_of_the_house_are_explained(directing, game_list):
    def explained(house):
        page = directing.get(url("desk-codes", under(house, game_list).pk)).text
        return [word for word in ("Kontra", "Bock", "Ramsch", "Jungfrau") if word in page]

    assert explained(BY_THE_BOOK) == []
    assert explained(House(kontra=True, ramsch=True, ramsch_reward=20)) == ["Kontra", "Ramsch"]


@pytest.fixture
def reopened(game_list, director):
    """Its first game lay in a Bock round, and has been handed back by a ruling."""
    enter_codes(under(PUB_RULES, game_list), {1: "2h1bb"}, director, plays_on=True)
    rule(call(game_list, 1, director), director, Action.PLAY_ON)
    return game_list


def test_a_code_without_bock_for_a_line_that_had_it_warns_and_counts_as_typed(reopened, director):
    with pytest.raises(Doubtful, match="Bock"):
        enter_codes(reopened, {1: "3h1"}, director, plays_on=True)
    despite_warnings(enter_codes, reopened, {1: "3h1"}, director, plays_on=True)
    assert build.scores(reopened) == [20]


def test_a_file_without_bock_objects_to_a_ruling_that_had_it(game_list, director):
    hearts = {"game": "hearts", "matadors": 1, "won": True, "bock": True}
    rule(call(under(PUB_RULES, game_list), 1, director), director, declarer=3, facts=hearts)
    games, _notes = read_game_list(b"Nr,Platz,Spiel,Spitzen,Wert\n1,3,Herz,mit 1,20", game_list.rota, house=PUB_RULES)
    import_games(game_list, games, director)
    assert (build.scores(game_list), kinds(game_list)) == ([40], ["objection"])
