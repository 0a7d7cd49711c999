import io

import pytest
import zxingcpp
from django.db import connection
from django.test.utils import CaptureQueriesContext
from pypdfium2 import PdfDocument

from tests.printouts.reading import pages_of, words_of
from tests.rulings.stories import call
from tests.support import build
from tests.support.sample_list import GAMES
from tournaments.events.series import close_series
from tournaments.lists.locks import confirm_list
from tournaments.models import Player
from tournaments.models.job import Job
from tournaments.printouts.orders import KINDS, Order
from tournaments.seating.drawing import seat_series

IN_THE_HALL, ON_THE_LAPTOP = "192.168.1.5:8000", "127.0.0.1:8000"


def order(client, event, kind, host=IN_THE_HALL, **values):
    data = {"kind": kind, "series": 1, **values}
    return client.post(f"/events/{event.pk}/print/", data, follow=True, headers={"host": host})


def scanned(pdf):
    pictures = [page.render(1.5).to_pil() for page in PdfDocument(io.BytesIO(pdf))]
    return {code.text for picture in pictures for code in zxingcpp.read_barcodes(picture)}


@pytest.fixture
def played(game_list, director):
    for seat, facts in GAMES:
        build.play(game_list, seat, **facts)
    confirm_list(game_list, director)
    return game_list


def test_a_filled_list_has_the_sums_and_fees_of_the_paper(directing, played):
    text = words_of(directing.get(f"/lists/{played.pk}/print/", follow=True).content)
    for sums in ("421 11 1 500 150 1071 0,50", "9 9 5 200 30 239 3,50", "595 8 0 400 180 1175 0,00"):
        assert sums in text


def test_a_blank_list_has_names_and_no_game(directing, event, played):
    Player.objects.filter(last_name="Nach1").update(first_name="Łukasz", last_name="<i>Yıldız</i>")
    text = words_of(order(directing, event, "lists").content)
    assert "Łukasz <i>Yıldız</i>" in text
    assert "421" not in text


@pytest.mark.parametrize(("players", "sheets", "factor"), [(3, 1, 40), (4, 1, 30), (5, 2, 24)])
def test_a_list_fits_its_table(directing, director, players, sheets, factor):
    event = build.event(director, players)
    build.running_series(event, director)
    pages = pages_of(order(directing, event, "lists").content)
    assert len(pages) == sheets
    assert f"anderen × {factor}" in pages[-1]
    assert str(12 * players) in pages[-1].split()


@pytest.mark.parametrize("kind", ["lists", "table-cards"])
def test_qr_codes_lead_to_the_chosen_tables_and_never_to_loopback(directing, director, kind):
    event = build.event(director, players=12)
    first, _second, third = build.running_series(event, director).lists.all()
    addresses = {f"http://{IN_THE_HALL}/t/{each.code}/" for each in (first, third)}
    assert scanned(order(directing, event, kind, numbers="1, 3 - 9").content) == addresses
    for_a_photo = {f"/t/{first.code}/"} if kind == "lists" else set()
    assert scanned(order(directing, event, kind, ON_THE_LAPTOP, numbers="1").content) == for_a_photo
    assert "ohne QR-Code" in directing.get(f"/events/{event.pk}/print/", headers={"host": ON_THE_LAPTOP}).text


def test_seating_is_sorted_as_in_a_phone_book_and_keeps_hidden_names(directing, event, game_list):
    for number, name in enumerate(("Zander", "Özdemir", "Łapa", "Geheim"), 1):
        Player.objects.filter(last_name=f"Nach{number}").update(last_name=name, first_name_only=name == "Geheim")
    text = words_of(order(directing, event, "by-name").content)
    assert text.index("Łapa, Vor3") < text.index("Özdemir, Vor2") < text.index("Vor4") < text.index("Zander, Vor1")
    assert "Geheim" not in text + words_of(order(directing, event, "by-table").content)


def test_a_start_card_names_table_and_seat(directing, event, game_list):
    seat = game_list.seats.get(entry__start_number=3).number
    text = words_of(order(directing, event, "start-cards", numbers="3").content)
    assert f"Punkte 1 1 {seat} 2" in text
    assert "Nach3" in text and "Nach2" not in text


def test_certificates_and_ranking_follow_the_result(directing, event, played):
    pages = pages_of(order(directing, event, "certificates", places=2).content)
    for page, (seat, rank, total) in zip(pages, [(4, 1, 1175), (1, 2, 1071)], strict=True):
        name = str(played.seats.get(number=seat).entry.player)
        assert all(text in page for text in (name, f"{rank}. Platz", f"mit {total} Punkten"))
    ranking = words_of(order(directing, event, "ranking").content)
    assert ranking.index("1175") < ranking.index("1071") < ranking.index("755") < ranking.index("239")


def test_certificates_for_a_side_ranking(directing, event, played):
    side = event.side_rankings.create(name="Damenwertung", kind="women")
    assert "noch niemand" in order(directing, event, "certificates", side=side.pk).text
    Player.objects.filter(pk=played.seats.get(number=3).entry.player_id).update(sex="f")
    (page,) = pages_of(order(directing, event, "certificates", side=side.pk).content)
    assert all(text in page for text in ("Damenwertung", "1. Platz", "mit 755 Punkten"))


def test_a_long_order_runs_as_a_job(directing, director):
    event = build.event(director, players=204)
    build.running_series(event, director)
    assert "Die Datei ist fertig" in order(directing, event, "filled").text
    assert len(PdfDocument(bytes(Job.objects.get().content))) == 51


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"numbers": "1 bis 3"}, "„bis“ ist keine Nummer"),
        ({"numbers": "7"}, "nichts zu drucken"),
        ({"series": 2}, "nicht veröffentlicht"),
    ],
)
def test_a_bad_order_names_its_cause(directing, event, game_list, values, cause):
    page = order(directing, event, "lists", **values)
    assert page.status_code == 422
    assert cause in page.text and f'value="{values.get("numbers", "")}"' in page.text


def test_a_draft_is_not_printed(directing, event, director):
    seat_series(event, director)
    assert order(directing, event, "by-name").status_code == 422


def test_queries_do_not_grow_with_the_field(director):
    def queries(players):
        event = build.event(director, players)
        build.running_series(event, director)
        with CaptureQueriesContext(connection) as captured:
            for kind in KINDS:
                Order(event.pk, kind, None, series=1).pdf()
        return len(captured)

    assert queries(4) == queries(24)


def test_after_the_last_series_certificates_come_first_and_an_open_case_is_named(directing, director):
    event = build.event(director, planned_series=1)
    series, page = build.running_series(event, director), f"/events/{event.pk}/print/"
    assert 'value="lists" class="primary"' in directing.get(page).text
    call(series.lists.get())
    confirm_list(series.lists.get(), director)
    close_series(series, director, despite_unsettled=True)
    text = directing.get(page).text
    assert (
        text.index("noch etwas zu klären") < text.index('value="certificates" class="primary"') < text.index('"lists"')
    )
