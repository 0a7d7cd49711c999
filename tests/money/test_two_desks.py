"""One desk withdraws a player while another takes his fee."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection
from django.test import Client

from tests.support import build
from tournaments.core.refusals import Conflict
from tournaments.events.entries import withdraw
from tournaments.models import Entry
from tournaments.models.money import Payment
from tournaments.money.cash import pay


def test_no_fee_is_taken_from_one_who_was_just_taken_off(event, director):
    entry = event.entries.first()
    withdraw(Entry.objects.get(pk=entry.pk), director)
    with pytest.raises(Conflict, match="geändert oder gelöscht"):
        pay(entry, 500, 0, director)
    assert not Payment.objects.exists()


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("headers", [{}, {"HX-Request": "true"}])
def test_at_the_same_moment_the_fee_is_kept_or_refused(headers):
    director = build.director()
    event, desks, together = build.event(director, players=20), [Client(), Client()], Barrier(2, timeout=30)
    for desk in desks:
        desk.force_login(director.user)

    def post(desk, path, data):
        together.wait()
        try:
            return desk.post(path, data, headers=headers).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        for entry in event.entries.all():
            paths = f"/events/{event.pk}/entries/tick/", f"/entries/{entry.pk}/pay/"
            answers = pool.map(post, desks, paths, [{"player": entry.player_id}, {"cents": 500, "seen": 0}])
            assert set(answers) <= {200, 302, 404, 409}
            left = list(Entry.objects.filter(pk=entry.pk).values_list("status", "payments__cents"))
            assert left in ([], [("withdrawn", 500)])
