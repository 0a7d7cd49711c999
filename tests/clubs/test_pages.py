from django.urls import reverse

from tests.support.browser import assert_accessible
from tournaments.hosting import backups


def test_a_director_invites_a_referee_who_joins_on_his_phone(open_page, director):
    laptop = open_page(reverse("club-settings", args=[director.club_id]), by=director, screen="laptop")
    laptop.get_by_role("link", name="Helfer einladen").click()
    laptop.get_by_label("Name").fill("Uwe")
    laptop.get_by_label("Schiedsrichter").check()
    laptop.get_by_role("button", name="Einladung erstellen").click()
    link = laptop.get_by_label("Link", exact=True).input_value()
    assert_accessible(laptop)

    phone = open_page(link)
    assert_accessible(phone)
    phone.get_by_label("Anmeldename").fill("Uwe")
    phone.get_by_label("Neues Passwort").fill("Null ouvert")
    phone.get_by_role("button", name="Zugang einrichten").click()
    phone.wait_for_url(lambda url: url != link)
    assert director.club.officials.get(is_referee=True).user.username == "uwe"


def test_the_clubs_pages_are_accessible_on_a_phone(open_page, director):
    backups.back_up(director.club, backups.Occasion.SERIES)
    page = open_page("/nirgends/", by=director)
    assert_accessible(page)
    for name in ("club-settings", "hall", "backups", "restore"):
        assert page.goto(reverse(name, args=[director.club_id])).ok
        assert_accessible(page)
