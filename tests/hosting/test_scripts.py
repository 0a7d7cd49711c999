import gettext
import os
import shutil
import subprocess
import sys

import pytest

from tests.hosting.running import ROOT


@pytest.fixture
def project(tmp_path):
    for folder in ("scripts", "templates", "skat"):
        (tmp_path / folder).mkdir(parents=True)
    shutil.copy(ROOT / "scripts/translate", tmp_path / "scripts")
    (tmp_path / "skat/words.py").write_text('phrase("Tisch %(number)s", number=1)\nngettext("Spiel", "Spiele", 2)')
    (tmp_path / "templates/page.html").write_text("{% trans %}\n  Gut\n  Blatt\n{% endtrans %}")
    return tmp_path


def translate(project, *options):
    return subprocess.run([sys.executable, project / "scripts/translate", *options], capture_output=True, text=True)


def test_the_catalogue_is_checked_until_it_is_complete_and_compiled(project):
    translate(project)
    assert "missing: 'Gut Blatt'" in translate(project, "--check").stderr

    po = project / "skat/locale/en/LC_MESSAGES/django.po"
    text = po.read_text().replace('Blatt"\nmsgstr ""', 'Blatt"\nmsgstr "Good cards"')
    text = text.replace('[0] ""', '[0] "game"').replace('[1] ""', '[1] "games"')
    po.write_text(text.replace('s"\nmsgstr ""', 's"\nmsgstr "Table %(n)s"') + 'msgid "Alt"\nmsgstr "Old"\n')
    complaints = translate(project, "--check").stderr
    assert all(each in complaints for each in ("placeholders differ: 'Tisch", "obsolete: 'Alt'", "stale"))

    po.write_text(po.read_text().replace("%(n)s", "%(number)s"))
    translate(project)
    assert translate(project, "--check").returncode == 0
    english = gettext.translation("django", project / "skat/locale", ["en"])
    assert (english.gettext("Gut Blatt"), english.ngettext("Spiel", "Spiele", 2)) == ("Good cards", "games")


@pytest.mark.parametrize(("ci", "status"), [("", 0), ("1", 1)])
def test_a_skipped_test_fails_in_ci_alone(tmp_path, ci, status):
    (tmp_path / "test_it.py").write_text("import pytest\ndef test_it(): pytest.skip('no browser')")
    environment = os.environ | {"CI": ci, "PYTHONPATH": str(ROOT), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "pytest", "-p", "tests.no_skips"]
    assert subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True).returncode == status
