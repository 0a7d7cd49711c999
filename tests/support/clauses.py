from skat.rules.facts import Book
from skat.rules.verdict import Cited


def of_1999(*numbers):
    return [Cited(Book.ISKO_1999, number) for number in numbers]


def of_2018(*numbers):
    return [Cited(Book.ISKO_2018, number) for number in numbers]
