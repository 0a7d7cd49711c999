"""What rulings mean. A later one in the same case takes the earlier one's place."""

from dataclasses import dataclass

from tests.machine.model.deal import REFEREE, Deal, Word
from tests.machine.model.games import PASSED


@dataclass(eq=False)
class Ruling:
    rank: int
    stands: bool = True


@dataclass(eq=False)
class Case:
    uid: object
    deal: Deal
    ruling: Ruling | None = None
    appealed: bool = False
    decisions: int = 0

    @property
    def unsettled(self):
        return self.ruling is None or self.appealed


def withdraw(table, case, *, in_play):
    """As if nobody had called. So the one game that a phone sent for the open line meanwhile has arrived."""
    assert case.ruling is None, "a decision has been withdrawn"
    deal = case.deal
    if case in deal.cases:
        deal.cases.remove(case)
        deal.withdrawn.append(case)
        sent = [each for each in deal.objections + deal.dismissed if each]
        is_free = in_play and not (deal.outcome or deal.struck or deal.called or table.sheet_with(deal))
        return sent[0] if is_free and len(sent) == 1 else None
    return None


def uphold(table, case, rank):
    _decided(case, rank)
    case.ruling.rank = rank
    if case in case.deal.bars:
        case.deal.bars[case] = rank, case.deal.bars[case][1]
    for deal in table.all_deals:
        if deal.word.ruling is case.ruling and (deal.outcome or deal.struck) and deal.rank <= rank:
            _write(table, deal, deal.word, case.ruling)


def rule(table, case, rank, action, *, game=None, barred=(), replayed=()):
    _decided(case, rank)
    deal, fallen, case.ruling = case.deal, case.ruling, Ruling(rank)
    words = _take_back(table, fallen) if fallen else {}
    deal.bars.pop(case, None)
    match action:
        case "score" | "pass":
            words[deal] = Word(game if action == "score" else PASSED)
            assert words[deal].outcome.declarer not in deal.barred, "another case has barred him"
        case "play_on":
            words[deal], deal.bars[case] = Word(), (rank, set(barred))
        case "redeal" | "replay":
            table.had_replay |= action == "replay"
            for each in replayed or [deal]:
                words[each] = Word()
                each.bars = {other: bar for other, bar in each.bars.items() if bar[0] > rank}
        case "strike":
            words[deal] = Word(deal.word.outcome, strikes=True)
        case "stands" if deal.outcome and deal.rank < REFEREE and not _has_word_of(deal, fallen):
            words[deal] = deal.word
    for each, word in words.items():
        _write(table, each, word, case.ruling)


def _decided(case, rank):
    assert not case.ruling or rank >= case.ruling.rank, "a lower instance has replaced a higher one's decision"
    case.appealed, case.decisions = False, case.decisions + 1


def _has_word_of(deal, ruling):
    return ruling and any(word.ruling is ruling for word in deal.words)


def _take_back(table, fallen):
    """Each of its lines goes back to before the dispute, unless another ruling on it stands."""
    fallen.stands, words = False, {}
    for deal in table.all_deals:
        if _has_word_of(deal, fallen):
            history = [Word(), *deal.words]
            for place in reversed(range(len(history))):
                if ruling := history[place].ruling:
                    if ruling.stands:
                        break
                    words[deal] = history[place - 1]
    return words


def _write(table, deal, word, ruling):
    """Another case's ruling that comes back into force stays that case's."""
    author = word.ruling or ruling
    if word.strikes and not deal.struck:
        table.strike(deal, ruling.rank, ruling=author)
        return
    was_struck = deal.struck
    deal.say(word.outcome, ruling.rank, strikes=word.strikes, sent=word.sent, ruling=author)
    if was_struck and not deal.struck:
        table.take_in_again(deal)
