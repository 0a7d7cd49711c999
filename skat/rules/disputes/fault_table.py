"""The everyday faults: for each offender, the questions in their order and where they end."""

from enum import StrEnum

from skat.rules.disputes.fault_steps import Ask, Basis, End, Outcome, Row, Source, Step
from skat.rules.facts import Book
from skat.rules.phrases import phrase


class What(StrEnum):
    REVOKE = "revoke"
    LEAD_OUT_OF_TURN = "lead_out_of_turn"
    PLAY_OUT_OF_TURN = "play_out_of_turn"
    TWO_CARDS = "two_cards"
    CARD_EXPOSED = "card_exposed"
    CARD_TAKEN_BACK = "card_taken_back"
    REMARK = "remark"
    STOPPING_PARTNER = "stopping_partner"
    COUNTING_ALOUD = "counting_aloud"
    OLD_TRICKS = "old_tricks"
    TRICKS_NOT_GATHERED = "tricks_not_gathered"
    INCOMPLETE_TRICK = "incomplete_trick"
    SKAT_SEEN_IN_PLAY = "skat_seen_in_play"
    DISCARD_CHANGED = "discard_changed"
    WRONG_DISCARD = "wrong_discard"
    BAD_ANNOUNCEMENT = "bad_announcement"
    LEAD_BEFORE_ANNOUNCEMENT = "lead_before_announcement"
    BAD_CUT = "bad_cut"
    CARD_TURNED_UP = "card_turned_up"
    BID_MISHEARD = "bid_misheard"
    LIST_ERROR = "list_error"


NO_FAULT, STOP, REDEAL = Outcome.NO_FAULT, Outcome.STOP, Outcome.REDEAL
CORRECT, REFEREE = Outcome.CORRECT, Outcome.REFEREE
UNCHECKED = Basis(Source.UNCHECKED)


def seen(clause: str, book: Book = Book.ISKO_1999) -> Basis:
    return Basis(Source.SEEN, clause, book)


def reported(section: str) -> Basis:
    return Basis(Source.SECOND_HAND, section)


def anyone(step: Step) -> Row:
    return Row(step, step)


_EXPOSED_BY_DECLARER = End(
    NO_FAULT,
    reported("4.2"),
    phrase("%(who)s hat als Alleinspieler eine Karte sehen lassen und damit nur sich selbst geschadet."),
)
_EXPOSED_BY_DEFENDER = Ask(
    "partner_saw",
    phrase("Hat der andere Gegenspieler die Karte gesehen?"),
    End(STOP, reported("4.2"), phrase("%(who)s hat eine Karte sehen lassen, und der Partner hat sie erkannt.")),
    End(NO_FAULT, reported("4.2"), phrase("%(who)s hat eine Karte aufgedeckt, die der Partner nicht gesehen hat.")),
)


def _taken_back(otherwise: Step) -> Ask:
    lay = End(
        CORRECT,
        seen("4.1.2"),
        phrase("%(who)s hat eine Karte zurückgenommen, die schon auf dem Tisch lag."),
        phrase("Die Karte bleibt gespielt, und es geht ohne Strafe weiter."),
    )
    return Ask("lay_on_table", phrase("Lag die Karte schon offen auf dem Tisch?"), lay, otherwise)


_ONE_OF_TWO = phrase("Eine der beiden geht zurück auf die Hand, und es geht ohne Strafe weiter.")
_COUNTED = phrase("%(who)s hat laut Augen oder Trümpfe gezählt.")
_NOT_GATHERED = phrase("%(who)s hat Stiche liegen lassen, statt sie einzuziehen.")
_LED_EARLY = phrase("%(who)s hat ausgespielt, bevor das Spiel angesagt war.")

_IN_PLAY = {
    What.REVOKE: anyone(
        Ask(
            "could_follow",
            phrase("Hätte %(who)s bedienen können?"),
            End(
                STOP,
                seen("4.2.3"),
                phrase("%(who)s hat nicht bedient, obwohl eine passende Karte auf der Hand war."),
                phrase("Es zählt der Stand bei diesem Stich, auch wenn es erst später auffiel."),
            ),
            End(NO_FAULT, seen("4.2.3"), phrase("%(who)s hatte keine passende Karte und musste nicht bedienen.")),
        )
    ),
    What.LEAD_OUT_OF_TURN: anyone(
        Ask(
            "trick_complete",
            phrase("Lagen schon alle drei Karten, bevor jemand etwas sagte?"),
            End(
                NO_FAULT,
                UNCHECKED,
                phrase(
                    "%(who)s hat ausgespielt, ohne an der Reihe zu sein, und alle haben den Stich zu Ende gespielt."
                ),
            ),
            End(STOP, seen("4.1.3"), phrase("%(who)s hat ausgespielt, ohne an der Reihe zu sein.")),
        )
    ),
    What.PLAY_OUT_OF_TURN: Row(
        End(NO_FAULT, UNCHECKED, phrase("%(who)s hat als Alleinspieler zu früh zugegeben und nur sich geschadet.")),
        Ask(
            "mattered",
            phrase("Konnte das beeinflussen, welche Karte der Partner wählt?"),
            End(STOP, UNCHECKED, phrase("%(who)s hat vor dem Partner zugegeben und dessen Wahl damit beeinflusst.")),
            End(REFEREE, UNCHECKED, phrase("%(who)s hat vor dem Partner zugegeben, ohne dessen Wahl zu beeinflussen.")),
        ),
    ),
    What.TWO_CARDS: Row(
        Ask(
            "sure_winners",
            phrase("Machen beide Karten sicher ihren Stich?"),
            End(
                NO_FAULT, reported("4.1"), phrase("%(who)s hat zwei Karten zugleich gespielt, die beide sicher siegen.")
            ),
            End(CORRECT, UNCHECKED, phrase("%(who)s hat zwei Karten zugleich gespielt."), _ONE_OF_TWO),
        ),
        Ask(
            "partner_saw",
            phrase("Hat der andere Gegenspieler die zweite Karte gesehen?"),
            End(
                STOP, UNCHECKED, phrase("%(who)s hat zwei Karten zugleich gespielt, und der Partner hat beide gesehen.")
            ),
            End(
                CORRECT,
                UNCHECKED,
                phrase("%(who)s hat zwei Karten zugleich gespielt, aber der Partner hat nur eine gesehen."),
                phrase("Die verdeckte geht zurück auf die Hand, und es geht ohne Strafe weiter."),
            ),
        ),
    ),
    What.CARD_EXPOSED: Row(_EXPOSED_BY_DECLARER, _EXPOSED_BY_DEFENDER),
    What.CARD_TAKEN_BACK: Row(_taken_back(_EXPOSED_BY_DECLARER), _taken_back(_EXPOSED_BY_DEFENDER)),
    What.REMARK: Row(
        End(REFEREE, UNCHECKED, phrase("%(who)s hat als Alleinspieler etwas zum Spiel gesagt oder angedeutet.")),
        Ask(
            "could_steer",
            phrase("Konnte das Karten verraten oder das Spiel lenken?"),
            Ask(
                "wins_unaided",
                phrase("Hätte die Gegenpartei auch ohne den Hinweis gewonnen, wie auch immer gespielt wird?"),
                End(
                    NO_FAULT,
                    reported("4.2"),
                    phrase("%(who)s hat einen Hinweis gegeben, aber die Gegenpartei gewinnt auch ohne ihn immer."),
                ),
                End(
                    STOP,
                    reported("4.2"),
                    phrase("%(who)s hat mit Worten oder Gesten Karten verraten oder das Spiel gelenkt."),
                ),
            ),
            End(NO_FAULT, seen("4.2.9"), phrase("%(who)s hat etwas gesagt oder angedeutet, das nichts verrät.")),
        ),
    ),
    What.STOPPING_PARTNER: Row(
        defender=End(STOP, UNCHECKED, phrase("%(who)s hat einen Gegenspieler am Ausspielen oder Zugeben gehindert."))
    ),
    What.COUNTING_ALOUD: Row(End(REFEREE, UNCHECKED, _COUNTED), End(STOP, UNCHECKED, _COUNTED)),
    What.OLD_TRICKS: anyone(
        Ask(
            "last_trick_in_time",
            phrase("War es nur der letzte Stich, und hatte %(who)s danach noch keine Karte gespielt?"),
            End(NO_FAULT, reported("4.4"), phrase("%(who)s hat den letzten Stich rechtzeitig noch einmal angesehen.")),
            End(STOP, seen("4.4.6"), phrase("%(who)s hat abgelegte Stiche angesehen oder aufgefächert.")),
        )
    ),
    What.TRICKS_NOT_GATHERED: Row(
        Ask(
            "takes_rest",
            phrase("Macht %(who)s alle restlichen Stiche?"),
            End(NO_FAULT, UNCHECKED, phrase("%(who)s hat Stiche liegen lassen, macht aber auch alle übrigen.")),
            End(STOP, UNCHECKED, phrase("%(who)s hat Stiche liegen lassen und macht nicht alle übrigen.")),
        ),
        End(CORRECT, UNCHECKED, _NOT_GATHERED, phrase("Sie werden jetzt eingezogen, und es geht ohne Strafe weiter.")),
    ),
    What.INCOMPLETE_TRICK: anyone(
        Ask(
            "trick_is_his",
            phrase("Die fehlende Karte wird zugegeben. Bekommt %(who)s dann den Stich?"),
            End(
                CORRECT,
                seen("4.4.1"),
                phrase("%(who)s hat einen eigenen Stich zu früh eingezogen und wieder ausgespielt."),
                phrase("Die fehlende Karte kommt dazu, und es geht ohne Strafe weiter."),
            ),
            End(
                STOP,
                seen("4.4.1"),
                phrase("%(who)s hat einen unfertigen Stich eingezogen, der einem anderen gehört, und ausgespielt."),
            ),
        )
    ),
    What.SKAT_SEEN_IN_PLAY: Row(
        _skat_seen := End(STOP, reported("4.1"), phrase("%(who)s hat während des Spiels den Skat angesehen.")),
        _skat_seen,
        Ask(
            "permitted",
            phrase("Hatte der Alleinspieler es erlaubt, und hat %(who)s nichts verraten?"),
            End(NO_FAULT, reported("4.1"), phrase("%(who)s hat mit Erlaubnis den Skat angesehen und geschwiegen.")),
            End(STOP, UNCHECKED, phrase("%(who)s hat den Skat ohne Erlaubnis angesehen oder etwas davon verraten.")),
        ),
    ),
}

_ANNOUNCED = phrase("War das Spiel da schon angesagt?")
_BEFORE_PLAY = {
    What.DISCARD_CHANGED: Row(
        Ask(
            "announced",
            _ANNOUNCED,
            Ask(
                "true_claim",
                phrase("Hat %(who)s den Skat offen gezeigt, um alle Stiche zu beanspruchen, und macht sie auch?"),
                End(
                    NO_FAULT,
                    seen("3.4.8"),
                    phrase("%(who)s hat den Skat gezeigt und beansprucht zu Recht alle Stiche."),
                ),
                End(STOP, seen("3.4.8"), phrase("%(who)s hat den Skat nach der Ansage angesehen oder umgedrückt.")),
            ),
            End(NO_FAULT, seen("3.4.8"), phrase("%(who)s hat den Skat vor der Ansage angesehen oder umgedrückt.")),
        )
    ),
    What.WRONG_DISCARD: Row(
        Ask(
            "announced",
            _ANNOUNCED,
            End(STOP, reported("3.4"), phrase("%(who)s hat das Spiel angesagt, ohne genau zwei Karten zu drücken.")),
            End(
                CORRECT,
                reported("3.4"),
                phrase("%(who)s hat nicht genau zwei Karten gedrückt, aber auch noch nichts angesagt."),
                phrase("Es wird richtig gedrückt, und es geht ohne Strafe weiter."),
            ),
        )
    ),
    What.BAD_ANNOUNCEMENT: Row(
        Ask(
            "impossible",
            phrase("Ist die Ansage unmöglich, etwa „Hand“ nach der Skataufnahme?"),
            End(
                CORRECT,
                seen("3.4.5"),
                phrase("%(who)s hat etwas angesagt, das nicht möglich ist."),
                phrase("Es wird dasselbe Spiel ohne den unmöglichen Zusatz gespielt, und zwar ohne Strafe."),
            ),
            End(
                CORRECT,
                reported("3.4"),
                phrase("%(who)s hat ein Spiel angesagt und möchte nun ein anderes."),
                phrase("Die erste Ansage gilt, und es geht ohne Strafe weiter."),
            ),
        )
    ),
    What.LEAD_BEFORE_ANNOUNCEMENT: Row(
        Ask(
            "had_lead",
            phrase("Sitzt %(who)s in Vorhand?"),
            End(CORRECT, UNCHECKED, _LED_EARLY, phrase("Die Ansage wird nachgeholt, und es geht ohne Strafe weiter.")),
            End(
                STOP,
                seen("4.1.1"),
                phrase("%(who)s hat vor der eigenen Ansage ausgespielt, ohne an der Reihe zu sein."),
                phrase("Abgerechnet wird ein Spiel, das zu Reizwert und Spitzen passt."),
            ),
        ),
        End(STOP, UNCHECKED, _LED_EARLY),
    ),
    What.BAD_CUT: Row(
        dealer=Ask(
            "before_pickup",
            phrase("Hat jemand widersprochen, bevor die Karten aufgenommen wurden?"),
            End(
                REDEAL,
                _bad_cut := seen("3.2.13", Book.ISKO_2018),
                phrase("%(who)s hat falsch abheben lassen oder ausgeteilt, und es wurde rechtzeitig widersprochen."),
            ),
            End(
                NO_FAULT,
                _bad_cut,
                phrase("%(who)s hat falsch abheben lassen oder ausgeteilt, aber die Karten wurden so aufgenommen."),
                phrase("Der Widerspruch kommt zu spät. Es wird mit diesen Karten gespielt."),
            ),
        )
    ),
    What.CARD_TURNED_UP: Row(
        dealer=Ask(
            "dealer_to_blame",
            phrase("Hat %(who)s das verschuldet, wenigstens zum Teil?"),
            End(REDEAL, reported("3.2"), phrase("%(who)s hat beim Geben eine Karte aufgedeckt.")),
            End(
                NO_FAULT,
                UNCHECKED,
                phrase("%(who)s hat richtig gegeben. Die Karte hat jemand anderes aufgedeckt."),
                phrase("Es wird mit diesen Karten gespielt."),
            ),
        )
    ),
    What.BID_MISHEARD: anyone(
        Ask(
            "all_agree",
            phrase("Sind sich alle einig, was %(who)s gesagt hat?"),
            End(
                NO_FAULT,
                reported("3.3"),
                phrase("%(who)s wurde beim Reizen missverstanden, aber alle wissen, was gesagt wurde."),
                phrase("Das Gesagte gilt, und es geht von dort aus weiter."),
            ),
            End(
                REFEREE,
                UNCHECKED,
                phrase("%(who)s hat beim Reizen etwas gesagt, über das sich der Tisch nicht einig ist."),
                phrase("Der Schiedsrichter hört alle an und legt fest, was gilt."),
            ),
        )
    ),
}

_LIST_ERROR = Ask(
    "all_agree",
    phrase("Sind sich alle einig, wie es richtig ist?"),
    End(
        CORRECT,
        UNCHECKED,
        phrase("%(who)s hat ein Spiel falsch aufgeschrieben, und alle sind sich darüber einig."),
        phrase("Die Liste wird berichtigt."),
    ),
    End(
        REFEREE,
        UNCHECKED,
        phrase("%(who)s hat ein Spiel aufgeschrieben, über das sich der Tisch nicht einig ist."),
        phrase("Der Schiedsrichter legt fest, was gilt. Im Zweifel zählt die niedrigere Wertung."),
    ),
)

FAULTS: dict[What, Row] = _IN_PLAY | _BEFORE_PLAY | {What.LIST_ERROR: anyone(_LIST_ERROR)}
