"""Under which address phones reach this installation."""

from contextlib import suppress
from datetime import datetime
from ipaddress import IPv4Address, ip_address
from pathlib import Path
from typing import Any

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from pydantic import BaseModel


class Listening(BaseModel):
    """Where `serve` listens. It is kept in the data folder, for other commands and for the next start."""

    is_open: bool = False
    port: int = 8000
    chosen_address: str = ""  # the one in the QR codes

    @classmethod
    def recall(cls) -> "Listening":
        try:
            return Listening.model_validate_json(_file().read_bytes())
        except (OSError, ValueError):
            return Listening()

    def remember(self) -> None:
        with suppress(OSError):  # a full disk must not keep the hall from being served
            _file().write_text(self.model_dump_json(include=set(Listening.model_fields)), encoding="utf-8")

    def choose(self, address: str) -> None:
        self.chosen_address = address
        self.remember()


def _file() -> Path:
    return Path(settings.DATA_DIR, "listening.json")


class Hall(Listening):
    """What this web process knows of its socket. `serve` fills it in; a laptop has just one such process."""

    supervisor: Any = None  # a pipe to it
    phone_seen_at: datetime | None = None

    def listen(self, port: int, to_hall: bool) -> None:
        self.port, self.is_open, self.chosen_address = port, to_hall, Listening.recall().chosen_address

    @property
    def has_moved(self) -> bool:
        """Whether the QR codes that are out lead to an address which the router has taken away."""
        addresses = network_addresses() if self.is_open and self.chosen_address else []
        return bool(addresses) and self.chosen_address not in addresses

    def switch(self, to_hall: bool) -> None:
        """Asks the supervisor to listen on the hall's network, or on loopback alone."""
        if self.supervisor and to_hall != self.is_open:
            self.supervisor.send(to_hall)


hall = Hall()


def hall_origin(request: HttpRequest | None = None) -> str | None:
    """Such as "http://192.168.1.5:8000", or None while no phone could get through."""
    if settings.PUBLIC_ORIGIN:
        return str(settings.PUBLIC_ORIGIN)
    if request and not is_loopback(split_domain_port(request.get_host())[0]):
        return f"{request.scheme}://{request.get_host()}"
    if hall.is_open and (addresses := network_addresses()):
        if not hall.chosen_address:
            hall.choose(addresses[0])
        return f"http://{hall.chosen_address if hall.chosen_address in addresses else addresses[0]}:{hall.port}"
    return None


def local_origin() -> str:
    """For links that are printed in the terminal."""
    return str(settings.PUBLIC_ORIGIN) or f"http://127.0.0.1:{Listening.recall().port}"


def is_loopback(host: str) -> bool:
    try:
        address = ip_address(host.strip("[]"))
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def network_addresses() -> list[str]:
    """This machine's addresses as its adapters report them, so that no packet is sent."""
    return likeliest_first([ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)])


def likeliest_first(addresses: list[str]) -> list[str]:
    """A router's network comes first. Virtual adapters mostly give this machine the address ending in 1."""
    usable = [each for each in addresses if not is_loopback(each) and not IPv4Address(each).is_link_local]
    return sorted(usable, key=lambda each: (each.endswith(".1"), not each.startswith("192.168.")))


def client_address(request: HttpRequest) -> str:
    """Behind the proxy this is the address that the proxy appended; a client can forge the ones before it."""
    forwarded = request.headers.get("X-Forwarded-For", "") if settings.PUBLIC_ORIGIN else ""
    return forwarded.rpartition(",")[2].strip() or str(request.META.get("REMOTE_ADDR", ""))
