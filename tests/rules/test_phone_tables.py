import json

import pytest

from skat.rules.choices import value_table
from skat.rules.facts import Book
from skat.rules.questions import questions
from tests.rules.judging import verdict

# What someone would type: a position after four tricks, which fits whichever of its numbers are asked for.
POSITION = {"declarer_points": 14, "declarer_tricks": 1, "defender_points": 25, "defender_tricks": 3, "bid": 20}


def test_the_table_holds_scores_and_refusals():
    table = json.loads(json.dumps(value_table()))
    games = table["games"]
    assert games["hearts"]["2"]["hand"] == {"none": [40, -80], "schneider": [50, -100], "schwarz": [60, -120]}
    assert games["grand"]["4"]["ouvert"]["none"] == [264, -528]
    assert games["clubs"]["-1"]["none"]["schwarz"] == [None, -96]
    assert games["null"]["0"]["hand_ouvert"] == {"none": [59, -118]}
    assert sorted(map(int, games["grand"])) == [-4, -3, -2, -1, 1, 2, 3, 4]
    assert table["overbid"]["spades"][table["bids"].index(35)] == -88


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
    ("start", "game"), [("start", {"game": "clubs", "matadors": 2}), ("start_null", {"game": "null"})]
)
def test_every_path_gives_facts_that_can_be_judged(book, start, game):
    tree = json.loads(json.dumps(questions(book)))
    assert len(tree["endings"]) == (10 if book == "osko-2005" else 8)
    for ending in tree["endings"]:
        if ending[start] is None:
            assert (ending["ending"], start) == ("defender_showed", "start_null")
            continue
        facts = {"rules": book, "ending": ending["ending"]} | (game if ending["needs_game"] else {})
        for answers, goes_on in paths(tree["nodes"], ending[start], facts):
            assert verdict(answers).status == ("continues" if goes_on else "scored"), answers


def test_consent_is_asked_for_at_a_table_and_not_online():
    def asks_consent(book):
        tree = questions(book)
        return any("agreeing" in facts for facts, _ in paths(tree["nodes"], tree["endings"][0]["start"], {}))

    assert asks_consent(Book.ISKO_2018)
    assert not asks_consent(Book.OSKO_2005)
