"""Reading a series back, and pressing the director's buttons."""

from django.urls import reverse


def numbers(series):
    """Start numbers by table and seat."""
    lists = series.lists.all()
    return [list(each.seats.order_by("number").values_list("entry__start_number", flat=True)) for each in lists]


def post(client, route, pk, **data):
    response = client.post(reverse(route, args=[pk]), data)
    assert response.status_code == 302, response.content.decode()
    return response


def refused(client, route, pk, **data):
    response = client.post(reverse(route, args=[pk]), data)
    assert response.status_code == 422
    return response.content.decode()


def text(client, route, *args):
    response = client.get(reverse(route, args=args))
    assert response.status_code == 200
    return response.content.decode()
