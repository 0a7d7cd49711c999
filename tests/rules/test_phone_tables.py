import json

import pytest

from skat.rules.choices import value_table
from skat.rules.facts import NOTHING_ANNOUNCED, Book
from skat.rules.questions import questions
from tests.rules.judging import verdict

# What someone would type: a position after four tricks, which fits whichever of its numbers are asked for.
POSITION = {"declarer_points": 14, "declarer_tricks": 1, "defender_points": 25, "defender_tricks": 3, "bid": 20}
CLUBS = {"game": "clubs", "matadors": 2}


def test_the_table_holds_scores_and_refusals():
    table = json.loads(json.dumps(value_table()))
    games = table["games"]
    assert games["hearts"]["2"]["hand"] == {"none": [40, -80], "schneider": [50, -100], "schwarz": [60, -120]}
    assert games["grand"]["4"]["ouvert"]["none"] == [264, -528]
    assert games["clubs"]["-1"]["none"]["schwarz"] == [None, -96, 48]
    assert games["null"]["0"]["hand_ouvert"] == {"none": [59, -118]}
    assert sorted(map(int, games["grand"])) == [-4, -3, -2, -1, 1, 2, 3, 4]
    assert table["overbid"]["spades"]["none"][table["bids"].index(35)] == -88


def paths(nodes, name, facts):
    """Every way through the questions, with only the required numbers, and whether the game then goes on."""
    node = nodes.get(name, {})
    if name == "end" or node.get("continues"):
        yield facts, name != "end"
    for answer in node.get("answers", ()):
        yield from paths(nodes, answer["next"], facts | answer["facts"])
    if "numbers" in node:
        position = POSITION | {"cards_held": 7 - facts.get("declarer_tricks", 1)}
        typed = {number["field"]: position[number["field"]] for number in node["numbers"] if number["required"]}
        yield from paths(nodes, node["next"], facts | typed)


@pytest.mark.parametrize("book", Book)
@pytest.mark.parametrize(
    ("start", "game"),
    [
        ("none", CLUBS),
        ("schneider", CLUBS | {"bid": 48}),
        ("schwarz", CLUBS | {"hand": True, "ouvert": True}),
        ("null", {"game": "null"}),
    ],
)
def test_every_path_gives_facts_that_can_be_judged(book, start, game):
    tree = json.loads(json.dumps(questions(book)))
    assert len(tree["endings"]) == (10 if book == "osko-2005" else 8)
    for ending in tree["endings"]:
        if ending["starts"][start] is None:
            assert (ending["ending"], start) == ("defender_showed", "null")
            continue
        facts = {"rules": book, "ending": ending["ending"]} | ({} if ending["ending"] in NOTHING_ANNOUNCED else game)
        for answers, goes_on in paths(tree["nodes"], ending["starts"][start], facts):
            assert verdict(answers).status == ("continues" if goes_on else "scored"), answers


def test_consent_is_asked_for_at_a_table_and_not_online():
    def asks_consent(book):
        tree = questions(book)
        return any("agreeing" in facts for facts, _ in paths(tree["nodes"], tree["endings"][0]["starts"]["none"], {}))

    assert asks_consent(Book.ISKO_2018)
    assert not asks_consent(Book.OSKO_2005)


@pytest.mark.parametrize(
    ("needs", "asked"),
    [
        ("none", "Hatte eine Partei schon 60 Augen oder mehr?"),
        ("schneider", ["declarer_points", "defender_points"]),
        ("schwarz", ["declarer_points", "defender_points", "defender_tricks"]),
    ],
)
def test_a_stop_asks_for_counts_at_once_only_where_a_level_is_needed(needs, asked):
    tree = questions(Book.ISKO_2018)
    (ending,) = (each for each in tree["endings"] if each["ending"] == "defender_fault")
    node = tree["nodes"][tree["nodes"][ending["starts"][needs]]["answers"][0]["next"]]  # nobody wants to play on
    assert ([each["field"] for each in node.get("numbers", ())] or node["text"]) == asked


@pytest.mark.parametrize("ending", ["declarer_fault", "defender_fault"])
@pytest.mark.parametrize(("declarer", "defenders"), [(0, 59), (59, 0), (59, 59), (30, 31)])
def test_below_sixty_the_counts_do_not_change_a_stop(ending, declarer, defenders):
    counts = {"declarer_points": declarer, "defender_points": defenders}
    assert verdict(CLUBS | {"ending": ending} | counts).score == (36 if ending == "defender_fault" else -72)
