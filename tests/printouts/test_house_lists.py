from skat.rules.house import BY_THE_BOOK, PUB_RULES, House
from tests.printouts.reading import words_of
from tests.support import pub_list
from tournaments.lists.locks import confirm_list
from tournaments.lists.paper.typed_lists import enter_codes

OF_A_HOUSE = ("Kontra", "Bock", "Ramsch", "Jungfrau", "ohne Geber", "als Geber", "Hausregeln")


def printed(client, game_list):
    return words_of(client.get(f"/lists/{game_list.pk}/print/", follow=True).content)


def test_a_list_has_only_what_its_house_has(directing, game_list):
    def found(house):
        text = printed(directing, pub_list.under(house, game_list))
        return [word for word in OF_A_HOUSE if word in text]

    assert found(BY_THE_BOOK) == []
    assert found(House(kontra=True, dealer_shares=False)) == ["Kontra", "ohne Geber", "Hausregeln"]
    assert found(House(ramsch=True, ramsch_reward=20, dealer_credit=5)) == ["Ramsch", "als Geber", "Hausregeln"]


def test_a_filled_list_has_a_tied_ramsch_and_the_footer_of_its_house(directing, game_list, director):
    house = House(**PUB_RULES.stored, game_bonus=40, dealer_shares=False, dealer_credit=7)
    game_list = pub_list.under(house, game_list)
    enter_codes(game_list, dict(enumerate(pub_list.LETTERS, 1)), director, plays_on=True)
    confirm_list(game_list, director)
    text = printed(directing, game_list)
    assert "Spiele) × 40" in text
    assert "50 2×100 −60 −28" in text
    # Seat 4: points, won, lost; his bonus; one game won as a defender; three passed deals dealt; the total.
    assert "−132 0 1 −40 30 1 21 3 −121" in text
