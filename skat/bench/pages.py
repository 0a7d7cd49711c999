"""Every page that links lead to, and what the table's page weighs."""

import html
import re
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from urllib.parse import parse_qsl, urljoin, urlsplit

from django.urls import resolve

from skat.bench.client import Client
from skat.bench.steps import repeat

LINK = re.compile(r'(?:href|hx-get)="([/?][^"#]*)')
NEEDED = re.compile(r'(?:src|href)="(/static/[^"]+)"|from "(\./[^"]+)"|url\("?(?!data:)([^")]+)')
# The first changes a cookie, and the second is timed with the files.
LEFT_OUT = ("language", "download-backup")


def kind_of(path: str) -> str:
    """One page of each kind is timed: its route, and the format of a download."""
    parts = urlsplit(path)
    wanted = dict(parse_qsl(parts.query)).get("format")
    return resolve(parts.path).view_name + (f" as {wanted}" if wanted else "")


def crawl(client: Client, starts: list[str], follows: Callable[[str], bool]) -> Iterator[tuple[str, str, bool]]:
    """The kind and path of each page that answers, and whether it is a file."""
    waiting, seen = deque(starts), set(LEFT_OUT)
    while waiting:
        path = waiting.popleft()
        if path.startswith("/static/") or not follows(path) or (kind := kind_of(path)) in seen:
            continue
        seen.add(kind)
        reply = client.get(path).expect(200, 302, 403, 404, 405, 422)
        if reply.status == 302:
            waiting.append(reply.headers["Location"])
        elif reply.status == 200:
            is_page = reply.headers.get_content_type() == "text/html"
            yield kind, path, "Content-Disposition" in reply.headers
            waiting.extend(urljoin(path, html.unescape(link)) for link in LINK.findall(reply.text if is_page else ""))


def time_page(client: Client, path: str, times: int, change: Callable[[], object]) -> list[float]:
    """Something changes before each request, so that no cache answers it."""
    return repeat(partial(client.get, path), times, before=change)


def first_load_bytes(client: Client, path: str) -> int:
    """The page with its styles, scripts and pictures, and all that these import, as sent."""
    waiting, sizes = [path], {}
    while waiting:
        path = waiting.pop()
        if path not in sizes:
            reply = client.get(path).expect(200)
            sizes[path] = len(reply.sent)
            needed = [] if ".min." in path else NEEDED.findall(reply.body.decode(errors="ignore"))
            waiting += [urljoin(path, "".join(groups)) for groups in needed]
    return sum(sizes.values())
