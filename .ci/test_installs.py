"""Both ways to install give a `vorhand` that serves the whole demo from an empty folder."""

import re
import subprocess
import sys
import venv

import pytest

from tests.hosting.running import ROOT, Installation, Visitor


def pip(python, *arguments):
    subprocess.run([sys.executable, "-m", "pip", "--python", python, "--quiet", *arguments], check=True)


def wheel(folder):
    pip(sys.executable, "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def repository(folder):
    return f"git+{ROOT.as_uri()}"


def own_files(folder):
    return {file: file.stat().st_mtime for file in folder.rglob("*") if file.is_file() and file.suffix != ".pyc"}


@pytest.mark.parametrize("source", [wheel, repository])
def test_the_installed_command_serves_the_demo(tmp_path, source):
    venv.create(tmp_path / "venv")
    programs = tmp_path / "venv/bin"
    pip(programs / "python", "install", "--no-compile", "--constraint", ROOT / "requirements.txt", source(tmp_path))
    installed_files = own_files(tmp_path / "venv")

    with Installation(tmp_path / "empty", [programs / "vorhand"]) as installed:
        installed.start("--demo")
        director = Visitor(installed)
        pages = [director.get(path) for path in installed.printed_paths()]
        assert [page.status_code for page in pages] == [200] * 3

        assets = {asset for page in pages for asset in re.findall(r'"(/static/[^"]+)"', page.text)}
        assert {director.get(asset).status_code for asset in assets} == {200}
        assert director.get(f"{installed.printed_paths()[2]}export/?format=pdf").content.startswith(b"%PDF")
        english = installed.ask("/login/", headers={"Accept-Language": "en"}).body.decode()
        assert "Anmeldename" not in english
    assert own_files(tmp_path / "venv") == installed_files  # so the program's folder may be read-only
