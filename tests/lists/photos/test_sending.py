import subprocess
import sys
from datetime import timedelta
from io import BytesIO

import psutil
import pypdfium2
import pytest
from django.db.models import F
from PIL import Image

from skat.rules.house import House
from tests.lists.photos.pages import send
from tests.support import build
from tests.support.pictures import saved
from tests.support.readings import another_file
from tournaments.core.ledger import current
from tournaments.events.series import close_series
from tournaments.lists.locks import renew_code
from tournaments.lists.paper.list_form import printed_forms
from tournaments.lists.photos import child, process
from tournaments.lists.photos.reading import interrupt, read_next_photo
from tournaments.lists.photos.table_codes import list_named_by
from tournaments.models import ListPhoto, Picture
from tournaments.printouts.game_lists import lists_pdf
from tournaments.seating.starting import start_without_tables

CAMERA_MODEL, ORIENTATION = 0x110, 0x112


def stages():
    return [photo.stage for photo in ListPhoto.objects.all()]


def test_a_photo_is_stored_upright_without_its_exif_data(directing, game_list, no_worker):
    exif = Image.Exif()
    exif.update({CAMERA_MODEL: "Omas Handy", ORIENTATION: 6})
    send(directing, game_list.series, saved(Image.new("RGB", (300, 200)), "JPEG", exif=exif).getvalue())
    answer = directing.get(f"/photos/{ListPhoto.objects.get().pk}/taken.jpg")
    assert b"Omas Handy" not in answer.content
    assert Image.open(BytesIO(answer.content)).size == (200, 300)
    assert {"private", "no-store"} <= set(answer["Cache-Control"].split(", "))


def test_a_bad_file_loses_no_other_and_the_same_photo_makes_one(directing, game_list, no_worker):
    photo = another_file()
    page = send(directing, game_list.series, photo, b"%PDF", photo, another_file()).text
    assert "foto2.jpg: Diese Datei ist kein Bild" in page
    assert "foto3.jpg: Dieses Foto ist schon da" in page
    assert "0 von 2 Fotos sind gelesen" in page


@pytest.mark.parametrize(("count", "advice"), [(0, "mindestens ein Foto"), (41, "höchstens 40"), (101, "zu viele")])
def test_too_few_or_too_many_files_are_refused_in_words(directing, game_list, count, advice):
    assert advice in send(directing, game_list.series, *[another_file()] * count).text
    assert stages() == []


def test_photos_may_be_larger_than_other_files_but_not_without_limit(directing, game_list, no_worker):
    page = send(directing, game_list.series, another_file() + bytes(26 * 2**20), another_file()).text
    assert "größer als 25 MB" in page
    assert stages() == ["waiting"]
    answer = directing.post(f"/series/{game_list.series_id}/photos/", CONTENT_LENGTH=str(201 * 2**20))
    assert (answer.status_code, "höchstens 200 MB" in answer.text) == (413, True)


def test_without_the_extra_only_its_own_page_speaks_of_it(directing, game_list, monkeypatch):
    monkeypatch.setitem(sys.modules, "cv2", None)
    assert "scripts/setup --photo" in send(directing, game_list.series, another_file()).text
    assert "scripts/setup" not in directing.get(f"/events/{game_list.series.event_id}/desk/").text
    assert stages() == []


def test_the_web_process_loads_none_of_the_libraries():
    script = "import sys, skat.site.wsgi, skat.site.urls; print({'cv2', 'zxingcpp'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


def test_a_houses_form_has_its_ticks_and_its_footer():
    own, plain = printed_forms(5, House(kontra=True, dealer_credit=10))
    assert (own.seats, own.house_ticks, own.footer[-2:]) == (5, ("kontra", "re"), ("passed_dealt", "total"))
    assert len(own.widths) == len(plain.widths) + 2


def test_a_sheet_printed_without_a_network_still_names_its_table(two_tables):
    pdf = lists_pdf(two_tables[1].series.event, two_tables[1:], None, lambda *_: None, filled=False)
    jpeg = saved(pypdfium2.PdfDocument(pdf)[0].render(scale=2).to_pil().rotate(7, expand=True), "JPEG").getvalue()
    texts = child.answer(child.Order(jpeg=jpeg)).qr_texts
    assert list_named_by(texts, two_tables[1].series).game_list == two_tables[1]


def test_no_other_code_is_followed(director, two_tables):
    renewed, earlier = two_tables
    renew_code(renewed, director)
    stranger = build.director("Fremde")
    foreign, elsewhere = (build.running_series(build.event(by), by).lists.get() for by in (stranger, director))
    close_series(earlier.series, director, despite_unsettled=True)
    second = build.running_series(earlier.series.event, director)
    for shown, series, cause in [
        ([renewed], renewed.series, "erneuert"),
        ([foreign], second, "nicht zu diesem Turnier"),
        ([elsewhere], second, "nicht zu diesem Turnier"),
        ([earlier], second, "andere Serie gedruckt: Serie 1, Tisch 2"),
        ([current(renewed), earlier], earlier.series, "mehrerer Tische"),
    ]:
        found = list_named_by([f"http://saal.test/t/{each.code}/" for each in shown], series)
        assert found.game_list is None
        assert cause in found.cause.render()


def test_the_desk_names_the_table_and_takes_an_unreadable_photo_again(directing, game_list, settings):
    assert "Zu welchem Tisch" in send(directing, game_list.series, another_file()).text
    photo = ListPhoto.objects.get()
    assert "keinen Tisch 7" in directing.post(f"/photos/{photo.pk}/table/", {"series": 1, "table": 7}).text
    page = directing.post(f"/photos/{photo.pk}/table/", {"series": 1, "table": 1}, follow=True).text
    assert stages() == ["unreadable"]
    assert "Noch einmal fotografieren" in page

    settings.CELERY_TASK_ALWAYS_EAGER = False
    send(directing, game_list.series, another_file(), instead_of=photo.pk)
    assert (stages(), Picture.objects.count()) == (["waiting"], 1)


def test_with_free_seating_the_desk_names_who_sat_together(directing, director, event, no_worker):
    send(directing, start_without_tables(event, director), another_file())
    directing.post(f"/photos/{ListPhoto.objects.get().pk}/table/", {"series": 1, "start_numbers": "4 2 1"})
    seats = ListPhoto.objects.get().game_list.seats.order_by("number")
    assert [seat.entry.start_number for seat in seats] == [4, 2, 1]


def test_the_child_gives_way_to_the_games():
    with process._start() as started:
        niceness = psutil.Process(started.pid).nice()
        started.kill()
    assert niceness >= process.NICENESS


def test_a_child_that_hangs_or_crashes_fails_its_photo_alone(directing, game_list, monkeypatch):
    monkeypatch.setattr(process, "SECONDS", 0.01)
    send(directing, game_list.series, another_file(), another_file())
    assert stages() == ["failed", "failed"]
    path = f"/photos/{ListPhoto.objects.first().pk}/"
    assert "zu lange gedauert" in directing.get(path).text

    monkeypatch.undo()
    monkeypatch.setenv("PYTHONHOME", "/nowhere")
    assert "Protokoll des Servers" in directing.post(f"{path}again/", follow=True).text


@pytest.mark.parametrize(
    "lose_the_worker", [interrupt, lambda photos: photos.update(changed_at=F("changed_at") - timedelta(minutes=5))]
)
def test_no_photo_is_being_read_for_ever(directing, game_list, no_worker, lose_the_worker):
    send(directing, game_list.series, another_file(), another_file())
    first = ListPhoto.objects.first()
    ListPhoto.objects.filter(pk=first.pk).update(state="reading")
    read_next_photo(game_list.series.event_id)
    assert stages() == ["reading", "waiting"]

    lose_the_worker(ListPhoto.objects.all())
    assert "unterbrochen" in directing.get(f"/photos/{first.pk}/").text
    directing.post(f"/photos/{first.pk}/again/")
    assert stages() == ["waiting", "waiting"]
