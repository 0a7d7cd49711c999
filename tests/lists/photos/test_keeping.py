from io import BytesIO
from zipfile import ZipFile

import pytest

from tests.hosting.archives import archive_of
from tests.lists.photos.pages import ROUND, Tab
from tests.support import build
from tests.support.readings import accepted_photo, another_file, read_photo
from tournaments.clubs.anonymity import make_anonymous
from tournaments.events.bin import bring_back, empty_bin, put_in_bin
from tournaments.events.entries import withdraw
from tournaments.hosting import backups
from tournaments.hosting.archive.restore import restore_club
from tournaments.lists.photos.handling import add_photo
from tournaments.models import ListPhoto, Picture

pytestmark = pytest.mark.usefixtures("no_worker")


def pictures():
    return {(each.photo.key, each.kind): bytes(each.content) for each in Picture.objects.all()}


def test_photos_move_to_another_laptop_and_can_be_checked_there(directing, director, two_tables):
    accepted_photo(two_tables[0], director, ROUND)
    read_photo(two_tables[1], director, ROUND)
    add_photo(two_tables[0].series, another_file(), director)
    before, archive = pictures(), archive_of(director.club)
    ListPhoto.objects.all().delete()
    restore_club(BytesIO(archive), director)

    assert pictures() == before
    assert [each.stage for each in ListPhoto.objects.all()] == ["accepted", "read", "failed"]
    waiting = ListPhoto.objects.get(state="read")
    Tab(directing, waiting).accept()
    assert build.scores(waiting.game_list) == [20, 72, 23, 22]


def test_a_timed_backup_takes_the_newest_photos_and_its_restore_keeps_the_rest(
    directing, director, two_tables, monkeypatch
):
    old, new = (accepted_photo(each, director, ROUND) for each in two_tables)
    before = pictures()
    monkeypatch.setattr(backups, "TIMED_PHOTO_BYTES", len(before[new.key, "taken"]))
    archive = backups.back_up(director.club, backups.Occasion.TIMED).read_bytes()
    assert [name for name in ZipFile(BytesIO(archive)).namelist() if ".jpg" in name] == [f"photos/{new.key}-taken.jpg"]

    add_photo(two_tables[0].series, another_file(), director)
    restore_club(BytesIO(archive), director)
    assert pictures() == before

    Picture.objects.all().delete()
    restore_club(BytesIO(archive), director)
    assert list(pictures()) == [(new.key, "taken")]
    lacking = ListPhoto.objects.get(key=old.key)
    assert "nicht in der Sicherung" in directing.get(f"/lists/{lacking.game_list_id}/photos/").text


def test_a_photo_goes_into_the_bin_with_its_event(directing, director, game_list):
    event, path = game_list.series.event, f"/photos/{accepted_photo(game_list, director, ROUND).pk}/taken.jpg"
    put_in_bin(event, director, with_results=True)
    assert directing.get(path).status_code == 404
    bring_back(event, director)
    assert directing.get(path).status_code == 200
    put_in_bin(event, director, with_results=True)
    empty_bin(director.club, director)
    assert pictures() == {}


def test_anonymity_takes_every_photo_that_may_name_him_and_no_restore_brings_one_back(director, two_tables, game_list):
    his, _printed_before_he_moved = (accepted_photo(each, director, ROUND) for each in two_tables)
    _no_table, elsewhere, strayed = (
        add_photo(each.series, another_file(), director)[0] for each in (two_tables[0], game_list, game_list)
    )
    ListPhoto.objects.filter(pk=strayed.pk).update(has_foreign_code=True, game_list=game_list)
    archive, left = archive_of(director.club), {(elsewhere.key, "taken")}

    make_anonymous(his.game_list.seats.first().entry.player, director)
    assert set(pictures()) == left
    assert build.scores(his.game_list) == [20, 72, 23, 22]
    restore_club(BytesIO(archive), director)
    assert set(pictures()) == left


def test_anonymity_takes_the_photos_of_an_event_that_he_was_taken_off(director, game_list):
    entry = build.enter_newcomer(game_list.series.event, "Kurt Kurz", director)
    player = entry.player
    withdraw(entry, director)
    accepted_photo(game_list, director, ROUND)
    assert not player.entries.exists()
    make_anonymous(player, director)
    assert pictures() == {}
