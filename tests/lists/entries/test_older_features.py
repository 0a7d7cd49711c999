"""A second list in the bin, in a reseating and after an erasure."""

import pytest

from tests.hosting.archives import archive_of, contents
from tests.lists.entries.lists import HEARTS, LOST, NULL, answer_first, standing
from tests.support import build
from tests.support.sender import Sender
from tournaments.clubs.anonymity import make_anonymous
from tournaments.core.refusals import Refused
from tournaments.events.bin import bring_back, empty_bin, put_in_bin
from tournaments.events.series import close_series
from tournaments.lists.locks import renew_code
from tournaments.models import GameList, PhoneGame
from tournaments.seating.latecomers import no_show
from tournaments.seating.reseating import not_begun


@pytest.fixture
def apart(phone, other, game_list, director):
    """The director has dropped one game of the other phone, and a second one waits."""
    phone.play((2, HEARTS))
    other.play((2, LOST))
    answer_first(game_list, "stands", director)
    phone.play((3, NULL))
    other.play((3, LOST))


def test_a_second_list_waits_in_the_bin_and_goes_with_it(apart, phone, event, game_list, director):
    put_in_bin(event, director, with_results=True)
    assert phone.post({"entries": [phone.game(4, NULL)]}).status_code == 404
    bring_back(event, director)
    assert standing(game_list) == ([0, 70, 73, 0], ["second-list"])
    put_in_bin(event, director, with_results=True)
    empty_bin(director.club, director)
    assert not PhoneGame.objects.exists()


def test_a_series_is_not_closed_over_a_second_list_unawares(phone, other, game_list, director):
    phone.play(*[(None, {"ending": "passed"})] * 8)
    other.play((2, HEARTS))
    with pytest.raises(Refused):
        close_series(game_list.series, director)


def test_a_renewed_code_shuts_the_phone_out_and_keeps_its_second_list(apart, other, game_list, director):
    renew_code(game_list, director)
    assert other.post({"entries": []}).status_code == 404
    assert standing(game_list) == ([0, 70, 73, 0], ["second-list"])


def test_an_erased_name_is_neither_in_a_second_list_nor_beside_it(apart, phone, game_list, director):
    player = game_list.seats.get(number=3).entry.player
    name = player.last_name
    assert name in phone.look()["question"]["html"]
    close_series(game_list.series, director, despite_unsettled=True)
    make_anonymous(player, director)
    assert name not in str(phone.look()) + str(contents(archive_of(director.club)))


@pytest.fixture
def last_table(director):
    """The last of three tables of three."""
    series = build.running_series(build.event(director, players=9), director, rounds=2)
    return series.lists.last()


def test_a_table_with_nothing_but_a_second_list_has_begun(last_table):
    Sender(last_table).play((2, HEARTS), again=True)
    assert last_table not in not_begun(last_table.series)


def test_what_phones_wrote_at_a_dissolved_table_stays_on_record(last_table, director):
    phone, other = Sender(last_table), Sender(last_table)
    (game,) = phone.play((2, HEARTS))
    other.play((2, LOST))
    phone.send(phone.undo(game))
    other.answer("stands")
    no_show(last_table, 1, director, None)
    assert not GameList.objects.filter(pk=last_table.pk).exists()
    assert standing(PhoneGame.objects.get().game_list) == ([0, 0, 0, 0], [])
