"""The scripts look values up and count rounds. Under any house they must agree with the rules."""

import json
import shutil
import subprocess
from itertools import product
from pathlib import Path
from random import Random

import pytest
from django.utils.html import strip_tags

from skat.rules.bock import deals_due, lies_in_bock
from skat.rules.choices import ANNOUNCEMENTS, LEVELS, NULL_ANNOUNCEMENTS
from skat.rules.contracts import contract_of
from skat.rules.facts import Facts
from skat.rules.house import BEFORE_1999, BY_THE_BOOK, PUB_RULES, House, Trigger
from skat.rules.judge import judge
from skat.rules.lists import Rota
from skat.rules.statements import Line, Statement
from skat.rules.stored import stored_facts
from skat.rules.value import bids_under
from tournaments.lists.views.games.tables import pad_tables

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="no Node on PATH")
SCRIPT = Path(__file__).parents[2] / "javascript" / "look-up.js"
OLD_VALUES = {"grand_base": 20, "grand_ouvert_36": True, "jacks_only": True, "lost_hand_single": True}
ALL_AT_ONCE = House(kontra=True, bock=True, ramsch=True, ramsch_floor=200, bock_after=tuple(Trigger), **OLD_VALUES)
REWARD = House(bock=True, ramsch=True, ramsch_reward=20, ramsch_rounds=True, bock_after=(Trigger.GRAND_HAND,))


def looked_up(house, **asked):
    tables = json.loads(strip_tags(pad_tables("isko-2018", house, "de")))
    sent = json.dumps({"tables": tables, "games": [], "ramsches": [], "lists": []} | asked)
    (name,) = asked
    return json.loads(subprocess.run(["node", SCRIPT], input=sent, capture_output=True, text=True).stdout)[name]


def score(house, facts):
    verdict = judge(Facts(house=house, **facts))
    return verdict.score if verdict.status == "scored" else None


def some_doubling(house, random):
    kontras = [{}, {"kontra": True}, {"kontra": True, "re": True}] if house.kontra else [{}]
    return random.choice(kontras) | {"bock": house.bock and random.random() < 0.5}


def contracts():
    for game, matadors in (*product(("diamonds", "clubs"), (1, -1, 4, -6, 11)), *product(["grand"], (1, -2, 4))):
        for announced, reached in product(ANNOUNCEMENTS.values(), LEVELS.values()):
            yield {"game": game, "matadors": matadors, **announced, **reached}


@pytest.mark.parametrize("house", [BY_THE_BOOK, PUB_RULES, BEFORE_1999, ALL_AT_ONCE])
def test_the_keys_show_the_score_that_a_game_gets(house):
    random, bids = Random(1), bids_under(house)
    games = [each | {"bid": bid} for each in contracts() for bid in (18, random.choice(bids), bids[-2], bids[-1])]
    games += [{"game": "null", "bid": 23, **announced} for announced in NULL_ANNOUNCEMENTS.values()]
    games = [each | some_doubling(house, random) for each in games]
    for facts, shown in zip(games, looked_up(house, games=games), strict=True):
        lost = judge(Facts(house=house, won=False, **facts))
        won = None if lost.overbid else score(house, facts | {"won": True})
        assert (shown["won"], shown["lost"], shown["overbid"]) == (won, lost.score, lost.overbid), facts
        needed = contract_of(Facts(house=house, **facts)).needed
        assert shown["needed"] == list(LEVELS)[needed or 0], facts


@pytest.mark.parametrize("house", [PUB_RULES, ALL_AT_ONCE, REWARD])
def test_they_allow_and_score_a_ramsch_as_the_rules_do(house):
    results = [{"loser_points": points, "jungfrau": each} for points in range(30, 121) for each in (False, True)]
    results = [each | {"pushes": count} for each in (*results, {"durchmarsch": True}) for count in range(4)]
    ramsches = [
        {"ending": "ramsch", "tied_with": others, "bock": bock, **result}
        for others, bock, result in product(([], [2], [2, 3]), (False, True), [{}] if house.ramsch_reward else results)
    ]
    assert looked_up(house, ramsches=ramsches) == [score(house, each) for each in ramsches]


def some_line(house, rota, number, random):
    hearts = {"game": "hearts", "matadors": 1}
    rare = [
        {"game": "grand", "matadors": 1, "hand": True, "won": random.random() < 0.5},
        hearts | {"declarer_points": random.choice((60, 61)), "declarer_tricks": 5},
        hearts | {"won": True, "bid": random.choice((18, 30))} | some_doubling(house, random),
    ]
    said = random.choice(rare) if random.random() < 0.2 else hearts | {"won": True}
    facts = Facts(house=house, rounds_called=int(random.random() < 0.05), **said)
    line = Line(number, number, rota.deal(number))
    line.add(Statement("scored", 1, judge(facts).score, json.dumps(stored_facts(facts))))
    return line


@pytest.mark.parametrize("house", [PUB_RULES, ALL_AT_ONCE, REWARD])
def test_the_pad_counts_rounds_as_the_server_does(house):
    random, lists, expected = Random(2), [], []
    for rota in [Rota(4, 12), Rota(5, 10), Rota(3, 16, fourth_joins_at=7), Rota(4, 16, leaver=2, leaves_at=6)] * 25:
        number = random.randint(1, 14)
        # Some games are only in paper sums.
        lines = [some_line(house, rota, each, random) for each in range(1, number) if random.random() < 0.9]
        games = [
            {"id": str(each.pk), "number": each.number, "score": each.score, "facts": stored_facts(each.facts)}
            for each in lines
        ]
        deals = [{"seats": rota.deal(each + 1).seats} for each in range(rota.games)]
        lists.append({"games": games, "deals": deals, "next_number": number, "planned_games": rota.games})
        expected.append([deals_due(house, lines, number), lies_in_bock(house, lines, number)])
    assert looked_up(house, lists=lists) == expected
    assert len({left for left, _bock in expected}) > 5
