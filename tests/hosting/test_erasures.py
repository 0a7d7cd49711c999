"""What was erased or withdrawn on an installation stays so, whichever backup is restored there."""

import hmac
from datetime import date
from hashlib import sha256
from io import BytesIO

import pytest
from django.apps import apps

from tests.clubs.test_members import night_with, person, standings
from tests.hosting.archives import archive_of, contents, rewritten
from tests.support import build
from tournaments.clubs.accounts import change_official, revoke_access
from tournaments.clubs.anonymity import make_anonymous
from tournaments.clubs.masks import mask
from tournaments.clubs.members import change_member
from tournaments.clubs.merging import merge_players
from tournaments.events.notices import announce
from tournaments.hosting.archive.restore import restore_club
from tournaments.lists.locks import renew_code
from tournaments.models import Event, GameList, Player
from tournaments.models.base import uuid_from_key
from tournaments.models.erasure import Erasure
from tournaments.web.jinja import url
from tournaments.web.tokens import issue_token, official_for


def restore(archive, by):
    restore_club(BytesIO(archive), by)


def stored(*words):
    """Those of the words that any table holds."""
    everything = str([list(model._base_manager.values()) for model in apps.get_models()]).lower()
    return [word for word in words if word.lower() in everything]


def message_of(event):
    return Event.objects.get(key=event.key).message


@pytest.fixture
def joerg(director):
    return person(director.club, birth_date=date(1949, 6, 5), member_number="0031007", home_club="Zwönitz")


def test_he_stays_anonymous_with_his_nicknames_and_his_score(director, joerg):
    event = night_with(director, joerg)
    announce(event, "Jörg Köhler, genannt der ROTE BARON, sucht Joegis Jacke. Der rote König sticht.", director)
    archive, old_key = archive_of(director.club), joerg.key
    make_anonymous(joerg, director, ["Jögi", "rote Baron"])
    alias = str(joerg)
    for _ in range(2):
        restore(archive, director)
        assert message_of(event) == f"{alias}, genannt der {alias}, sucht {alias} Jacke. Der rote König sticht."
        assert stored("Jörg", "Köhler", "Koehler", "Joegi", "Jögi", "Baron", "0031007", "Zwönitz", old_key) == []
    restored = Player.objects.get(uuid=joerg.uuid)
    assert (str(restored), restored.is_anonymous, restored.birth_date) == (alias, True, None)
    assert standings(Event.objects.get())[0] == (1, restored.pk, 70)


def test_a_released_archive_without_uuids_does_not_bring_him_back(director):
    def released(tables):
        for row in tables["tournaments.player"]:
            del row["uuid"]

    joerg = person(director.club, key="a" * 20, uuid=uuid_from_key("a" * 20))
    archive = rewritten(archive_of(director.club), released, format=1)
    make_anonymous(joerg, director)
    restore(archive, director)
    assert stored("Köhler") == []


def test_a_mask_is_the_same_in_every_release(settings):
    settings.SECRET_KEY = "geheim"
    digest = hmac.new(sha256(b"vorhand.masksgeheim").digest(), b"koehler", sha256).hexdigest()[:20]
    assert mask("Köhler-KOEHLER") == f"{digest}-{digest}"


def test_a_namesake_keeps_his_name(director, joerg):
    twin = person(director.club)
    announce(event := night_with(director, twin), "Jörg Köhler führt.", director)
    archive = archive_of(director.club)
    make_anonymous(joerg, director)
    restore(archive, director)
    assert (str(Player.objects.get(uuid=twin.uuid)), message_of(event)) == ("Jörg Köhler", "Jörg Köhler führt.")


def test_the_records_that_were_merged_into_his_stay_anonymous_too(director, joerg):
    guest, typo = person(director.club, last="Köler"), person(director.club, "Jorg", "Kohler")
    announce(night_with(director, typo), "Kohler führt.", director)
    archive = archive_of(director.club)
    merge_players(guest, typo, director)
    merge_players(joerg, guest, director)
    restore(archive_of(director.club), director)
    make_anonymous(Player.objects.get(uuid=joerg.uuid), director)
    restore(archive, director)
    assert stored("Köhler", "Köler", "Kohler") == []


def test_one_whose_merger_was_undone_by_a_restore_keeps_his_name(director, joerg):
    son = person(director.club, "Jens")
    archive = archive_of(director.club)
    merge_players(joerg, son, director)
    restore(archive, director)
    make_anonymous(Player.objects.get(uuid=joerg.uuid), director)
    restore(archive, director)
    assert stored("Jörg", "Jens") == ["Jens"]


def test_both_his_earlier_and_his_later_name_go(director, joerg):
    announce(night_with(director, joerg), "Köhler heißt bald Lindner.", director)
    archive = archive_of(director.club)
    change_member(joerg, director, last_name="Lindner")
    make_anonymous(joerg, director)
    restore(archive, director)
    assert stored("Köhler", "Lindner") == []


def test_his_whole_name_goes_from_a_backup_older_than_his_record(event, director):
    announce(event, "Jörg König kommt bald. Der König sticht.", director)
    archive = archive_of(director.club)
    make_anonymous(player := person(director.club, last="König"), director)
    restore(archive, director)
    assert message_of(event) == f"{player} kommt bald. Der König sticht."


def test_what_was_written_after_he_went_is_left_alone(director, joerg):
    event = night_with(director, joerg)
    make_anonymous(joerg, director)
    announce(event, "Jörg, bitte zur Kasse.", director)
    restore(archive_of(director.club), director)
    assert message_of(event) == "Jörg, bitte zur Kasse."


@pytest.mark.parametrize("linked_then", [True, False])
def test_an_official_stays_anonymous_and_stays_one_person(event, director, joerg, linked_then):
    office = director.club.officials.create(name="Jörg Köhler", player=joerg if linked_then else None)
    announce(event, "Fragen an Köhler.", director)
    archive = archive_of(director.club)
    change_official(office, director, player=joerg)
    make_anonymous(joerg, director)
    restore(archive, director)
    assert set(director.club.officials.values_list("pk", "name", "player")) == {
        (director.pk, "Helga", None),
        (office.pk, str(joerg), None),
    }
    assert stored("Köhler") == []


def test_one_who_came_here_anonymous_stays_so(director, joerg):
    earlier = archive_of(director.club)
    make_anonymous(joerg, director)
    Erasure.objects.all().delete()  # it happened on another machine
    restore(earlier, director)
    assert stored("Köhler") == []


def test_no_archive_holds_what_was_erased(director, joerg):
    make_anonymous(joerg, director, ["Jögi"])
    assert Erasure.objects.get().last_name not in str(contents(archive_of(director.club)))


def test_a_renewed_code_stays_and_every_earlier_one_is_dead(client, game_list, director):
    archives, codes = [], []
    for _ in range(2):
        archives.append(archive_of(director.club))
        codes.append(GameList.objects.get().code)
        renew_code(game_list, director)
    codes.append(GameList.objects.get().code)
    for archive in archives:
        restore(archive, director)
        assert [client.get(url("api:list", code)).status_code for code in codes] == [404, 404, 200]


def test_revoked_access_does_not_come_back(director):
    uwe = build.official(director.club, "Uwe", "director")
    tokens = [issue_token(each, "Skript") for each in (uwe, director)]
    archive = archive_of(director.club)
    revoke_access(uwe, director)
    director.tokens.all().delete()
    restore(archive, director)
    assert list(director.club.officials.filter(name="Uwe").values_list("user", "is_director")) == [(None, False)]
    assert [official_for(token) for token in tokens] == [None, None]
