from django.urls import reverse
from playwright.sync_api import expect

from tests.support import build
from tests.support.browser import assert_accessible
from tests.support.results import sample_night
from tournaments.models.money import Payment
from tournaments.seasons.rules import create_season


def test_the_end_of_a_club_night_on_a_phone(open_page, director):
    season = create_season(director.club, "Jahreswertung 2027", director)
    event = build.event(director)
    sample_night(event, director)
    page = open_page(reverse("cash", args=[event.pk]), by=director)
    page.get_by_role("button", name="8,50 € kassieren").dblclick()
    expect(page.locator(".figures")).to_contain_text("15,50")
    assert list(Payment.objects.values_list("cents", flat=True)) == [850]
    assert_accessible(page)

    page.get_by_role("link", name="Preise", exact=True).click()
    page.get_by_role("link", name="Preisplan vorschlagen").click()
    page.get_by_role("button", name="Vorschlagen").click()
    page.get_by_role("button", name="Ausgeben").click()
    expect(page.get_by_role("row", name="Vor4 Nach4")).to_contain_text("erhalten")

    page.goto(reverse("season-rule", args=[season.pk]))
    page.get_by_label("Nötige Serien").fill("2")
    expect(page.locator("#preview")).to_contain_text("4 Spieler bekommen einen anderen Rang")
    page.goto(reverse("player-page", args=[director.club.players.first().key]))
    assert_accessible(page)
