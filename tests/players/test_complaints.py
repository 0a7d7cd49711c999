"""Stimmt nicht."""

from io import BytesIO
from uuid import uuid4

import pytest
from django.urls import reverse

from skat.rules.facts import Facts
from tests.hosting.archives import archive_of
from tests.players.reading import card_path, game_path, public_path, words
from tests.support import build
from tournaments.clubs.anonymity import make_anonymous
from tournaments.core.refusals import Forbidden
from tournaments.events.bin import empty_bin, put_in_bin
from tournaments.events.series import close_series
from tournaments.hosting.archive.restore import restore_club
from tournaments.lists.corrections import correct_game, insert_game, strike_game
from tournaments.lists.locks import confirm_list
from tournaments.lists.questions import answer_question
from tournaments.models import Complaint, Event
from tournaments.players.cards import renew_card
from tournaments.players.complaints import complain
from tournaments.seating.substitutions import wrong_seat
from tournaments.web.tokens import issue_token

HEARTS, SPADES = (Facts(game=game, matadors=1, won=True) for game in ("hearts", "spades"))


@pytest.fixture
def game(game_list):
    return build.play(game_list, 2)


@pytest.fixture
def complained(game, entries):
    complain(entries[3].code, game, "Das war Pik.")
    return game


def test_it_reaches_the_desk_and_the_answer_reaches_him(client, directing, game, entries, game_list, event):
    entry = entries[3]
    for _tap in range(2):
        reply = client.post(game_path(entry, game), {"text": "Das war <b>Pik</b>.", "seen": 0})
        assert reply.url == f"{card_path(entry)}#series-1"
    (question,) = build.questions(game_list)
    assert build.provisional(game_list) == [1, 2, 3, 4]
    assert "Sie haben Spiel 1 gemeldet" in words(client.get(card_path(entry)))
    desk = words(directing.get(reverse("questions", args=[event.pk])))
    assert f"Gemeldet von {entry.player}" in desk and "Das war <b>Pik</b>." in desk
    directing.post(reverse("answer-question", args=[game_list.pk]), {"question": question.key, "choice": "stands"})
    assert "Spiel 1 wurde geprüft: Es stimmt so." in words(client.get(card_path(entry)))
    assert "<form" not in client.get(game_path(entry, game)).text
    client.post(game_path(entry, game), {"seen": 0})
    assert build.provisional(game_list) == []


def test_only_he_and_the_desk_read_what_he_wrote(client, complained, entries, game_list, event, director):
    others = [public_path(entries[3]), card_path(entries[2]), game_path(entries[2], complained)]
    others += [reverse("table-state", args=[game_list.code]), reverse("public-game", args=[event.key, complained.pk])]
    assert [path for path in others if "Das war Pik" in client.get(path).text] == []
    token = {"Authorization": f"Bearer {issue_token(director, 'Skript')}"}
    (asked,) = client.get(reverse("api:list_questions", args=[event.pk]), headers=token).json()
    assert (asked["kind"], asked["complaint"]) == ("complaint", {"entry_id": entries[3].pk, "text": "Das war Pik."})


@pytest.mark.parametrize(
    ("at_the_desk", "facts", "answer"),
    [
        (True, SPADES, "nach Ihrer Meldung geändert"),
        (True, HEARTS, "Es stimmt so"),
        (True, None, "nach Ihrer Meldung gestrichen"),
        (False, SPADES, "nach Ihrer Meldung geändert"),
        (False, None, "nach Ihrer Meldung gestrichen"),
    ],
)
def test_a_correction_or_a_strike_settles_it(client, complained, entries, director, at_the_desk, facts, answer):
    by = director if at_the_desk else None
    if facts:
        correct_game(complained, 2, facts, by, "")
    else:
        strike_game(complained, by, "")
    assert build.provisional(complained.game_list) == []
    assert answer in words(client.get(card_path(entries[3])))
    assert answer in words(client.get(game_path(entries[3], complained)))


def test_the_table_cannot_settle_it_by_saying_the_same_again(complained, game_list):
    (question,) = build.questions(game_list)
    for facts in (SPADES, HEARTS):
        correct_game(complained, 2, facts, None, "")
    assert [each.key for each in build.questions(game_list)] == [question.key]


def test_each_player_gets_his_own_answer(complained, entries, game_list, director):
    answer_question(game_list, build.questions(game_list)[0].key, "stands", director)
    complain(entries[1].code, complained, "")
    assert len(build.questions(game_list)) == 1


def test_it_stays_with_its_game_and_spares_a_seat_that_the_game_does_not_count_for(complained, game_list, director):
    insert_game(game_list, uuid4(), 1, None, Facts(ending="passed"), director, "Vergessen")
    correct_game(build.play(game_list), 1, SPADES, director, "")
    wrong_seat(game_list, 4, 2, director)
    (asked,) = (each for each in build.questions(game_list) if each.complaint)
    assert (asked.lines[0].pk, asked.lines[0].number, asked.seats) == (complained.pk, 2, {1, 2, 3})


def test_a_game_that_has_changed_is_shown_first_and_his_words_are_kept(client, game, entries):
    correct_game(game, 2, SPADES, None, "")
    reply = client.post(game_path(entries[3], game), {"text": "Das war Pik.", "seen": 0})
    assert reply.status_code == 422 and "gewinnt Pik mit 1 (+22)" in reply.text
    assert 'value="Das war Pik."' in reply.text and not Complaint.objects.exists()


@pytest.mark.parametrize(("text", "cause"), [("Nein, Karo.", "schon gemeldet"), ("x" * 201, "200 Zeichen")])
def test_words_that_are_not_stored_are_not_dropped_in_silence(client, complained, entries, text, cause):
    reply = client.post(game_path(entries[3], complained), {"text": text, "seen": 0})
    assert reply.status_code == 422 and cause in reply.text and text in reply.text
    assert Complaint.objects.get().text == "Das war Pik."


def test_it_is_taken_until_the_series_closes(client, game, entries, game_list, director):
    confirm_list(game_list, None)
    complain(entries[1].code, game, "")
    close_series(game_list.series, director, despite_unsettled=True)
    reply = client.post(game_path(entries[2], game), {"seen": 0})
    assert reply.status_code == 422 and "Die Serie ist abgeschlossen" in reply.text
    assert client.post(game_path(entries[1], game), {"seen": 0}).status_code == 302, "a resend"
    assert len(build.questions(game_list)) == 1


def test_it_takes_a_valid_card_of_that_table(game, entries, director):
    lost = entries[1].code
    renew_card(entries[1], director)
    for card in (lost, build.event(director).entries.first().code):
        with pytest.raises(Forbidden):
            complain(card, game, "")


def test_an_archive_keeps_it_anonymity_covers_it_and_the_bin_erases_it(complained, entries, game_list, director):
    complain(entries[1].code, complained, f"{entries[2].player} hat verloren.")
    answer_question(game_list, build.questions(game_list)[0].key, "stands", director)
    archive = archive_of(director.club)
    make_anonymous(entries[2].player, director)
    restore_club(BytesIO(archive), director)
    event = Event.objects.get()
    (asked,) = build.questions(event.series.get().lists.get())
    assert Complaint.objects.get(pk=asked.complaint.pk).text == f"Anonym {entries[2].player_id} hat verloren."
    put_in_bin(event, director, with_results=True)
    empty_bin(director.club, director)
    assert not Event.objects.exists()
