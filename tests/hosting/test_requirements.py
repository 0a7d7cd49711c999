import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.hosting.running import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
TOOLS = PROJECT["optional-dependencies"]["dev"]


def pins(name):
    lines = [Requirement(line) for line in (ROOT / name).read_text().splitlines() if not line.startswith("#")]
    assert all([each.operator for each in line.specifier] == ["=="] for line in lines)
    return {canonicalize_name(line.name): next(iter(line.specifier)).version for line in lines}


@pytest.mark.parametrize(
    ("name", "declared"), [("requirements.txt", PROJECT["dependencies"]), ("requirements-dev.txt", TOOLS)]
)
def test_whatever_is_declared_is_pinned(name, declared):
    pinned = pins(name)
    for requirement in map(Requirement, declared):
        assert pinned[canonicalize_name(requirement.name)] in requirement.specifier


def test_tests_run_on_the_versions_that_clubs_get():
    assert pins("requirements.txt").items() <= pins("requirements-dev.txt").items()


def test_a_club_installs_no_test_tools():
    assert not set(TOOLS) & set(pins("requirements.txt"))
