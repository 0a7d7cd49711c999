from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.auth import get_user
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db.models import F
from django.urls import reverse

from tests.hosting.archives import archive_of, rewritten
from tests.support import build
from tournaments.clubs.accounts import found_club, machine_token
from tournaments.models import Club, GameList
from tournaments.models.base import new_code

pytestmark = pytest.mark.django_db
HELGA = {"club": "Reizende Buben", "name": "Helga", "username": "Helga", "password": "vier Buben"}


def first_start(name="first-director"):
    return reverse(name, args=[machine_token()])


def log_in(client, username, password, path="/login/", **extra):
    return client.post(path, {"username": username, "password": password}, **extra)


def test_the_first_director_needs_the_link_and_a_sound_password(client):
    assert client.post(reverse("first-director", args=["guess"]), HELGA).status_code == 404
    weak = client.post(first_start(), HELGA | {"password": "password"})
    assert (weak.status_code, "Reizende Buben" in weak.text) == (422, True)

    client.post(first_start(), HELGA)
    assert get_user(client).offices.get(is_director=True).club.name == "Reizende Buben"
    assert client.post(first_start(), HELGA | {"username": "uwe"}).status_code == 404


def test_the_first_director_also_gets_a_club_that_a_demo_left(client):
    found_club("Demo", "Erika")
    client.post(first_start(), HELGA)
    assert {office.club.name for office in get_user(client).offices.all()} == {"Demo", "Reizende Buben"}


def test_the_demos_link_opens_nothing_outside_the_demo(client, event):
    assert client.get(first_start("demo-director")).status_code == 404


def test_an_empty_laptop_starts_from_an_archive_or_stays_empty(client, game_list, director):
    def as_from_elsewhere(tables):
        for row in (row for rows in tables.values() for row in rows):
            row.update({name: new_code() for name in ("key", "code") if name in row})

    build.play(game_list)
    archive = rewritten(archive_of(director.club), as_from_elsewhere)
    client.post(first_start("first-restore"), HELGA | {"archive": SimpleUploadedFile("a", archive[:99])})
    assert (Club.objects.count(), User.objects.count()) == (1, 1)

    client.post(first_start("first-restore"), HELGA | {"archive": SimpleUploadedFile("a", archive)})
    restored = GameList.objects.exclude(pk=game_list.pk).get()
    assert build.totals(restored) == [0, 70, 0, 0]
    assert restored.series.event.club.officials.get().user == get_user(client)


def test_a_login_ignores_case_and_leads_nowhere_else(client):
    User.objects.create_user("helga", password="vier Buben")
    assert log_in(client, "Helga ", "vier Buben", "/login/?next=/clubs/1/").url == "/clubs/1/"
    assert log_in(client, "helga", "vier Buben", "/login/?next=//example.org/").url == "/"
    client.post(reverse("logout"))
    assert not get_user(client).is_authenticated


def test_five_failures_lock_one_name_at_one_address_for_minutes(client):
    for name in ("helga", "uwe"):
        User.objects.create_user(name, password="vier Buben")
    assert [log_in(client, "helga", "falsch").status_code for _ in range(5)] == [422, 422, 422, 422, 429]
    assert log_in(client, "HELGA", "vier Buben").status_code == 429
    assert log_in(client, "uwe", "vier Buben").status_code == 302
    assert log_in(client, "helga", "vier Buben", REMOTE_ADDR="198.51.100.7").status_code == 302
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=6))
    assert log_in(client, "helga", "vier Buben").status_code == 302


def test_from_the_hall_nobody_can_ask_for_a_reset(client, director, capsys):
    asked = client.post(reverse("forgotten-password"), {"username": "x"}, REMOTE_ADDR="198.51.100.7")
    assert "Bitten Sie Ihre Spielleitung" in asked.text
    assert director.user.username not in asked.text
    assert capsys.readouterr().out == ""
