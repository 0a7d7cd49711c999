"""At 360 px, a long word is hyphenated or fits. `rehearsal/test_every_page.py` holds the pages' own words to that."""

from django.urls import reverse

from tests.support import build
from tests.support.browser import overflow
from tests.support.words import broken_words
from tournaments.models import Event
from tournaments.models.money import Fees


def test_long_names(open_page, director, event, game_list):
    build.play(game_list)
    Fees.objects.create(event=event, entry=500)
    director.club.players.update(first_name="Maximiliane", last_name="Schimmelpfennighausen")
    Event.objects.update(name="Weihnachtspreisskatvereinsmeisterschaft")
    paths = [reverse(name, args=[event.pk]) for name in ("event", "event-ranking", "cash", "entries", "penalties")]
    paths += [reverse(name, args=[event.key]) for name in ("ranking", "public-seating")]
    paths += [reverse(name, args=[event.club_id]) for name in ("club", "members")]
    page = open_page("/", by=director)
    for path in paths:
        page.goto(path)
        assert (broken_words(page), overflow(page)) == ([], 0), path


def test_a_word_broken_without_a_hyphen_is_found(open_page, db):
    page = open_page(reverse("calculator"))
    page.locator("h1").evaluate("title => title.textContent = 'W'.repeat(40)")
    assert broken_words(page) == ["W" * 40]
