"""The OpenAPI schema as a page of our own: Swagger UI fails on a phone and with a screen reader."""

from collections import defaultdict
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from ninja import NinjaAPI
from ninja.openapi.docs import DocsBase


class Reference(DocsBase):
    def render_page(self, request: HttpRequest, api: NinjaAPI, **kwargs: Any) -> HttpResponse:
        schema, calls = api.get_openapi_schema(), defaultdict(list)
        for path, methods in schema["paths"].items():
            for method, call in methods.items():
                calls[call.get("tags", ["other"])[0]].append((method.upper(), path, call))
        return render(request, "web/api_reference.html", {"calls": calls, "shapes": schema["components"]["schemas"]})
