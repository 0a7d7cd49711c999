import re
from io import StringIO

from django.contrib.auth import get_user
from django.core.management import call_command
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from tests.support import build
from tournaments.models import Official
from tournaments.models.account import AccessLink

UWE = {"username": "uwe", "password": "Null ouvert"}


def link_in(text):
    return re.search(r"/access/\w+/", text)[0]


def invite(directing, club, **details):
    return link_in(directing.post(reverse("invite-official", args=[club.pk]), details, follow=True).text)


def command(*arguments):
    call_command(*arguments, stdout=(output := StringIO()))
    return link_in(output.getvalue())


def test_an_invitation_gives_its_roles_once(directing, director, event):
    player = director.club.players.first()
    link = invite(directing, director.club, name="Uwe", is_referee="on", player=player.pk)
    (uwe := Client()).post(link, UWE)
    office = get_user(uwe).offices.get()
    assert (office.is_referee, office.is_director, office.player) == (True, False, player)
    assert Client().get(link).status_code == 404


def test_an_invitation_expires(directing, director):
    link = invite(directing, director.club, name="Uwe", is_referee="on")
    AccessLink.objects.update(expires_at=timezone.now())
    assert Client().post(link, UWE).status_code == 404


def test_an_official_cannot_play_as_another_clubs_member(directing, director):
    stranger = build.event(build.director("Nachbarn")).entries.first().player
    details = {"name": "Uwe", "is_referee": "on", "player": stranger.pk}
    assert directing.post(reverse("invite-official", args=[director.club_id]), details).status_code == 422


def test_a_reset_replaces_the_password_and_ends_old_sessions(directing, director):
    uwe = build.official(director.club, "Uwe", "referee")
    (lost_phone := Client()).force_login(uwe.user)
    link = link_in(directing.post(reverse("official-link", args=[uwe.pk]), follow=True).text)
    Client().post(link, {"password": "Null ouvert"})
    uwe.user.refresh_from_db()
    assert uwe.user.check_password("Null ouvert")
    assert not get_user(lost_phone).is_authenticated


def test_a_director_cannot_take_over_an_account_that_serves_another_club(directing, director):
    uwe = build.official(director.club, "Uwe", "referee")
    early_link = link_in(directing.post(reverse("official-link", args=[uwe.pk]), follow=True).text)
    (own := Client()).force_login(uwe.user)
    own.post(command("add_club", "Nachbarn", "Uwe"), {"join": 1})
    assert uwe.user.offices.get(is_director=True).club.name == "Nachbarn"

    assert Client().post(early_link, {"password": "Null ouvert"}).status_code == 422
    assert "anderen Verein" in directing.post(reverse("official-link", args=[uwe.pk]), follow=True).text
    assert Client().post(command("reset_password", uwe.user.username), {"password": "Null ouvert"}).status_code == 302


def test_revoking_ends_access_and_keeps_the_record(directing, director):
    uwe = build.official(director.club, "Uwe", "director")
    (phone := Client()).force_login(uwe.user)
    directing.post(reverse("revoke-official", args=[uwe.pk]))
    assert phone.get(reverse("backups", args=[director.club_id])).url.startswith("/login/")
    assert Official.objects.get(name="Uwe").user is None


def test_one_who_was_removed_is_invited_again_with_a_role(directing, director):
    uwe = build.official(director.club, "Uwe", "referee")
    directing.post(reverse("revoke-official", args=[uwe.pk]))
    form = directing.post(reverse("official-link", args=[uwe.pk])).url
    assert "mindestens eine Aufgabe" in directing.post(form, {"name": "Uwe"}).text
    assert not AccessLink.objects.exists()
    directing.post(form, {"name": "Uwe", "is_scorekeeper": "on"})
    assert AccessLink.objects.get().official.is_scorekeeper
    directing.post(reverse("official", args=[uwe.pk]), {"name": "Uwe"})
    assert not AccessLink.objects.exists()


def test_an_account_without_a_role_is_told_so_and_can_sign_out(client, director):
    client.force_login(build.official(director.club, "Uwe").user)
    page = client.get(reverse("home")).text
    assert "noch keine Aufgabe" in page
    assert reverse("logout") in page


def test_the_last_director_stays(directing, director):
    directing.post(reverse("revoke-official", args=[director.pk]))
    demoted = directing.post(reverse("official", args=[director.pk]), {"name": "Helga", "is_referee": "on"})
    assert "Spielleitung behalten" in demoted.text
    assert Official.objects.filter(is_director=True, user=director.user).exists()


def test_the_legal_notice_is_public_and_stays_text(directing, director):
    texts = {"name": "Buben", "legal_notice": "<b>Am Markt 1</b>", "privacy_text": "Wir speichern Ergebnisse."}
    directing.post(reverse("club-texts", args=[director.club_id]), texts)
    page = Client().get(reverse("legal", args=[director.club.key])).text
    assert "&lt;b&gt;Am Markt 1" in page
    assert "Wir speichern Ergebnisse." in page
