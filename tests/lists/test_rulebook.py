from django.urls import reverse
from playwright.sync_api import expect

from skat.rules.clauses import CLAUSES
from tests.support.browser import assert_accessible
from tests.support.phone import tap


def test_every_clause_has_a_page_in_the_index(client):
    index = client.get(reverse("clauses")).text
    for key, clause in CLAUSES.items():
        assert reverse("clause", args=key) in index
        assert clause.title.render() in client.get(reverse("clause", args=key)).text


def test_a_clause_names_the_edition_whose_number_it_is(client):
    assert "Internationale Skatordnung 1999, 3.3.9" in client.get("/rules/isko-2018/3.3.9/").text
    assert client.get("/rules/isko-2018/9.9/").status_code == client.get("/rules/bridge/4.1/").status_code == 404


def test_the_calculator_shows_three_books_side_by_side(open_page):
    page = open_page(reverse("calculator"))
    for key in ("Grand", "mit 2", "Vorzeitig beendet", "Gegenpartei gibt auf", "Nein", "Nein"):
        tap(page, key)
    expect(page.locator(".figure")).to_have_text(["72", "72"])
    tap(page, "Nach diesem Regelwerk fragen", "#osko-2005")
    tap(page, "Weiter")
    tap(page, "Beide")
    page.get_by_label("Augen der Gegenpartei").fill("12")
    page.get_by_label("Stiche der Gegenpartei").fill("1")
    tap(page, "Weiter")
    expect(page.locator(".figure")).to_have_text(["72", "72", "96"])
    assert_accessible(page)
    with page.expect_popup() as clause:
        page.get_by_role("link", name="OSkO 2005, 4.3.7").click()
    expect(clause.value.get_by_role("heading")).to_have_text("Der Rest geht über")


def test_a_clause_points_to_its_other_number_and_to_the_other_rule_of_its_number(client):
    page = client.get("/rules/isko-2018/3.2.13/").text
    assert "<h1>Falsch abgehoben oder ausgeteilt</h1>" in page
    assert "ISkO 1999, 3.2.10</a>" in page
    assert "ISkO 1999, 3.2.13</a> (Der falsche Geber)" in page
