import pytest

from tournaments.web.address import client_address, hall_origin, likeliest_first


@pytest.mark.parametrize("host", ["127.0.0.1:8000", "127.0.1.1", "localhost:8000", "[::1]:8000", "0.0.0.0:8000"])
def test_loopback_is_no_address_for_phones(rf, host):
    assert hall_origin(rf.get("/", HTTP_HOST=host)) is None


def test_an_address_that_was_reached_over_the_network_serves_phones_too(rf):
    assert hall_origin(rf.get("/", HTTP_HOST="192.168.1.5:8000")) == "http://192.168.1.5:8000"


def test_a_server_gives_its_public_address(rf, settings):
    settings.PUBLIC_ORIGIN = "https://skat.example.org"
    assert hall_origin(rf.get("/", HTTP_HOST="127.0.0.1")) == "https://skat.example.org"


def test_the_routers_network_comes_before_vpn_and_virtual_adapters():
    found = ["127.0.0.1", "169.254.3.4", "192.168.56.1", "10.8.0.6", "192.168.178.23"]
    assert likeliest_first(found) == ["192.168.178.23", "10.8.0.6", "192.168.56.1"]


def test_only_the_proxys_word_on_a_clients_address_counts(rf, settings):
    request = rf.get("/", REMOTE_ADDR="127.0.0.1", HTTP_X_FORWARDED_FOR="203.0.113.9, 198.51.100.7")
    assert client_address(request) == "127.0.0.1"
    settings.PUBLIC_ORIGIN = "https://skat.example.org"
    assert client_address(request) == "198.51.100.7"
