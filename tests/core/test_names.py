import re
import unicodedata

import pytest
from django.forms import ValidationError

from tournaments.core.names import any_spelling, name_key
from tournaments.core.search import fold, matching
from tournaments.events.name_search import Circle
from tournaments.events.views.player_field import PlayerField, Typed
from tournaments.exchange.reading.values import keyword

ONE_NAME = [
    ("Müller", "MUELLER"),
    ("Wiśniewski", "Wisniewski"),
    ("Groß", "GROSS"),
    ("Großschmidt", "Grossschmidt"),
    ("Søren", "Sören"),
    ("Łukasz", "Lukasz"),
    ("Yılmaz", "YILMAZ"),
    ("İlhan", "Ilhan"),
    ("Noël", "Noel"),
    ("Nguyễn", "Nguyen"),
    ("Андрей", "АНДРЕЙ"),
]


@pytest.mark.parametrize(("one", "other"), ONE_NAME + [pair[::-1] for pair in ONE_NAME])
def test_identity_search_headings_and_erasing_agree_on_a_spelling(one, other):
    assert name_key(one) == name_key(other)
    assert keyword(one) == keyword(other)
    assert matching([one, "Lenz"], other, str) == [one]
    assert re.fullmatch(any_spelling(one), other, re.IGNORECASE)


def test_an_umlaut_may_be_two_characters():
    assert name_key(unicodedata.normalize("NFD", "Müller")) == name_key("Mueller")


def test_muller_is_someone_else_but_a_search_finds_all():
    names = ["Müller", "Mueller", "Muller"]
    assert name_key("Muller") != name_key("Müller")
    assert not re.fullmatch(any_spelling("Müller"), "Muller", re.IGNORECASE)
    assert [matching(names, typed, str) for typed in names] == [names] * 3


def test_an_umlaut_sorts_as_its_vowel():
    names = ["Ärmel", "Arndt", "Mucha", "Müller", "Munz", "Özil", "Pohl", "Zander"]
    assert sorted(set(names), key=fold) == names


def test_a_name_typed_in_another_spelling_is_no_new_guest(director):
    club = director.club
    member = club.players.create(first_name="Jörg", last_name="Müller")
    field = PlayerField(Circle(club.pk))
    assert field.clean("mueller, joerg") == member
    with pytest.raises(ValidationError, match="dieselbe Person"):
        field.clean("Jörg Muller")

    twin = club.players.create(first_name="Joerg", last_name="Mueller")
    assert field.clean(Typed("Joerg Mueller", str(twin.pk))) == twin
    with pytest.raises(ValidationError, match="mehrmals"):
        field.clean("Jörg Müller")
