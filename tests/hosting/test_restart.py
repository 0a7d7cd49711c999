import pytest
from django.urls import reverse

from tests.support import build
from tournaments.events.series import close_series
from tournaments.hosting.restart import resume_hall
from tournaments.models import Event
from tournaments.web import address
from tournaments.web.address import Listening, hall


@pytest.fixture(autouse=True)
def was_open(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    Listening(is_open=True, chosen_address="192.0.2.7").remember()


def test_the_hall_opens_again_from_the_first_series_to_the_last(director):
    event, resumes = build.event(director, players=4), [resume_hall()]
    for _ in range(event.planned_series):
        series = build.running_series(event, director)
        resumes.append(resume_hall())
        close_series(series, director, despite_unsettled=True)
        resumes.append(resume_hall())
    assert resumes == [False, True, True, True, False]


def test_not_on_another_day_whose_network_has_other_addresses(game_list, event):
    Event.objects.update(version=event.version - 13 * 3600 * 10**6)
    assert (resume_hall(), Listening.recall().chosen_address) == (False, "")


def test_not_if_it_was_closed(game_list):
    Listening(is_open=False).remember()
    assert not resume_hall()


@pytest.mark.parametrize(("now", "is_told"), [("192.0.2.7", False), ("192.0.2.8", True)])
def test_the_director_is_told_of_a_new_address(directing, event, monkeypatch, now, is_told):
    monkeypatch.setattr(address, "network_addresses", lambda: [now])
    monkeypatch.setattr(hall, "is_open", True)
    monkeypatch.setattr(hall, "chosen_address", "192.0.2.7")
    assert ("neue Adresse" in directing.get(reverse("event", args=[event.pk])).text) == is_told
