import gettext
import os
import shutil
import subprocess
import sys

import pytest

from tests.hosting.running import ROOT


@pytest.fixture
def project(tmp_path):
    for folder in ("scripts", "templates", "skat/rules"):
        (tmp_path / folder).mkdir(parents=True)
    shutil.copy(ROOT / "scripts/translate", tmp_path / "scripts")
    for module in ("phrases.py", "phrase_keys.py"):
        shutil.copy(ROOT / "skat/rules" / module, tmp_path / "skat/rules")
    for empty in ("skat/__init__.py", "skat/rules/phrase_keys.tsv"):
        (tmp_path / empty).touch()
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


def replace(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def evaluate(project, expression):
    code = f"from skat.rules.phrases import *; print({expression})"
    return subprocess.check_output([sys.executable, "-c", code], cwd=project, text=True).strip()


def test_a_phrase_without_a_key_fails_the_check(project):
    assert "no key: 'Tisch %(number)s'" in translate(project, "--check").stderr
    translate(project)
    assert "no key" not in translate(project, "--check").stderr


def test_stored_rows_follow_a_new_wording(project):
    translate(project)
    stored = evaluate(project, "phrase('Tisch %(number)s', number=7).model_dump()")
    for file in ("skat/words.py", "skat/rules/phrase_keys.tsv"):
        replace(project / file, "Tisch %", "Am Tisch %")
    translate(project)

    released = {"text": "Tisch %(number)s", "values": {"number": 7}}
    assert evaluate(project, f"Phrase.model_validate({stored}).render()") == "Am Tisch 7"
    assert evaluate(project, f"with_phrase_keys({released})") == stored


def test_a_wording_that_comes_back_does_not_take_the_key_that_it_had(project):
    translate(project)
    replace(project / "skat/rules/phrase_keys.tsv", "Tisch %", "Am Tisch %")
    translate(project)
    assert evaluate(project, "list(SENTENCES.values())") == "['Am Tisch %(number)s', 'Tisch %(number)s']"


def test_a_new_wording_cannot_ask_for_a_value_that_was_not_stored(project):
    translate(project)
    replace(project / "skat/rules/phrase_keys.tsv", "Tisch %", "Serie %(series)s, Tisch %")
    assert "stored rows have no series" in translate(project, "--check").stderr


def test_a_retired_phrase_keeps_its_key_and_its_english(project):
    translate(project)
    replace(project / "skat/locale/en/LC_MESSAGES/django.po", 's"\nmsgstr ""', 's"\nmsgstr "Table %(number)s"')
    (project / "skat/words.py").unlink()
    translate(project)

    assert evaluate(project, "list(SENTENCES.values())") == "['Tisch %(number)s']"
    english = gettext.translation("django", project / "skat/locale", ["en"])
    assert english.gettext("Tisch %(number)s") == "Table %(number)s"


@pytest.mark.parametrize(("ci", "status"), [("", 0), ("1", 1)])
def test_without_node_the_scripts_go_unchecked_except_in_ci(tmp_path, ci, status):
    environment = {"CI": ci, "PATH": str(tmp_path)}
    done = subprocess.run([ROOT / "scripts/test-javascript"], env=environment, capture_output=True, text=True)
    assert (done.returncode, "Node is not installed" in done.stderr) == (status, True)


def test_the_lock_file_names_no_registry():
    assert '"resolved"' not in (ROOT / "package-lock.json").read_text()


@pytest.mark.parametrize(("ci", "status"), [("", 0), ("1", 1)])
def test_a_skipped_test_fails_in_ci_alone(tmp_path, ci, status):
    (tmp_path / "test_it.py").write_text("import pytest\ndef test_it(): pytest.skip('no browser')")
    environment = os.environ | {"CI": ci, "PYTHONPATH": str(ROOT), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "pytest", "-p", "tests.no_skips"]
    assert subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True).returncode == status
