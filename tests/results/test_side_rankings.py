from datetime import date

import pytest
from django.urls import reverse

from tests.support import build
from tests.support.results import closed_series
from tournaments.core.refusals import Refused
from tournaments.events.entries import withdraw
from tournaments.events.penalties import penalise
from tournaments.events.teams import save_team
from tournaments.models import Player, Team
from tournaments.models.side_ranking import SideRanking
from tournaments.results.cut import make_cut, undo_cut
from tournaments.results.ranking import ranking
from tournaments.results.side_rankings import side_table
from tournaments.seating.drawing import seat_series


@pytest.fixture
def event(director):
    """Totals by start number: 1600, 1900, 1300, 1650, 1700, 1000, 1100, 1500."""
    event = build.event(director, players=8)
    closed_series(event, {1: 1200, 2: 900, 3: 800, 4: 300}, {5: 1000, 6: 700, 7: 600, 8: 500})
    closed_series(event, {1: 400, 5: 700, 2: (1000, 9, 1), 8: (1000, 10, 3)}, {3: 500, 4: 1350, 6: 300, 7: 500})
    event.entries.filter(start_number=3).update(lot=-1)
    return event


def entry(event, number):
    return event.entries.get(start_number=number)


def describe(event, number, **facts):
    Player.objects.filter(pk=entry(event, number).player_id).update(**facts)


def rows(event, kind, **settings):
    return side_table(SideRanking(event=event, kind=kind, **settings)).rows


def places(event, kind, **settings):
    return [(row.rank, row.standing.start_number, row.standing.total) for row in rows(event, kind, **settings)]


def team(event, by, kind, numbers, substitute=None, name=""):
    members = [entry(event, number) for number in numbers]
    return save_team(Team(event=event, kind=kind), name, members, substitute and entry(event, substitute), by)


def test_women_over_all_series_or_some(event):
    for number in (1, 4, 6):
        describe(event, number, sex="f")
    assert places(event, "women") == [(1, 4, 1650), (2, 1, 1600), (3, 6, 1000)]
    assert places(event, "women", only_series=[1]) == [(1, 1, 1200), (2, 6, 700), (3, 4, 300)]


def test_age_is_taken_at_the_start_of_the_year(event):
    for number, born in {1: date(1967, 1, 1), 2: date(1967, 1, 2), 3: date(2006, 1, 2), 4: date(2006, 1, 1)}.items():
        describe(event, number, birth_date=born)
    assert places(event, "age", age_from=60) == [(1, 1, 1600)]
    assert places(event, "age", age_under=21) == [(1, 3, 1300)]
    assert places(event, "age", age_from=21, age_under=60) == [(1, 2, 1900), (2, 4, 1650)]


def test_the_best_series_with_ties_by_that_series_games_and_less_its_penalty(event, director):
    assert places(event, "best-series")[:5] == [(1, 4, 1350), (2, 1, 1200), (3, 8, 1000), (4, 2, 1000), (5, 5, 1000)]
    penalise(entry(event, 4), "points", 200, "", director)
    penalise(entry(event, 1), "exclusion", 0, "", director)
    result = places(event, "best-series")
    assert (result[0], result[-1]) == ((1, 4, 1150), (None, 1, 1200))


def test_table_points_with_ties_by_total(event):
    points = [(row.standing.start_number, row.table_points) for row in rows(event, "table-points")]
    # 2: 3+3, 5: 4+2, 4: 1+4, 1: 4+1, 8: 1+4 (more games won), 3: 2+3 (the lot), 7: 2+2, 6: 3+1.
    assert points == [(2, 6), (5, 6), (4, 5), (1, 5), (8, 5), (3, 5), (7, 4), (6, 4)]


def test_teams_are_their_members_sum(event, director):
    team(event, director, "team", [1, 2, 3, 4], name="Asse")
    team(event, director, "team", [5, 6, 7, 8], name="Buben")
    team(event, director, "tandem", [1, 5])
    assert [(row.standing.name, row.standing.total) for row in rows(event, "team")] == [("Asse", 6450), ("Buben", 5300)]
    assert [row.standing.total for row in rows(event, "team", only_series=[1])] == [3200, 2800]
    assert [(row.standing.name, row.standing.total) for row in rows(event, "tandem")] == [
        ("Vor1 Nach1 / Vor5 Nach5", 3300)
    ]
    assert [side.name for side in event.side_rankings.all()] == ["Mannschaft", "Tandem"]


def test_a_substitute_counts_only_where_a_member_is_missing(event, director):
    team(event, director, "team", [1, 2, 3, 4], substitute=5)
    closed_series(event, {1: 10, 2: 20, 3: 30, 5: 900})
    assert rows(event, "team")[0].standing.series == {1: 3200, 2: 3250, 3: 960}


@pytest.mark.parametrize(
    ("kind", "numbers", "cause"),
    [
        ("tandem", [2, 3], "schon anderswo"),
        ("tandem", [3], "genau zwei"),
        ("mixed", [3, 4], "eine Frau"),
        ("team", [1, 2], "vier"),
    ],
)
def test_impossible_teams_are_refused(event, director, kind, numbers, cause):
    Player.objects.update(sex="m")
    team(event, director, "tandem", [1, 2])
    with pytest.raises(Refused, match=cause):
        team(event, director, kind, numbers)


def test_a_cut_lets_the_best_go_on_and_can_be_undone(event, director):
    withdraw(entry(event, 5), director)
    make_cut(event, 4, director)
    assert {seat.entry.start_number for seat in seat_series(event, director).seats.all()} == {2, 4, 1, 8}
    undo_cut(event, director)
    assert seat_series(event, director).seats.count() == 7
    make_cut(event, 4, director)
    closed_series(event, {1: -900, 2: 0, 4: 0, 8: 0})
    assert [row.start_number for row in ranking(event).rows] == [2, 4, 8, 1, 5, 3, 7, 6]
    assert [number for _, number, _ in places(event, "everyone")] == [2, 4, 8, 1, 5, 3, 7, 6]
    assert [number for _, number, _ in places(event, "everyone", only_series=[1])] == [1, 5, 2, 3, 6, 7, 8, 4]
    assert len(rows(event, "table-points", only_series=[3])) == 4
    with pytest.raises(Refused, match="schon gesetzt"):
        undo_cut(event, director)


def test_no_cut_during_a_series_or_to_fewer_than_a_table(event, director):
    with pytest.raises(Refused, match="mindestens 3"):
        make_cut(event, 2, director)
    build.running_series(event, director)
    with pytest.raises(Refused, match="zwischen zwei Serien"):
        make_cut(event, 4, director)


def test_the_public_page_and_its_download_keep_a_minors_surname_back(directing, event, director):
    describe(event, 2, birth_date=date(date.today().year - 10, 5, 17))
    directing.post(reverse("add-side-ranking", args=[event.pk]), {"usual": "youth"})
    directing.post(reverse("teams", args=[event.pk], query={"kind": "tandem"}), {"numbers": "2", "ticked": "3"})
    for side, total in zip(event.side_rankings.all(), ("1900", "3200"), strict=True):
        for query in ({}, {"format": "csv"}):
            text = directing.get(reverse("side-ranking", args=[event.key, side.pk]), query).text
            assert "Vor2" in text and total in text and "Nach2" not in text
    assert directing.get(reverse("side-ranking", args=[build.event(director).key, side.pk])).status_code == 404


def test_a_side_ranking_and_a_team_can_be_changed_and_removed(directing, event, director):
    tandem = team(event, director, "tandem", [1, 2])
    side = event.side_rankings.get()
    assert "gibt es nicht" in directing.post(reverse("edit-team", args=[tandem.pk]), {"numbers": "1 99"}).text
    directing.post(reverse("edit-team", args=[tandem.pk]), {"numbers": "1+4", "name": "Wenzel"})
    directing.post(
        reverse("edit-side-ranking", args=[side.pk]), {"name": "Paare", "kind": "tandem", "only_series": "2"}
    )
    (row,) = side_table(event.side_rankings.get(name="Paare")).rows
    assert (row.standing.name, row.standing.total) == ("Wenzel", 1750)
    directing.post(reverse("disband-team", args=[tandem.pk]))
    directing.post(reverse("remove-side-ranking", args=[side.pk]))
    assert not event.teams.exists() and not event.side_rankings.exists()


def test_lacking_sexes_and_birth_dates_are_filled_in_on_one_page(directing, event):
    women = event.side_rankings.create(name="Damen", kind="women")
    seniors = event.side_rankings.create(name="Senioren", kind="age", age_from=60)
    address, (one, two) = reverse("side-rankings", args=[event.pk]), (entry(event, n).player_id for n in (1, 2))
    typed = {f"sex-{one}": "f", f"sex-{two}": "m", f"birth_date-{two}": "2999-01-01"}
    assert directing.post(address, typed).status_code == 422
    assert not Player.objects.exclude(sex="").exists()
    page = directing.post(address, typed | {f"birth_date-{two}": "1950-04-03"}, follow=True).text
    assert "Geschlechts: 6" in page and "Geburtsdatum: 7" in page
    assert [[row.standing.total for row in side_table(side).rows] for side in (women, seniors)] == [[1600], [1900]]
