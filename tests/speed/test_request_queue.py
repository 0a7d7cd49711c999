import threading

import pytest

from tournaments.hosting.request_queue import RequestQueue


def test_a_long_request_does_not_hold_up_the_next():
    began, may_end = threading.Event(), threading.Event()
    application = RequestQueue(lambda work: work())
    long = threading.Thread(target=application, args=[lambda: (began.set(), may_end.wait(30))])
    long.start()
    began.wait(30)
    assert application(long.is_alive)
    may_end.set()
    long.join()


def test_a_request_that_fails_gives_up_its_turn():
    application = RequestQueue(lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        application()
    assert not application.turn.locked()
