"""Every address that the product answers."""

import re
from dataclasses import dataclass

from django.urls import URLResolver, get_resolver

from skat.site.api import api

# A placeholder, with the last fixed word before it.
PLACEHOLDER = re.compile(r"(?:([\w-]+)/)?<(?:\w+:)?(\w+)>")


@dataclass(frozen=True)
class Route:
    name: str
    pattern: str
    api_methods: tuple[str, ...]  # none for a page

    @property
    def arguments(self):
        return [name for _word, name in PLACEHOLDER.findall(self.pattern)]


def _walk(patterns, prefix="/", namespace=""):
    for each in patterns:
        pattern = prefix + str(each.pattern)
        if isinstance(each, URLResolver):
            yield from _walk(each.url_patterns, pattern, f"{each.namespace}:" if each.namespace else namespace)
        else:
            yield f"{namespace}{each.name}", pattern


def _api_methods():
    methods = {}
    for router in api._get_bound_routers():
        for view in router.path_operations.values():
            for operation in view.operations:
                name = getattr(operation, "url_name", "") or api.get_operation_url_name(operation, router)
                methods.setdefault(f"api:{name}", []).extend(operation.methods)
    return methods


def routes():
    """By name. Only the methods of one API address may share a name."""
    found, methods = {}, _api_methods()
    for name, pattern in _walk(get_resolver().url_patterns):
        route = Route(name, pattern, tuple(methods.get(name, ())))
        assert found.setdefault(name, route) == route, f"two addresses are named {name}"
    return found
