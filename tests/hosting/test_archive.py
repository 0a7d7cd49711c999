from contextlib import suppress
from io import BytesIO

import pytest
from django.apps import apps
from django.db.models import JSONField
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from skat.rules.facts import Facts
from tests.hosting.archives import archive_of, contents, results, rewritten
from tests.support import build
from tests.support.world import make_world
from tournaments.core.refusals import Refused
from tournaments.hosting.archive.format import tables
from tournaments.hosting.archive.restore import restore_club
from tournaments.lists.corrections import correct_game
from tournaments.models import Event, GameList, Player
from tournaments.models.base import ShapedJSON


@pytest.fixture
def archive(game_list, director):
    """Seat 2 has won a grand with 2 (72), first written as hearts; seat 3 hearts with 1 (20)."""
    game = build.play(game_list, by=director)
    correct_game(game, 2, Facts(game="grand", matadors=2, won=True), director, "verschrieben: „Herz“\n\u2028")
    build.play(game_list)
    first, second = director.club.players.all()[:2]
    first.kept_apart.add(second)
    return archive_of(director.club)


def restore(archive, by):
    restore_club(BytesIO(archive), by)


def test_every_model_is_archived_but_those_of_this_machine():
    models = {model for name in ("tournaments", "rulings") for model in apps.get_app_config(name).get_models()}
    left_out = {model.__name__ for model in models - set(tables().values())}
    assert left_out == {"AccessLink", "ApiToken", "BackupPlan", "Erasure", "Job", "Picture", "Result", "RetiredCode"}


def test_every_archived_json_column_declares_its_shape():
    fields = [field for table in tables().values() for field in table._meta.fields if isinstance(field, JSONField)]
    assert fields
    assert [field for field in fields if not isinstance(field, ShapedJSON)] == []


def test_a_row_of_each_kind_is_accepted_as_the_verbs_store_it(db):
    world = make_world()
    archive = archive_of(world.club)
    restore(archive, world.director)
    assert results(archive_of(world.club)) == results(archive)


def test_a_restore_brings_back_that_moment_and_play_goes_on(archive, game_list, director):
    build.play(game_list)
    build.event(director)
    restore(archive, director)

    assert results(archive_of(director.club)) == results(archive)
    restored = GameList.objects.get(code=game_list.code)
    assert build.totals(restored) == [0, 122, 70, 0]
    assert restored.games.get(number=1).statements.last().by == director
    assert Player.objects.first().kept_apart.count() == 1
    assert build.play(restored).number == 3


def test_no_version_comes_back(archive, director):
    def versions():
        return {row.version for model in (Event, GameList) for row in model.objects.all()}

    before = versions()
    restore(archive, director)
    assert not before & versions()


def test_accounts_and_roles_stay_as_they_are_here(archive, director):
    def promote(tables):
        tables["tournaments.official"].append(tables["tournaments.official"][0] | {"name": "Fremd"})
        tables["tournaments.official"].append(tables["tournaments.official"][0] | {"name": "Uwe"})
        tables["tournaments.official"][0]["is_director"] = False

    uwe = build.official(director.club, "Uwe", "referee")
    restore(rewritten(archive, promote), director)
    assert set(director.club.officials.values_list("name", "user", "is_director")) == {
        ("Helga", director.user_id, True),
        ("Uwe", uwe.user_id, False),
        ("Fremd", None, True),
    }


def test_another_club_is_neither_exported_nor_touched(archive, director):
    other = build.director("Nachbarn")
    build.play(build.running_series(build.event(other), other).lists.get())
    theirs = contents(archive_of(other.club))
    assert contents(archive_of(director.club)) == contents(archive)

    restore(archive, director)
    with pytest.raises(Refused, match="anderen Verein"):
        restore(archive, other)
    assert contents(archive_of(other.club)) == theirs
    assert results(archive_of(director.club)) == results(archive)


def test_an_older_archive_gets_defaults_for_what_it_lacks(archive, director):
    def older(tables):
        del tables["tournaments.penalty"], tables["tournaments.event"][0]["minutes"]

    restore(rewritten(archive, older), director)
    assert Event.objects.get().minutes == 120


def changed(label, **values):
    return lambda archive: rewritten(archive, lambda tables: tables[f"tournaments.{label}"][0].update(values))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda archive: b"Name;Punkte", "beschädigt"),
        (lambda archive: archive[: len(archive) // 2], "beschädigt"),
        (lambda archive: rewritten(archive, dict, format=3), "neueren Version"),
        (lambda archive: rewritten(archive, lambda tables: tables.update({"auth.user": []})), "neueren Version"),
        (lambda archive: rewritten(archive, lambda tables: tables.pop("tournaments.club")), "beschädigt"),
        (lambda archive: rewritten(archive, dict, tables={"tournaments.game": {"columns": [], "rows": 10**9}}), "groß"),
        (changed("official", user=1), "neueren Version"),
        (changed("event", club=2), "beschädigt"),
        (changed("event", date="gestern"), "beschädigt"),
        (changed("event", name=None), "beschädigt"),
        (changed("gamelist", code="1"), "beschädigt"),
        (changed("game", number=2), "beschädigt"),
        (changed("gamestatement", score=10**30), "beschädigt"),
        (
            changed("gamestatement", facts={"v": 1, "rules": "isko-2018", "game": "hearts", "trumpf": "rot"}),
            "beschädigt",
        ),
        (changed("gamestatement", verdict={"v": 1, "status": "gewonnen"}), "beschädigt"),
        (changed("gamestatement", barred=["2"]), "beschädigt"),
        (changed("gamestatement", state="verschollen"), "beschädigt"),
        (changed("logentry", action=["angemeldet"]), "beschädigt"),
        (changed("logentry", action={"text": "%(count)s Spieler angemeldet"}), "beschädigt"),
        (changed("event", rule_book="isko-1886"), "beschädigt"),
        (changed("event", name="x" * 101), "beschädigt"),
        (changed("series", rounds=0), "beschädigt"),
        (changed("series", method=""), "beschädigt"),
    ],
)
def test_a_bad_archive_is_refused_with_nothing_changed(archive, game_list, director, spoil, cause):
    build.play(game_list)
    before = contents(archive_of(director.club))
    with pytest.raises(Refused, match=cause):
        restore(spoil(archive), director)
    assert contents(archive_of(director.club)) == before


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(where=st.integers(0, 999), bit=st.integers(0, 7))
def test_a_flipped_bit_is_refused_or_does_not_matter(archive, director, where, bit):
    damaged = bytearray(archive)
    damaged[where * len(archive) // 1000] ^= 1 << bit
    with suppress(Refused):
        restore(bytes(damaged), director)
    assert results(archive_of(director.club)) == results(archive)
