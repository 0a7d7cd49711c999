"""Where do I sit, how do I stand, what do I owe?"""

from io import BytesIO
from uuid import uuid4

import pytest
from django.urls import reverse
from django.utils import timezone

from rulings.models import Action
from rulings.proposals import Order
from skat.rules.paper import SeatSums, Sums
from tests.hosting.archives import archive_of
from tests.players.reading import OpenPage, card_path, game_path, public_path, words
from tests.rulings.stories import ruled
from tests.support import build
from tests.support.clauses import of_1999
from tournaments.core.changes import changing
from tournaments.core.refusals import Stale
from tournaments.events.bin import put_in_bin
from tournaments.events.penalties import penalise, revoke_penalty
from tournaments.events.series import close_series
from tournaments.hosting.archive.restore import restore_club
from tournaments.lists.paper.sums import enter_sums
from tournaments.models import Entry
from tournaments.models.money import PrizeTable
from tournaments.money.cash import pay
from tournaments.players import standing
from tournaments.players.cards import card_seen, renew_card
from tournaments.players.complaints import complain
from tournaments.results.cut import make_cut
from tournaments.seating.drawing import seat_series
from tournaments.seating.substitutions import wrong_seat


@pytest.fixture
def played(game_list):
    """Seat 2 has 72 + 50 + 30, seat 3 has −96 − 50, and the others 30."""
    build.play(game_list, 2, game="grand", matadors=2, won=True)
    return build.play(game_list, 3, game="clubs", matadors=-3, won=False)


def test_the_card_answers_all_three_questions(client, entries, played):
    shown = words(client.get(card_path(entries[3])))
    assert "Tisch 1 Platz 3 Serie 1 Rang 4 von 4 −146 Punkte Noch zu zahlen 5,50 €" in shown
    assert "Startgeld 5,00 € Verlustspielgeld 0,50 € Offen 5,50 €" in shown


def test_his_list_says_what_each_game_brought_him(client, entries, played):
    shown, own, other = words(client.get(public_path(entries[2]))), entries[2].player, entries[3].player
    assert "Spielpunkte 72 (1 gewonnen − 0 verloren) × 50 50 verlorene Spiele der anderen 30" in shown
    assert f"2. {other} Kreuz ohne 3 −96 +30 152 1. {own} Grand mit 2 72 +122 122" in shown
    assert "−96 und −50 für das verlorene Spiel, zusammen −146" in words(client.get(game_path(entries[3], played)))
    assert "30 für das verlorene Spiel eines anderen" in words(client.get(game_path(entries[1], played)))


def test_paper_sums_and_a_wrong_seat_show_in_his_list(client, entries, played, game_list, director):
    wrong_seat(game_list, 1, 2, director)
    seats = (SeatSums(48, 1, 0), *[SeatSums(0, 0, 0)] * 3)
    enter_sums(game_list, Sums(3, 3, 0, seats), director, plays_on=True)
    shown = words(client.get(public_path(entries[1])))
    assert "Spiel 3 bis 3 vom Papier +98 98" in shown and "−96 zählt nicht 0" in shown


def test_only_the_card_tells_money_and_offences(client, entries, game_list, director):
    entry, referee = entries[3], build.official(director.club, "Rudi", "referee")
    ruled(game_list, referee, Order(Action.PLAY_ON, of_1999("3.3.9"), barred=[3]))
    barred = game_list.games.get()
    stopped = build.play(game_list, 3, ending="declarer_fault", game="hearts", matadors=1)
    for kind, points, reason in (("points", 50, "Gepöbelt"), ("warning", 0, "Gekiebitzt"), ("exclusion", 0, "Gezinkt")):
        penalise(entry, kind, points, reason, director)
    revoke_penalty(penalise(entry, "points", 7, "Irrtum", director), director)
    secrets = ["€", "Gepöbelt", "Gekiebitzt", "Gezinkt", "Verwarnung", "ausgeschlossen", "Regelverstoß", entry.code]
    own, public = client.get(card_path(entry)), client.get(public_path(entry))
    games = " ".join(client.get(game_path(entry, game)).text for game in (barred, stopped))
    assert [each for each in secrets if each not in own.text + games] == []
    assert [each for each in secrets if each in public.text] == []
    assert "50 Punkte sind abgezogen" in public.text and "Irrtum" not in own.text
    assert f"Vom Reizen ausgeschlossen: {entry.player}" in games
    assert (own["Cache-Control"], own["Referrer-Policy"]) == ("private, no-cache", "strict-origin")


def test_nor_does_a_public_poll_betray_a_payment_or_a_warning(client, entries, director):
    before = OpenPage(client, public_path(entries[1])).address
    pay(entries[1], 500, None, director)
    penalise(entries[1], "warning", 0, "Gekiebitzt", director)
    assert OpenPage(client, public_path(entries[1])).address == before


def test_the_distance_to_the_prizes(client, entries, event, game_list):
    with changing(event.pk):
        event.prizes.create(place=1, cents=2000, gift="Gans")
    assert "Preis" not in words(client.get(card_path(entries[1]))), "so far only the lot has ranked them"
    build.play(game_list, 2, game="grand", matadors=2, won=True)
    game = build.play(game_list, 3, game="clubs", matadors=-3, won=False)
    assert "298 Punkte hinter dem Preis auf Rang 1" in words(client.get(public_path(entries[3])))
    assert "Preis für Rang 1 122 Punkte vor Rang 2" in words(client.get(public_path(entries[2])))
    complain(entries[1].code, game, "")
    assert "Preis für Rang 1 : 20,00 €, Gans vorläufig" in words(client.get(card_path(entries[2])))


def test_a_prize_that_went_to_the_wrong_player_shows_on_both_pages(client, entries, event, played):
    with changing(event.pk):
        event.prizes.create(place=1, cents=2000, paid_at=timezone.now(), paid_entry=entries[3])
    leader, paid = (words(client.get(card_path(entries[seat]))) for seat in (2, 3))
    assert "Preis für Rang 1 : 20,00 €" in leader and "erhalten" not in leader
    assert "schon den Preis für Rang 1 bekommen" in paid


def test_prizes_in_kind_and_of_one_series(client, entries, event, played):
    with changing(event.pk):
        PrizeTable.objects.create(event=event, last_place=3)
        event.prizes.create(place=1, series_number=1, cents=500)
    leader, last = (words(client.get(public_path(entries[seat]))) for seat in (2, 3))
    assert "Preis für Rang 1 (Serie 1) Dieser Rang wählt einen Sachpreis." in leader
    assert "176 Punkte hinter dem Preis auf Rang 3" in last and "Sachpreis" not in last


def test_no_points_lead_across_a_cut(transactional_db, client, entries, event, played, director):
    close_series(played.game_list.series, director, despite_unsettled=True)
    with changing(event.pk):
        event.prizes.create(place=1, cents=2000)
    make_cut(event, 3, director)
    shown = words(client.get(public_path(entries[3])))
    assert "nicht weitergekommen" in shown and "Preis" not in shown and "stehen noch nicht fest" not in shown


def test_a_fixed_plan_tells_the_next_table_and_a_draft_nothing(client, director):
    event = build.event(director, 16)
    entry = event.entries.first()
    seat_series(event, director)
    assert "stehen noch nicht fest" in words(client.get(card_path(entry)))
    planned = build.event(director, 16)
    entry, series = planned.entries.first(), build.running_series(planned, director, method="plan")
    shown = words(client.get(card_path(entry)))
    close_series(series, director, despite_unsettled=True)
    seat = build.running_series(planned, director, method="plan").seats.get(entry=entry)
    assert f"Danach: Tisch {seat.game_list.table}, Platz {seat.number}" in shown


def test_a_poll_brings_nothing_or_his_rank_or_his_whole_page(client, director, django_assert_num_queries):
    event = build.event(director, 8)
    own, other = build.running_series(event, director).lists.all()
    entry, stranger = own.seats.get(number=2).entry, other.seats.first().entry
    page = OpenPage(client, card_path(entry))
    page.poll()
    with django_assert_num_queries(1):
        assert page.poll().status_code == 304
    for elsewhere in (lambda: build.play(other), lambda: pay(stranger, 500, None, director)):
        elsewhere()
        assert "Rang" in words(page.poll()) and "HX-Retarget" not in page.last
    for change, news in (
        (lambda: build.play(own, 2), "Herz mit 1 20 +70 70"),
        (lambda: pay(entry, 500, None, director), "Alles bezahlt"),
        (lambda: penalise(entry, "warning", 0, "Gekiebitzt", director), "Gekiebitzt"),
        (lambda: close_series(own.series, director, despite_unsettled=True), "stehen noch nicht fest"),
        (lambda: build.running_series(event, director), "Serie 2"),
    ):
        change()
        assert news in words(page.poll()) and page.last["HX-Retarget"] == "#player"


def test_visitors_share_the_ranking_and_the_prizes(client, director, monkeypatch, django_assert_max_num_queries):
    event = build.event(director, 8)
    own, other = build.running_series(event, director).lists.all()
    first, *others = (OpenPage(client, card_path(seat.entry)) for seat in own.seats.all())
    build.play(other)
    first.poll()
    monkeypatch.setattr(standing, "awards", None)
    for page in others:
        with django_assert_max_num_queries(2):
            assert page.poll().status_code == 200


def test_where_do_i_sit_follows_by_itself(client, event, director):
    page = OpenPage(client, reverse("public-seating", args=[event.key]), q="nach3")
    assert "stehen noch nicht fest. Name Vor3 Nach3" in words(page.poll())
    assert page.poll().status_code == 304
    seat = build.running_series(event, director).seats.get(entry__player__last_name="Nach3")
    assert words(page.poll()) == f"Name Serie Tisch Platz Vor3 Nach3 1 1 {seat.number}"


def test_a_lost_card_is_renewed_once_and_no_restore_revives_it(directing, entries, director):
    entry, kept = entries[1], entries[2]
    lost, seen, archive = card_path(entry), card_seen(entry), archive_of(director.club)
    page = OpenPage(directing, lost)
    directing.post(reverse("renew-card", args=[entry.pk]), {"seen": seen})
    with pytest.raises(Stale):
        renew_card(entry, director, seen=seen)
    assert page.poll()["HX-Refresh"] == "true"
    restore_club(BytesIO(archive), director)
    assert [directing.get(path).status_code for path in (lost, card_path(entry), card_path(kept))] == [404, 200, 200]
    assert "Diese Startkarte gilt nicht" in directing.get(lost).text


def test_the_desk_finds_a_card_by_name_or_number(directing, event):
    entry = event.entries.get(start_number=3)
    found = directing.get(reverse("start-cards", args=[event.pk]), {"q": "3"})
    assert "Nr. Name 3 Vor3 Nach3" in words(found) and "Nach2" not in found.text
    assert card_path(entry) in directing.get(reverse("start-card", args=[entry.pk])).text


def test_the_printed_card_holds_the_code(directing, event, monkeypatch):
    drawn = []
    monkeypatch.setattr("tournaments.printouts.cards.draw_qr", lambda *place: drawn.append(place[-1]))
    directing.get(reverse("printout", args=[event.pk]), {"kind": "start-cards"})
    assert drawn == [f"http://testserver{card_path(entry)}" for entry in event.entries.all()]


def test_what_is_not_there_has_no_page(client, entries, event, played, director):
    entry = entries[1]
    absent = [reverse("entry-page", args=[event.key, number]) for number in (5, 10**30)]
    absent += [card_path(Entry(code="a" * 20)), reverse("card-game", args=[entry.code, uuid4()])]
    assert {client.get(path).status_code for path in absent} == {404}
    binned = [card_path(entry), public_path(entry), game_path(entry, played)]
    put_in_bin(event, director, with_results=True)
    assert {client.get(path).status_code for path in binned} == {404}
