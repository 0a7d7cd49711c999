import re

from tests.hosting.running import Installation


def test_the_benchmark_runs_at_a_tiny_size_and_leaves_the_data_folder_alone(tmp_path):
    installation = Installation(tmp_path)
    printed = installation.run("bench", "--tiny", "--only", "usual", "load").stdout
    for work in ("/healthz", "Enter a game", "Ranking unchanged, page", "Restore the event", "Polls meanwhile"):
        assert re.search(rf"^{work}\D*( +\d+\.\d+){{4}}", printed, re.MULTILINE), printed
    for count in ("Errors", "Games lost"):
        assert re.search(rf"^{count} +0 ", printed, re.MULTILINE), printed
    assert not list(installation.data.glob("*.sqlite3"))


def test_it_wants_a_url_that_names_no_database_of_its_own(tmp_path):
    refused = Installation(tmp_path).run("bench", "--postgres", "postgres://127.0.0.1/a?dbname=b", check=False)
    assert refused.returncode == 1
    assert "--postgres needs a URL" in refused.stderr
