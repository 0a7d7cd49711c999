"""The demo's cases, which go through the same verbs as real ones."""

from itertools import cycle
from uuid import uuid4

from rulings.cases import add_finding, add_statement, open_case, take_case
from rulings.decisions import decide
from rulings.models import Action, Case, Level, Statement
from rulings.panel import appeal
from rulings.proposals import Order, proposal_for
from skat.rules.clauses import meant_by
from skat.rules.facts import Facts
from tournaments.core.ledger import ledger_of
from tournaments.models import Event, GameList, Official, Series

Side = Statement.Side


def add_demo_cases(event: Event, by: Official) -> None:
    """Each case takes the next line of a running list. The last is left waiting for a referee."""
    running = GameList.objects.filter(series__event=event, series__state=Series.State.RUNNING, confirmed=False)
    lists = [each for each in running.order_by("-table") if each.dealt + len(STORIES) <= each.planned_games]
    for story, game_list in zip(STORIES, cycle(lists), strict=False):
        case, _new = open_case(game_list, uuid4(), ledger_of(game_list).next_number, None)
        story(case, by)


def _wandering_skat(case: Case, by: Official) -> None:
    account = (
        "Nach 18 und Vorhands Passen griff Mittelhand in den Skat, obwohl Hinterhand noch nichts gesagt hatte. "
        "Wir haben aus den zwölf Karten einen neuen gezogen, und den nahm sich Hinterhand ohne ein Wort."
    )
    add_statement(case, Side.TABLE, account, None)
    events = [
        {"who": "middlehand", "does": "bid", "value": 18},
        {"who": "forehand", "does": "pass"},
        {"who": "middlehand", "does": "take_skat", "identifiable": False},
        {"who": "rearhand", "does": "take_skat"},
        {"who": "forehand", "does": "pass"},
    ]
    decide(case, Level.REFEREE, Order(Action.REDEALT, text="Der wandernde Skat: Ich habe neu geben lassen."), by)
    appeal(case, case.deal.players[0], "Es war richtig gegeben. Ich hätte als Einziger noch reizen dürfen.", by)
    add_finding(case, {"kind": "auction", "events": events}, by)
    reason = "Beide haben den Skat zu früh genommen. Vorhand blieb allein übrig und will nicht spielen."
    clauses = [meant_by(case.book, number) for number in ("3.2.16", "3.3.9", "3.3.10")]
    decide(case, Level.PANEL, Order(Action.PASS, clauses, reason), by)


def _forgotten_jack(case: Case, by: Official) -> None:
    add_statement(case, Side.DEFENDERS, "Hinterhand legte die Karten hin und sagte: Der Rest ist meiner.", by)
    add_statement(case, Side.DECLARER, "Ich hatte noch den Karo-Buben und kein Pik mehr.", by)
    hands = {"forehand": ["DJ", "H9"], "middlehand": ["S8", "S7"], "rearhand": ["SA", "ST"]}
    roles = {"declarer": "forehand", "claimant": "rearhand", "lead": "rearhand"}
    finding = add_finding(case, {"kind": "claim", "game": "hearts", "hands": hands, **roles}, by)
    proposal = proposal_for(case, finding)
    facts = Facts.model_validate(proposal.facts | {"matadors": 2, "declarer_points": 52, "defender_points": 45})
    _score(case, facts, "Wer als Gegenspieler aufdeckt, muss jeden Stich machen. Der Bube sticht das Ass.", by)


def _revoke(case: Case, by: Official) -> None:
    add_statement(case, Side.DEFENDERS, "Im vierten Stich hat er Kreuz nicht bedient, im sechsten kam der König.", by)
    told = {"ending": "declarer_fault", "game": "spades", "matadors": 1, "declarer_points": 35, "defender_points": 14}
    add_finding(case, {"kind": "fault", "what": "revoke", "by": "declarer", "answers": {"could_follow": True}}, by)
    _score(case, Facts.model_validate(told), "Es gilt der Stand beim falschen Bedienen. Da war noch alles offen.", by)


def _score(case: Case, facts: Facts, text: str, by: Official) -> None:
    take_case(case, by)
    decide(case, Level.REFEREE, Order(Action.SCORE, text=text, declarer=case.deal.players[0], facts=facts), by)


def _nine_cards(case: Case, by: Official) -> None:
    add_statement(case, Side.TABLE, "Nach dem zweiten Stich merkt Mittelhand, dass ihr eine Karte fehlt.", None)


STORIES = (_wandering_skat, _forgotten_jack, _revoke, _nine_cards)
