import pytest

from skat.rules.facts import Facts
from skat.rules.judge import judge
from tests.rules.judging import standing
from tournaments.lists.views.games.forms import GameForm

HEARTS = {"game": "hearts", "matadors": 2}
OPEN = HEARTS | standing((14, 1), (25, 3))


def submitted(form):
    """What a browser would send for the form as it stands."""
    return {name: str(form[name].value()) for name in form.fields if form[name].value() is not None}


@pytest.mark.parametrize(
    ("facts", "score"),
    [
        ({"ending": "passed"}, 0),
        (HEARTS | {"won": False, "schneider": True}, -80),
        (HEARTS | {"hand": True, "ouvert": True, "won": True}, 90),
        (HEARTS | {"declarer_points": 0, "declarer_tricks": 0}, -100),
        (HEARTS | {"matadors": -2, "won": True, "schwarz": True, "schwarz_possible": True}, 50),
        ({"game": "null", "hand": True, "ouvert": True, "won": True}, 59),
        ({"game": "null", "bid": 24, "won": True, "charged_as": {"game": "spades", "matadors": -1}}, -66),
        (OPEN | {"ending": "declarer_resigned", "cards_held": 6, "agreeing": 2}, -60),
        (OPEN | {"ending": "declarer_threw", "cards_held": 5}, -80),
        (OPEN | {"ending": "declarer_showed", "agreeing": 2, "claimed": "schneider"}, 40),
        (OPEN | {"ending": "defender_showed", "claim_holds": False, "other_reading": True}, 40),
        ({"rules": "osko-2005", "ending": "left_during_bidding", "bid": 27}, -54),
    ],
)
def test_a_stored_game_sent_back_unchanged_keeps_its_score(facts, score):
    options = {"book": facts.get("rules", "isko-2018"), "readings": True}
    form = GameForm(submitted(GameForm(facts=Facts(**facts), **options)), **options)
    assert form.is_valid(), form.errors
    assert judge(form.cleaned_data["facts"]).score == score


def test_what_cannot_be_is_named_at_its_field():
    form = GameForm(HEARTS | {"ending": "played", "declarer_points": 70, "declarer_tricks": 1}, book="isko-2018")
    assert "5 Karten ergeben nie 70 Augen" in form.errors["declarer_points"][0]


def test_an_open_question_must_be_answered():
    form = GameForm(HEARTS | {"ending": "defenders_resigned"}, book="osko-2005")
    assert [form[name].label for name in form.errors] == ["Wie viele Gegenspieler geben auf?"]


def test_what_is_not_asked_is_kept_but_does_not_count():
    form = GameForm(HEARTS | {"ending": "played", "game": "null", "won": "True"}, book="isko-2018")
    assert form.kept == {"matadors": 2}
    assert form.verdicts["isko-2018"].score == 23
