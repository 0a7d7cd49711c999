def test_a_double_tap_makes_one_event(director, directing):
    sent = {"kind": "club-night", "date": "2027-01-08", "seen": 0}
    replies = [directing.post(f"/clubs/{director.club_id}/events/new/", sent) for _ in range(2)]
    assert ([each.status_code for each in replies], director.club.events.count()) == ([302, 422], 1)
