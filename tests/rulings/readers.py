"""A case as each of its readers gets it."""

from io import BytesIO

from django.urls import reverse
from pypdf import PdfReader

from tournaments.web.tokens import issue_token


def table_view(client, case):
    return client.get(reverse("table-case", args=[case.game_list.code, case.uid])).text


def table_notice(client, case):
    return client.get(reverse("table-cases", args=[case.game_list.code])).text


def report_text(client, case):
    pdf = PdfReader(BytesIO(client.get(reverse("case-report", args=[case.pk])).content))
    return " ".join(" ".join(page.extract_text() for page in pdf.pages).split())


def as_json(client, case, by):
    return client.get(f"/api/cases/{case.pk}", headers={"Authorization": f"Bearer {issue_token(by, 'Test')}"}).json()
