"""Every way through the everyday faults, written out apart from the table."""

import pytest

from skat.rules.clauses import CLAUSES
from skat.rules.disputes.adviser import advise

# what, offenders (A declarer, G defender, D dealer), answers in the order asked, outcome, basis.
# A basis is a clause that was seen, "~" and a section known second-hand, or "?" for unchecked.
WAYS = """
revoke AGD +could_follow stop 4.2.3
revoke AGD -could_follow no_fault 4.2.3
lead_out_of_turn AGD +trick_complete no_fault ?
lead_out_of_turn AGD -trick_complete stop 4.1.3
play_out_of_turn A no_fault ?
play_out_of_turn GD +mattered stop ?
play_out_of_turn GD -mattered referee ?
two_cards A +sure_winners no_fault ~4.1
two_cards A -sure_winners correct ?
two_cards GD +partner_saw stop ?
two_cards GD -partner_saw correct ?
card_exposed A no_fault ~4.2
card_exposed GD +partner_saw stop ~4.2
card_exposed GD -partner_saw no_fault ~4.2
card_taken_back AGD +lay_on_table correct 4.1.2
card_taken_back A -lay_on_table no_fault ~4.2
card_taken_back GD -lay_on_table +partner_saw stop ~4.2
card_taken_back GD -lay_on_table -partner_saw no_fault ~4.2
remark A referee ?
remark GD -could_steer no_fault 4.2.9
remark GD +could_steer +wins_unaided no_fault ~4.2
remark GD +could_steer -wins_unaided stop ~4.2
stopping_partner GD stop ?
counting_aloud A referee ?
counting_aloud GD stop ?
old_tricks AGD +last_trick_in_time no_fault ~4.4
old_tricks AGD -last_trick_in_time stop 4.4.6
tricks_not_gathered A +takes_rest no_fault ?
tricks_not_gathered A -takes_rest stop ?
tricks_not_gathered GD correct ?
incomplete_trick AGD +trick_is_his correct 4.4.1
incomplete_trick AGD -trick_is_his stop 4.4.1
skat_seen_in_play AG stop ~4.1
skat_seen_in_play D +permitted no_fault ~4.1
skat_seen_in_play D -permitted stop ?
discard_changed A -announced no_fault 3.4.8
discard_changed A +announced +true_claim no_fault 3.4.8
discard_changed A +announced -true_claim stop 3.4.8
wrong_discard A +announced stop ~3.4
wrong_discard A -announced correct ~3.4
bad_announcement A +impossible correct 3.4.5
bad_announcement A -impossible correct ~3.4
lead_before_announcement A +had_lead correct ?
lead_before_announcement A -had_lead stop 4.1.1
lead_before_announcement GD stop ?
bad_cut D +before_pickup redeal 3.2.13
bad_cut D -before_pickup no_fault 3.2.13
card_turned_up D +dealer_to_blame redeal ~3.2
card_turned_up D -dealer_to_blame no_fault ?
bid_misheard AGD +all_agree no_fault ~3.3
bid_misheard AGD -all_agree referee ?
list_error AGD +all_agree correct ?
list_error AGD -all_agree referee ?
""".strip().splitlines()
OFFENDERS = {"A": "declarer", "G": "defender", "D": "dealer"}


def answer(what, by, **answers):
    return advise({"kind": "fault", "what": what, "by": by, "answers": answers}).public(str)


@pytest.mark.parametrize("way", WAYS)
def test_the_questions_come_in_their_order_and_end_as_the_rules_say(way):
    what, offenders, *steps, outcome, basis = way.split()
    for by in map(OFFENDERS.get, offenders):
        given = {}
        for step in steps:
            asked = answer(what, by, **given)
            assert (asked["outcome"], asked["ask"], "source" in asked) == ("ask", step[1:], False)
            given[step[1:]] = step[0] == "+"
        end = answer(what, by, **given)
        source = {"?": "unchecked", "~": "second_hand"}.get(basis[0], "seen")
        against = ("declarer" if by == "declarer" else "defenders") if outcome == "stop" else None
        assert (end["outcome"], end["source"], end.get("against")) == (outcome, source, against)
        (reason,) = end["reasons"]
        book = "isko-2018" if what == "bad_cut" else "isko-1999"
        cited = (None, None) if source == "unchecked" else (book, basis.lstrip("~"))
        assert (reason["book"], reason["clause"]) == cited
        assert source == "unchecked" or cited in CLAUSES


def test_an_offender_whom_the_rules_do_not_provide_for_is_refused():
    provided = {(way.split()[0], letter) for way in WAYS for letter in way.split()[1]}
    faults = {what for what, _ in provided}
    assert len(faults) == 21
    for what in faults:
        for letter, by in OFFENDERS.items():
            fields = [error["field"] for error in answer(what, by).get("errors", [])]
            assert fields == ([] if (what, letter) in provided else ["by"])


def test_a_player_of_either_side_will_do_only_while_the_side_makes_no_difference():
    assert answer("card_taken_back", "player", lay_on_table=True)["outcome"] == "correct"
    assert answer("card_taken_back", "player", lay_on_table=False)["status"] == "invalid"
    assert answer("wrong_discard", "player")["status"] == "invalid"


@pytest.mark.parametrize("answers", [{"could_folow": True}, {"could_follow": "yes"}, {"could_follow": 1}])
def test_an_answer_that_is_none_is_refused(answers):
    assert [error["field"] for error in answer("revoke", "defender", **answers)["errors"]] == ["answers"]
