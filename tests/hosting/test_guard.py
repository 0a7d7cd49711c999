import logging

import pytest
from django.db import connection
from django.http import HttpResponse
from django.test import Client
from django.urls import include, path, reverse

from tests.hosting.running import grand
from tests.support import build
from tournaments.hosting.logs import Discreet
from tournaments.web.address import hall


def open_to_all(request):
    response = HttpResponse()
    response.embeddable = response.indexable = True
    return response


def broken(request, code):
    raise LookupError(f"no list {code}")


urlpatterns = [path("open/", open_to_all), path("broken/<code>/", broken), path("", include("skat.site.urls"))]
handler500 = "tournaments.web.errors.server_error"


@pytest.mark.urls(__name__)
def test_pages_are_neither_framed_nor_indexed_unless_they_say_so(client):
    closed, opened = client.get("/healthz"), client.get("/open/")
    assert (closed["X-Robots-Tag"], closed["X-Frame-Options"]) == ("noindex", "DENY")
    assert closed["Content-Security-Policy"] == opened["Content-Security-Policy"] + "; frame-ancestors 'none'"
    assert "unsafe" not in closed["Content-Security-Policy"]
    assert not {"X-Robots-Tag", "X-Frame-Options"} & set(opened.headers)


@pytest.mark.urls(__name__)
def test_a_failure_is_logged_without_the_code(caplog):
    caplog.handler.setFormatter(Discreet())
    code = "secret" * 3
    client = Client(raise_request_exception=False, enforce_csrf_checks=True)
    with caplog.at_level(logging.WARNING, "django.request"):
        responses = [client.get(f"/broken/{code}/"), client.post(f"/broken/{code}/"), client.get(f"/nowhere/{code}/")]
    assert [each.status_code for each in responses] == [500, 403, 404]
    assert "schiefgegangen" in responses[0].text
    assert "/broken/<code>/" in caplog.text
    assert code not in caplog.text


def test_too_much_is_refused_before_it_is_read(client):
    form = client.post("/login/", {"username": "x"}, CONTENT_LENGTH=str(13 * 2**20))
    assert (form.status_code, "12 MB" in form.text) == (413, True)
    call = client.post("/login/", "x" * (2 * 2**20 + 1), content_type="application/json")
    assert (call.status_code, "2 MB" in call.json()["errors"][0]["text"]) == (413, True)


def test_a_nul_never_reaches_the_database(client):
    assert client.get("/login/?q=%00").status_code == 400


@pytest.fixture
def full_disk(game_list):
    """SQLite is allowed no further page. PostgreSQL has no such limit, so a trigger raises its error."""
    if connection.vendor == "sqlite":
        fill, free = "PRAGMA max_page_count = 1", "PRAGMA max_page_count = 1073741823"
    else:
        fill = """CREATE FUNCTION full_disk() RETURNS trigger AS 'BEGIN RAISE disk_full; END' LANGUAGE plpgsql;
            CREATE TRIGGER full_disk BEFORE UPDATE ON tournaments_result EXECUTE FUNCTION full_disk()"""
        free = "DROP FUNCTION full_disk CASCADE"
    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
        cursor.execute(fill)
    yield
    with connection.cursor() as cursor:
        cursor.execute(free)


@pytest.mark.django_db(transaction=True)
def test_a_full_disk_is_named_and_leaves_no_half_of_a_game(client, game_list, full_disk):
    for number in range(1, 49):
        answer = client.post(f"/api/lists/{game_list.code}/games", grand(number), content_type="application/json")
        if answer.status_code != 201:
            break
    assert answer.status_code == 507
    assert "Festplatte ist voll" in answer.json()["errors"][0]["text"]
    assert game_list.games.count() == number - 1
    assert sum(build.totals(game_list)) == (number - 1) * 98


def test_the_hall_page_confirms_a_phone_but_not_the_laptop_itself(directing, director, monkeypatch):
    monkeypatch.setattr(hall, "phone_seen_at", None)
    page = reverse("hall", args=[director.club_id])
    directing.get(reverse("hall-hello"))
    assert "durchgekommen" not in directing.get(page).text
    Client().get(reverse("hall-hello"), REMOTE_ADDR="198.51.100.7")
    assert "durchgekommen" in directing.get(page).text
