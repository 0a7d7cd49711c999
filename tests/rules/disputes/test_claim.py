from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skat.rules.cards import DECK, GameType, playable, strength, trick_winner
from skat.rules.disputes.adviser import advise
from skat.rules.disputes.claim import advise_claim
from skat.rules.disputes.position import Claim

PLAYERS = ["forehand", "middlehand", "rearhand"]


def claim(game, hands, **facts):
    cards = {player: hand.split() for player, hand in zip(PLAYERS, hands.split("|"), strict=True)}
    roles = dict.fromkeys(("declarer", "claimant", "lead"), "forehand")
    return {"kind": "claim", "game": game, "hands": cards, **roles, **facts}


def ask(*args, **facts):
    return advise(claim(*args, **facts)).public(str)


def enumerate_plays(game, claimant, hands, lead, trick, careful):
    """Every order of play, card by card, with no shortcut."""
    if len(trick) == 3:
        taker = (lead + trick_winner(game, trick)) % 3
        if (taker == claimant) == (game is GameType.NULL):
            return False
        return not hands[0] or enumerate_plays(game, claimant, hands, taker, [], careful)
    player = (lead + len(trick)) % 3
    results = (
        enumerate_plays(
            game, claimant, [[c for c in hand if c != card] for hand in hands], lead, [*trick, card], careful
        )
        for card in playable(game, hands[player], trick)
    )
    return any(results) if careful and player == claimant else all(results)


def deal(random, most_cards):
    """A position that favours the claimant, since nearly every random claim fails at once."""
    game, claimant, lead = random.choice(list(GameType)), random.randrange(3), random.randrange(3)
    size, sign = random.randint(1, most_cards), 1 if game is GameType.NULL else -1
    suits = random.sample("CSHD", random.randint(2, 4))
    cards = random.sample([card for card in DECK if card[0] in suits], 3 * size)
    cards.sort(key=lambda card: sign * strength(game, card) + random.gauss(0, 2))
    others = random.sample(cards[size:], 2 * size)
    hands = [others[:size], others[size:]]
    hands.insert(claimant, cards[:size])
    trick = []
    for place in range(random.choice([0, 0, 1, 2])):
        trick.append(random.choice(playable(game, hands[(lead + place) % 3], trick)))
        hands[(lead + place) % 3].remove(trick[-1])
    return game, claimant, hands, lead, trick


def ask_about(game, claimant, hands, lead, trick, declarer):
    roles = {"declarer": PLAYERS[declarer], "claimant": PLAYERS[claimant], "lead": PLAYERS[lead]}
    return ask(game, "|".join(map(" ".join, hands)), trick=trick, **roles)


def breaks_claim(game, claimant, hands, lead, trick, line):
    hands, trick = [list(hand) for hand in hands], list(trick)
    for card in line:
        hand = hands[(lead + len(trick)) % 3]
        assert card in playable(game, hand, trick)
        hand.remove(card)
        trick.append(card)
        if len(trick) == 3:
            lead, trick = (lead + trick_winner(game, trick)) % 3, []
    return not trick and (lead == claimant) == (game is GameType.NULL)


@settings(max_examples=400)
@given(st.randoms(use_true_random=True))
def test_the_search_agrees_with_plain_enumeration(random):
    position = deal(random, most_cards=4)
    careless, careful = (enumerate_plays(*position, careful) for careful in (False, True))
    answer = ask_about(*position, declarer=position[1])
    assert answer["grade"] == ("any_play" if careless else "best_play" if careful else "fails")
    assert answer["refutation"] == [] if careless else breaks_claim(*position, answer["refutation"])


@settings(max_examples=300)
@given(st.randoms(use_true_random=True))
def test_any_lie_agrees_with_trying_every_split(random):
    game, claimant, hands, lead, trick = deal(random, most_cards=3)
    left, right = (claimant + 1) % 3, (claimant + 2) % 3
    hidden = hands[left] + hands[right]
    splits = (
        {claimant: hands[claimant], left: list(cards), right: [card for card in hidden if card not in cards]}
        for cards in combinations(hidden, len(hands[left]))
    )
    answer = ask_about(game, claimant, hands, lead, trick, declarer=left)
    if game is GameType.NULL:
        assert answer["errors"][0]["field"] == "claimant"
    else:
        lies = ([split[seat] for seat in range(3)] for split in splits)
        assert answer["any_lie"] == all(enumerate_plays(game, claimant, lie, lead, trick, False) for lie in lies)


def test_trumps_must_be_drawn_before_the_ace():
    answer = ask("spades", "CJ HA | S7 D7 | H8 D8")
    assert (answer["grade"], answer["refutation"]) == ("best_play", ["HA", "S7", "H8"])


def test_a_defender_who_relies_on_the_lie_may_not_show():
    answer = ask("grand", "CJ SA | S7 D7 | S8 HJ", declarer="middlehand")
    assert (answer["grade"], answer["any_lie"]) == ("any_play", False)
    assert {"HJ", "D7"} in map(set, answer["refuting_lie"].values())


def test_ten_cards_are_searched_over_every_lie():
    hands = "CJ SJ HJ DJ CA CT CK CQ C9 C8 | SA ST SK SQ S9 S8 S7 HA HT HK | HQ H9 H8 H7 DA DT DK DQ D9 C7"
    assert ask("clubs", hands, declarer="rearhand", lead="middlehand")["any_lie"] is True


NULL_OF_TEN = "C7 C9 CJ S7 S9 SJ H7 H9 HJ D8 | C8 CT S8 ST H8 HT D7 D9 DT DJ | CQ CK SQ SK HQ HK HA DQ DK DA"


def test_a_null_is_safe_while_one_defender_holds_every_top_card():
    assert ask("null", NULL_OF_TEN, lead="middlehand")["grade"] == "any_play"


def test_a_search_that_runs_out_of_work_says_so():
    advice = advise_claim(Claim(**claim("null", NULL_OF_TEN)), work_limit=2)
    assert (advice.grade, advice.refutation) == ("unknown", ())


@pytest.mark.parametrize(
    ("hands", "facts", "field"),
    [
        ("CJ | CJ | H7", {}, "hands"),
        ("CJ | X1 | H7", {}, "hands"),
        ("CJ CA | S7 | H7", {}, "hands"),
        (" | | ", {}, "hands"),
        (" | S7 | H7", {"trick": ["S7"]}, "trick"),
        ("CJ | S7 | H7", {"trick": ["S8"]}, "hands"),
        ("CJ | S7 | H7 H8", {"trick": ["S8", "D7"]}, "trick"),
        ("CJ | S7 | H7", {"lead": "dealer"}, "lead"),
    ],
)
def test_facts_that_cannot_be(hands, facts, field):
    assert ask("grand", hands, **facts)["errors"][0]["field"] == field
