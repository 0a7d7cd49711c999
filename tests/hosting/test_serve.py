"""`serve` as a process of its own."""

import socket
import sqlite3
from contextlib import ExitStack, closing

import pytest

from tests.hosting.running import Installation, Visitor, eventually

# Linux sends all of 127.0.0.0/8 to loopback, where only a server that listens on every address answers this one.
ANOTHER_ADDRESS = "127.0.0.2"


@pytest.fixture(scope="module")
def laptop(tmp_path_factory):
    with Installation(tmp_path_factory.mktemp("laptop")) as installation:
        installation.start()
        installation.director = Visitor(installation)
        installation.club = installation.director.become_first_director()
        yield installation


def test_the_printed_link_makes_the_first_director_once(laptop):
    assert laptop.director.get(f"{laptop.club}backups/").status_code == 200
    assert laptop.ask(laptop.printed_paths()[0]).status == 404


def test_a_busy_port_is_named(laptop):
    second = laptop.run("serve", "--port", laptop.port, check=False)
    assert second.returncode == 1
    assert f"Port {laptop.port} ist nicht frei" in second.stderr


def test_idle_phones_do_not_block_others(laptop):
    with ExitStack() as phones:
        for _ in range(200):
            phone = phones.enter_context(socket.create_connection(("127.0.0.1", laptop.port), timeout=30))
            phone.sendall(b"GET /healthz HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
            assert phone.recv(4096).startswith(b"HTTP/1.1 200")
        assert laptop.answers()


def test_the_director_opens_and_closes_the_hall_while_it_runs(laptop):
    assert not laptop.answers(ANOTHER_ADDRESS)
    assert 'class="qr"' not in laptop.director.get(f"{laptop.club}hall/").text

    laptop.director.post(f"{laptop.club}hall/", open="")
    eventually(lambda: laptop.answers(ANOTHER_ADDRESS))
    page = laptop.director.get(f"{laptop.club}hall/").text
    assert "Für den Saal schließen" in page
    assert "//127." not in page

    laptop.director.post(f"{laptop.club}hall/", close="")
    eventually(lambda: not laptop.answers(ANOTHER_ADDRESS) and laptop.answers())


def test_a_forgotten_password_is_reset_by_a_link_in_the_terminal(laptop):
    helga = Visitor(laptop)
    helga.post("/login/forgotten/", username="Helga")
    helga.post(laptop.printed_paths()[-1], password="Grand ouvert")
    assert helga.get(f"{laptop.club}backups/").url.endswith("/backups/")
    laptop.director = helga


def test_a_link_from_another_command_has_the_port_that_is_served(laptop):
    assert laptop.run("reset_password", "helga").stdout.startswith(f"http://127.0.0.1:{laptop.port}/")


def test_the_hall_is_open_again_after_a_restart_in_mid_series(tmp_path):
    with Installation(tmp_path) as laptop:
        laptop.demo(players=4, series=0)
        laptop.start("--hall")
        laptop.kill()
        laptop.start()
        assert laptop.answers(ANOTHER_ADDRESS)


def test_a_migration_is_preceded_by_a_copy_with_the_latest_rows(laptop):
    assert not list(laptop.data.glob("backups/before-upgrade-*"))
    laptop.run("migrate", "axes", "zero")
    laptop.run("migrate")
    copy = max(laptop.data.glob("backups/before-upgrade-*.sqlite3"))
    with closing(sqlite3.connect(copy)) as database:
        assert database.execute("SELECT name FROM tournaments_club").fetchall() == [("Reizende Buben",)]


def test_the_demo_keeps_to_its_own_database_and_its_links_work(tmp_path):
    with Installation(tmp_path, DATABASE_URL=f"postgres:///vorhand?host={tmp_path}") as demo:
        demo.start("--demo")
        pages = [Visitor(demo).get(path) for path in demo.printed_paths()]
    assert [page.status_code for page in pages] == [200] * 3
    assert "/events/" in pages[0].url
    assert [each.name for each in demo.data.iterdir()] == ["demo"]


def test_a_server_behind_a_proxy_passes_the_deployment_checks(tmp_path):
    server = Installation(tmp_path, VORHAND_ORIGIN="https://skat.example.org")
    assert "no issues (0 silenced)" in server.run("check", "--deploy").stdout


@pytest.mark.parametrize("command", [("add_club", "Nachbarn", "Uwe"), ("reset_password", "uwe")])
def test_a_command_before_the_first_start_says_what_to_do(tmp_path, command):
    said = Installation(tmp_path).run(*command, check=False).stderr
    assert "Bitte starten Sie Vorhand zuerst einmal" in said and "Traceback" not in said
