"""The announcement of an event."""

import io

import pytest
from django.urls import reverse
from django.utils import translation
from pypdf import PdfReader

from skat.rules.house import PUB_RULES
from tests.house.test_page import EVERYTHING
from tests.printouts.reading import words_of
from tests.support import build
from tournaments.models.money import Prize
from tournaments.money.fees import AMOUNTS, set_fees
from tournaments.money.prize_table import set_prize_table
from tournaments.printouts.prospectus import MAX_NOTE, prospectus_pdf


def test_it_can_be_printed_before_anybody_has_entered(director, directing):
    event = build.event(director, 0, "preisskat", house=PUB_RULES, rounds=9, places=40)
    event.prizes.create(place=1, gift="Gans <b>")
    sent = {"kind": "prospectus", "note": "Gasthof Linde, 19 Uhr"}
    words = words_of(directing.post(reverse("printouts", args=[event.pk]), sent, follow=True).content)
    for part in (
        *("Freitag, 8. Januar 2027", "Gasthof Linde, 19 Uhr", "2 Serien zu 9 Runden: 36 Spiele am Vierertisch"),
        *("120 Minuten", "40 Plätze", "Skatordnung 2018", "Kontra verdoppelt", "+50", "dann das Los"),
        *("Startgeld 10,00 €", "Ab dem 4. verlorenen Spiel 1,00 €", "1. Platz Gans <b>"),
    ):
        assert part in words


def test_an_event_by_the_book_has_no_house_rules(event):
    words = words_of(prospectus_pdf(event))
    assert "30 am Vierertisch" in words
    assert "Hausregel" not in words


def fullest(director):
    wide = "Wwwwwwwww " * 9
    event = build.event(director, 0, "preisskat", house=EVERYTHING, places=20_000, rank_leavers=False)
    set_fees(event, director, **dict.fromkeys(AMOUNTS, 99_999) | {"youth_entry": 1, "third_from": 9})
    set_prize_table(event, 1, 300, director)
    sides = [None, *(event.side_rankings.create(name=f"{wide[:58]}{n}", kind="everyone") for n in range(30))]
    Prize.objects.bulk_create(
        Prize(event=event, side=side, place=place, cents=99_999, gift=wide) for side in sides for place in range(1, 13)
    )
    return prospectus_pdf(event, "W" * MAX_NOTE)


@pytest.mark.parametrize("language", ["de", "en"])
def test_with_everything_on_nothing_leaves_the_one_sheet(language, director):
    with translation.override(language):
        [page] = PdfReader(io.BytesIO(fullest(director))).pages
    heights = []
    page.extract_text(visitor_text=lambda text, matrix, *_: text.strip() and heights.append(matrix[5]))
    assert len(heights) > 40
    assert min(heights) > 28  # points, or a centimetre
