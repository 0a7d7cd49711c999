import pytest
from hypothesis import given
from hypothesis import strategies as st

from skat.rules.disputes.adviser import advise

WHO = {"F": "forehand", "M": "middlehand", "R": "rearhand", "D": "dealer"}
DOES = {
    "holds": {"does": "hold"},
    "passes": {"does": "pass"},
    "looks": {"does": "look_at_skat"},
    "peeks": {"does": "look_at_cards"},
    "takes": {"does": "take_skat"},
    "mixes": {"does": "take_skat", "identifiable": False},
}


def event(words):
    who, does, *late = words.split()
    act = {"does": "bid", "value": int(does)} if does.isdigit() else DOES[does]
    return {"who": WHO[who], **act, "noticed_late": bool(late)}


def ask(story, **facts):
    return advise(
        {"kind": "auction", "events": [event(words) for words in story.split(", ") if words], **facts}
    ).public(str)


def initials(players):
    return "".join(player[0].upper() for player in players)


@pytest.mark.parametrize(
    ("story", "barred", "may_bid"),
    [
        ("", "", "FMR"),
        ("M passes, R passes", "", "F"),
        ("R 18, F holds", "", "FMR"),
        ("M 18, F passes, M takes", "M", "FR"),
        ("M 18, F passes, M mixes, R takes", "MR", "F"),
        ("M passes, R 18, R peeks", "R", "F"),
        ("M 18, F passes, F looks", "F", "MR"),
        ("M 18, F passes, D looks", "D", "FMR"),
        ("M passes, D peeks", "D", "FR"),
        ("M passes, D looks, R 18, D peeks", "D", "FR"),
        ("M 18, D looks, F passes, M looks", "MD", "R"),
        ("M 18, R looks late", "", "FMR"),
    ],
)
def test_who_is_barred_and_who_may_bid(story, barred, may_bid):
    answer = ask(story)
    assert (answer["outcome"], initials(answer["barred"]), initials(answer["may_bid"])) == ("open", barred, may_bid)


@pytest.mark.parametrize(
    ("story", "outcome", "declarer", "bid"),
    [
        ("M 18, F holds, M 33, F holds, M passes, R passes, F takes", "declarer", "forehand", 33),
        ("M passes, R passes, F 18", "declarer", "forehand", 18),
        ("M passes, R passes, F passes, F looks", "passed_in", None, None),
        ("M passes, R passes, F takes", "passed_in", None, None),
        ("M 40, F holds, M looks, R 18, F passes", "declarer", "rearhand", 18),
        ("F looks, M looks, R looks", "passed_in", None, None),
        ("M 18, F passes, R passes, R looks", "declarer", "middlehand", 18),
        ("R peeks late, M 18, F passes, R passes", "declarer_chooses", "middlehand", 18),
        ("R looks late, M 18, F passes, R passes, M takes", "declarer", "middlehand", 18),
        ("R looks late, M 18, F passes, R passes, M passes", "passed_in", None, None),
        ("R looks late, M passes, F passes, R passes", "passed_in", None, None),
    ],
)
def test_how_an_auction_ends(story, outcome, declarer, bid):
    answer = ask(story)
    assert (answer["outcome"], answer["declarer"], answer["bid"], answer["may_bid"]) == (outcome, declarer, bid, [])


@pytest.mark.parametrize(
    ("story", "skat"),
    [
        ("M takes", "original"),
        ("M mixes, R takes", "redrawn"),
        ("M mixes late", "redrawn"),
        ("M 18, F passes, R passes, M mixes", "original"),
    ],
)
def test_the_skat_is_drawn_anew_only_if_it_cannot_be_told(story, skat):
    assert ask(story)["skat"] == skat


@pytest.mark.parametrize(
    ("story", "cause"),
    [
        ("M 20, R 18", "steigen"),
        ("M 20, R 20", "steigen"),
        ("M 19", "Reizwert"),
        ("M looks, M 18", "ausgeschlossen"),
        ("M passes, M 18", "gepasst"),
        ("M passes, R looks, M 18", "gepasst"),
        ("D 18", "aussetzt"),
        ("F holds", "kein Gebot"),
        ("M 18, F passes, M passes", "zurückgenommen"),
        ("M 18, F passes, R passes, M 20", "beendet"),
    ],
)
def test_facts_that_cannot_be(story, cause):
    (error,) = ask(story)["errors"]
    assert error["field"] == "events"
    assert cause in error["text"]


def test_the_other_reading_keeps_out_who_never_bid():
    story = "M 18, F passes, M takes"
    assert ask(story)["other_reading"]["may_bid"] == ["rearhand"]
    assert ask(story, other_reading=True)["may_bid"] == ["rearhand"]
    assert ask(story + ", R takes, F 18")["other_reading"]["outcome"] == "passed_in"


def test_the_other_reading_shows_only_where_it_differs():
    assert ask("M 18, F holds, M 20, F passes, M takes")["other_reading"] is None


STEPS = st.builds(
    "{} {}{}".format,
    st.sampled_from("FMRD"),
    st.sampled_from([*DOES, "passes", "passes", "18", "20", "36"]),
    st.sampled_from(["", "", " late"]),
)


@given(st.lists(STEPS, min_size=5, max_size=25))
def test_no_auction_yields_a_redeal_or_a_barred_declarer(steps):
    story = []
    for step in steps:
        answer = ask(", ".join([*story, step]))
        if "errors" not in answer:
            story.append(step)
            for reading in filter(None, (answer, answer["other_reading"])):
                assert reading["redeal"] is False
                assert not {reading["declarer"], *reading["may_bid"]} & {*reading["barred"], "dealer"}
                assert (reading["outcome"] == "open") == bool(reading["may_bid"])
