"""Every way through the guide. Where an answer is not one of a few, some typical ones stand for the rest."""

import json

from rulings.guide.scene import Place, Scene
from rulings.guide.screens import Ruling
from rulings.guide.walk import walk
from skat.rules.facts import NOTHING_ANNOUNCED, Book
from skat.rules.lists import Deal, Rota
from skat.rules.questions import END, questions

NAMES = {1: "Dora", 2: "Anna", 3: "Bernd", 4: "Carla"}  # Dora deals, and Anna is forehand
HEARTS = {"game": "hearts", "matadors": 1}
COUNTS = {"declarer_points": 25, "declarer_tricks": 2, "defender_points": 14, "defender_tricks": 1, "cards_held": 7}
AUCTIONS = ["3b 2p 3x 4x", "3x", "1x", "2p 3b 3x", "2p 3p 4x", "3b 4x 2p 4p", "3b 2p 4p 4x", "3b 2h", "2p 3p 4p"]
HELD = ["10 10 10", "9 10 10", "10 9 11", "11 10 9", "2 2 1", "3 1 2", "8 12 10"]
# With Herz as trumps and Anna to lead: safe, safe if she draws trumps first, and not safe.
HANDS = {2: ["CJ SJ", "CJ CA", "CJ H8"], 3: ["H7 S7"], 4: ["DJ C7", "C8 C7", "SA C7"]}


def scene(book=Book.ISKO_2018, **more):
    return Scene(book, Deal(dealer=1, size=4), NAMES, **{"place": Place(Rota(4, 12), 7)} | more)


def _games(book, parts):
    known, ending = parts["facts"], parts["ending"]
    if not ending:
        return [HEARTS | {"won": True}, HEARTS | {"won": True, "bid": 24}, {"ending": "passed"}]
    tree = questions(book)

    def after(name, facts):
        node = tree["nodes"].get(name, {})
        if name == END or node.get("continues"):
            yield facts
        for answer in node.get("answers", ()):
            if all(known.get(name, value) == value for name, value in answer["facts"].items()):
                yield from after(answer["next"], facts | answer["facts"])
        if "numbers" in node:
            asked = {each["field"] for each in node["numbers"]}
            yield from after(node["next"], facts | {name: count for name, count in COUNTS.items() if name in asked})

    (start,) = (each for each in tree["endings"] if each["ending"] == ending)
    return [facts | known for facts in after(start["starts"]["none"], {} if ending in NOTHING_ANNOUNCED else HEARTS)]


def _answers(book, question):
    match question.form:
        case "auction":
            return [{"steps": steps, "told": "1"} for steps in AUCTIONS]
        case "numbers":
            return [{question.key: typed} for typed in (HELD if question.key == "held" else ["6"])]
        case "cards":
            return [{question.key: cards} for cards in HANDS[int(question.key[-1])]]
        case "game":
            return [{"facts": json.dumps(facts), "declarer": "2"} for facts in _games(book, question.parts)]
    few = {"tricks": ("0", "8"), "game": ("hearts",), "lead": ("2",), "played2": ("none",), "plays": ("2", "3")}
    return [
        {question.key: each.value} for each in question.options if each.value in few.get(question.key, [each.value])
    ]


def ways(scene, answers=None):
    """Each walk that ends in a ruling or shows a question. An answer that is refused ends its way."""
    walked = walk(scene, answers or {})
    yield walked
    if not isinstance(walked.screen, Ruling) and not walked.screen.problem:
        for answer in _answers(scene.book, walked.screen):
            assert answer.items() - walked.given.items(), "the same question again"
            yield from ways(scene, walked.given | answer)


def rulings(scene):
    return (each for each in ways(scene) if isinstance(each.screen, Ruling))
