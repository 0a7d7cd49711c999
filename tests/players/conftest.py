import pytest


@pytest.fixture
def entries(game_list):
    """By seat."""
    return {seat.number: seat.entry for seat in game_list.seats.select_related("entry__player", "entry__event")}


@pytest.fixture(autouse=True)
def polls_wait_for_nothing(monkeypatch):
    monkeypatch.setattr("tournaments.results.ranking.POLL_SECONDS", 0)
