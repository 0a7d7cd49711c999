import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from tests.hosting.archives import contents
from tests.support import build
from tournaments.events.series import close_series, milestone
from tournaments.hosting import backups
from tournaments.hosting.backups import Occasion, back_up, back_up_changes, backups_of
from tournaments.models import Game


@pytest.fixture(autouse=True)
def data_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path / "data"


@pytest.fixture
def club(director):
    return director.club


def states(file):
    return [series["state"] for series in contents(file.read_bytes())["tournaments.series"]]


def test_seating_and_closing_each_leave_a_backup(event, director, django_capture_on_commit_callbacks):
    milestone.connect(backups.on_milestone)
    try:
        with django_capture_on_commit_callbacks(execute=True):
            series = build.running_series(event, director)
        with django_capture_on_commit_callbacks(execute=True):
            close_series(series, director, despite_unsettled=True)
    finally:
        milestone.disconnect(backups.on_milestone)
    assert [states(file) for file in backups_of(director.club)] == [["closed"], ["running"]]


def test_the_timer_backs_up_only_after_a_change(game_list, club):
    saved = back_up_changes(back_up_changes({}))
    assert len(backups_of(club)) == 1
    build.play(game_list)
    back_up_changes(saved)
    assert [len(contents(file.read_bytes())["tournaments.game"]) for file in backups_of(club)] == [1, 0]


def test_timed_backups_push_out_only_their_own_kind(club):
    kept = back_up(club, Occasion.SERIES)
    timed = [back_up(club, Occasion.TIMED) for _ in range(22)]
    assert set(backups_of(club)) == {kept, *timed[2:]}


def test_a_stick_gets_copies_and_is_missed_when_pulled(directing, club, tmp_path):
    page, stick = reverse("backups", args=[club.pk]), tmp_path / "stick"
    assert "Diesen Ordner gibt es nicht" in directing.post(page, {"folder": stick}).text
    stick.mkdir()
    directing.post(page, {"folder": stick})
    assert [file.read_bytes() for file in stick.glob("*/*")] == [backups_of(club)[0].read_bytes()]

    stick.rename(tmp_path / "pulled")
    assert back_up(club, Occasion.TIMED).exists()
    assert "Steckt der USB-Stick" in directing.get(page).text
    (tmp_path / "pulled").rename(stick)
    back_up(club, Occasion.TIMED)
    assert "Steckt der USB-Stick" not in directing.get(page).text


def test_on_a_server_a_director_chooses_no_folder(directing, club, tmp_path, settings):
    settings.ON_LAPTOP = False
    assert directing.post(reverse("backups", args=[club.pk]), {"folder": tmp_path}).status_code == 422
    assert not list(tmp_path.iterdir())


def test_a_download_restores_and_the_restore_can_be_undone(directing, club, game_list):
    page = reverse("restore", args=[club.pk])
    archive = directing.get(reverse("download-backup", args=[club.pk])).getvalue()
    build.play(game_list)

    refused = directing.post(page, {"archive": SimpleUploadedFile("a.vorhand", archive[:-40]), "sure": "on"})
    assert "beschädigt" in refused.text
    assert (Game.objects.count(), backups_of(club)) == (1, [])

    done = directing.post(page, {"archive": SimpleUploadedFile("a.vorhand", archive), "sure": "on"}, follow=True)
    assert "So finden die Handys hierher" in done.text
    assert Game.objects.count() == 0

    directing.post(page, {"kept": backups_of(club)[0].name, "sure": "on"})
    assert Game.objects.count() == 1
