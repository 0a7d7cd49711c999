"""No key of a house changes anything that it does not name, whatever else the house has."""

from random import Random

import pytest

from skat.rules.facts import Book, Ending
from skat.rules.house import House
from skat.rules.lists import Rota
from skat.rules.statements import Line, Statement
from skat.rules.tally.scoresheet import Scoresheet
from skat.rules.tally.tally import tally
from tests.rules.deals import random_deal
from tests.rules.judging import verdict

CHANGES = {
    "kontra": True,
    "bock": True,
    "bock_after": ["grand_hand", "re"],
    "ramsch": True,
    "ramsch_floor": 150,
    "ramsch_reward": 20,
    "ramsch_rounds": True,
    "lost_hand_single": True,
    "grand_base": 20,
    "grand_ouvert_36": True,
    "jacks_only": True,
    "game_bonus": 30,
    "loss_bonus": {"3": 50, "4": 40, "5": 10},
    "dealer_shares": False,
    "dealer_credit": 20,
}
ENDINGS = [Ending.PLAYED] * 10 + [each for each in Ending if each is not Ending.RAMSCH]


def contracts(facts):
    return [facts, facts.get("charged_as", {})]


# Which games a key names. The others name none that has no Kontra, Bock or Ramsch.
NAMES = {
    "lost_hand_single": lambda facts, answer: facts["hand"] and answer.won is False,
    "grand_base": lambda facts, answer: (
        any(each.get("game") == "grand" for each in contracts(facts)) or facts["ending"] == "left_before_bidding"
    ),
    "grand_ouvert_36": lambda facts, answer: facts["game"] == "grand" and facts.get("ouvert"),
    "jacks_only": lambda facts, answer: any(abs(each.get("matadors") or 0) > 4 for each in contracts(facts)),
}


def some_house(random, without):
    return {name: value for name, value in CHANGES.items() if name != without and random.random() < 0.4}


def some_facts(random):
    deal, ending = random_deal(random), random.choice(ENDINGS)
    facts = {"rules": random.choice(list(Book)), "ending": ending, "game": deal.game, "hand": deal.hand}
    facts["bid"] = random.choice([18, 18, 18, 24, 36, 48, 60])
    if deal.game == "null":
        facts["charged_as"] = {"game": random.choice(["clubs", "grand"]), "matadors": random.choice([1, -2, 4])}
    else:
        facts["matadors"] = 6 if deal.game != "grand" and random.random() < 0.2 else deal.matadors
        facts["ouvert"] = deal.hand and random.random() < 0.4
    if ending is Ending.PLAYED:
        return facts | {"won": random.random() < 0.6, "schwarz_possible": True}
    cards = random.randrange(30)
    return facts | deal.counts(cards) | {"cards_held": deal.cards_held(cards), "agreeing": 2, "claim_holds": True}


@pytest.fixture(scope="module")
def games():
    random = Random(1927)
    return [some_facts(random) for _ in range(500)]


def test_every_key_is_tried():
    assert CHANGES.keys() == House.model_fields.keys()


@pytest.mark.parametrize("key", CHANGES)
def test_a_key_leaves_alone_the_games_that_it_does_not_name(games, key):
    random, changed = Random(key), 0
    for facts in games:
        house = some_house(random, key)
        before, after = verdict(facts, house=house), verdict(facts, house=house | {key: CHANGES[key]})
        if before != after:
            changed += 1
            # The other reading of a won game may be a loss.
            assert key in NAMES and (NAMES[key](facts, before) or (facts["hand"] and before.readings)), facts
    assert bool(changed) == (key in NAMES)


def test_doubling_changes_the_score_and_nothing_else(games):
    random = Random(1998)
    for facts in games:
        house = some_house(random, None) | {"kontra": True, "bock": True}
        plain = verdict(facts, house=house)
        if plain.status == "scored" and not facts["ending"].startswith("left"):
            kontra, bock = random.choice([0, 1, 2]), random.choice([0, 1])
            doubled = verdict(facts, house=house, kontra=kontra > 0, re=kontra > 1, bock=bock > 0)
            assert doubled.score == plain.score * 2 ** (kontra + bock)
            same = {"won", "schneider", "schwarz", "overbid"}
            assert doubled.model_dump(include=same) == plain.model_dump(include=same)
            assert [each for each in doubled.reasons if each.cited] == [each for each in plain.reasons if each.cited]


def some_list(random):
    rota, lines = Rota(random.choice([3, 4, 5]), rounds=4), []
    for number in range(1, rota.games + 1):
        deal, score = rota.deal(number), random.choice([0, 20, 48, -46])
        said = Statement("scored", random.choice(deal.players), score) if score else Statement("passed")
        lines.append(Line(number, number, deal).after(said))
    return rota, lines


@pytest.mark.parametrize("key", CHANGES)
def test_a_key_changes_only_its_own_row_of_the_footer(key):
    own_row = {"game_bonus": "own_bonus", "loss_bonus": "bonus", "dealer_shares": "bonus", "dealer_credit": "credit"}
    random, changed = Random(key), set()
    for _ in range(30):
        house, sheet = some_house(random, key), some_list(random)
        before, after = (
            tally(Scoresheet(*sheet, house=House(**each))) for each in (house, house | {key: CHANGES[key]})
        )
        assert before.questions == after.questions == []
        for row in ("points", "won", "lost", "passed", "own_bonus", "bonus", "credit"):
            if any(getattr(before.totals[seat], row) != getattr(after.totals[seat], row) for seat in before.totals):
                changed.add(row)
    assert changed == ({own_row[key]} if key in own_row else set())
