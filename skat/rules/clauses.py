"""Every clause that a verdict or a ruling cites, explained in our own words under the edition that numbers it so."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from skat.rules.facts import Book
from skat.rules.phrases import Phrase, phrase
from skat.rules.verdict import Cited, Reason


class Clause(NamedTuple):
    title: Phrase
    text: Phrase
    second_hand: bool = False  # part of it is known only from reports, so only the section is cited


_OVERBID = Clause(
    phrase("Überreizte Spiele"),
    phrase(
        "Ob ein Spiel den Reizwert deckt, zeigt sich erst am Ende, mit allen Stufen, die zählen. Bleibt es darunter, "
        "ist das kleinste Vielfache seines Grundwerts verloren, das den Reizwert erreicht. Ein überreiztes Nullspiel "
        "verliert der Alleinspieler als Farbspiel oder Grand seiner Wahl; Hand zählt dabei mit."
    ),
    second_hand=True,
)

_MISDEAL = Clause(
    phrase("Falsch verteilte Karten"),
    phrase(
        "Neu gegeben wird, wenn der Fehler vor dem Ende des Reizens auffällt oder beide Parteien eine falsche "
        "Kartenzahl haben. Sonst gewinnt die Partei, deren Kartenzahl stimmt."
    ),
)

_BAD_CUT = Clause(
    phrase("Falsch abgehoben oder ausgeteilt"),
    phrase(
        "Wer beanstandet, wie abgehoben oder ausgeteilt wurde, muss es vor dem Aufnehmen der Karten sagen. Dann "
        "wird neu gegeben. Später bleibt es bei der Verteilung."
    ),
)

_SHORTENING = Clause(
    phrase("Abgekürzte Spiele"),
    phrase(
        "Deckt ein Gegenspieler auf, ohne alle restlichen Stiche zu beanspruchen, schadet das nicht, wenn allein "
        "seine Karten die Partei in jedem Fall auf 60 Augen bringen. Der Alleinspieler verliert dann. Dass gegen "
        "ein nötiges Schneider 31 Augen und gegen Schwarz ein Stich genügen, ist unsere Auslegung."
    ),
    second_hand=True,
)

_FAULTS = {
    "4.1": Clause(
        phrase("Regelverstöße im Spiel"),
        phrase(
            "Falsches Bedienen, unberechtigtes Ausspielen, Kartenverrat, das Ansehen von Stichen oder Skat und "
            "falsches Drücken beenden das Spiel. Es gilt der Stand beim ersten Verstoß, auch wenn er später auffällt. "
            "Ein Schwarz, das nach der Lage der Buben unmöglich ist, bekommt niemand geschenkt."
        ),
        second_hand=True,
    ),
    "4.1.3": Clause(
        phrase("Ein entschiedenes Spiel bleibt entschieden"),
        phrase(
            "Wer vor dem Verstoß schon gewonnen hatte, bleibt Sieger: der Alleinspieler mit 61 Augen, oder mit 90, "
            "wenn er Schneider braucht. Der Gegenpartei genügen 60 Augen, 31 gegen ein nötiges Schneider und ein "
            "Stich gegen ein nötiges Schwarz."
        ),
    ),
    "4.1.4": Clause(
        phrase("Verstoß, bevor das Spiel entschieden ist"),
        phrase("War noch nichts entschieden, verliert die Partei, die den Verstoß begangen hat, und zwar einfach."),
    ),
    "4.1.5": Clause(
        phrase("Die Stufe, die der Alleinspieler braucht"),
        phrase(
            "Gewinnt der Alleinspieler durch einen Abbruch, erhält er die Stufe, die er angesagt hat oder für seinen "
            "Reizwert braucht, aber keine höhere."
        ),
    ),
    "4.1.6": Clause(
        phrase("Weiterspielen"),
        phrase(
            "Die schuldlose Partei kann auf dem Weiterspielen bestehen. Der Verstoß ist dann erledigt. Hat sie dem "
            "Ende zugestimmt oder sind die restlichen Stiche schon übergegangen, geht das nicht mehr."
        ),
    ),
}

# By their place in the section on giving up, which is 4.3 in 1999 and 4.4 in 2018.
_GIVING_UP = {
    1: Clause(
        phrase("Aufgabe mit neun oder zehn Karten"),
        phrase(
            "Bis er seine zweite Karte spielt, kann der Alleinspieler ohne Zustimmung aufgeben. Er verliert, was er "
            "angesagt hat, mindestens zum Reizwert. Weitere Stufen kommen nicht hinzu."
        ),
    ),
    2: Clause(
        phrase("Spätere Aufgabe des Alleinspielers"),
        phrase("Mit acht Karten oder weniger braucht er das Ja eines Gegenspielers. Sonst geht das Spiel weiter."),
    ),
    3: Clause(
        phrase("Aufgabe der Gegenpartei"),
        phrase(
            "Ein Gegenspieler gibt für beide auf. Gewertet wird wie nach einem Regelverstoß. Will der Alleinspieler "
            "Schneider oder Schwarz erreichen, muss er weiterspielen lassen."
        ),
    ),
    5: Clause(
        phrase("Offenes Spiel eines Gegenspielers"),
        phrase(
            "Deckt ein Gegenspieler im Farbspiel oder Grand auf, muss er selbst jeden weiteren Stich machen, wie die "
            "Karten auch liegen und fallen. Stimmt das nicht, zählt es als Verstoß seiner Partei."
        ),
    ),
}

_ISKO_2018 = {f"4.4.{place}": clause for place, clause in _GIVING_UP.items()} | {
    "3.2.12": _MISDEAL,
    "3.2.13": _BAD_CUT,
    "3.6": _OVERBID,
    "4.4": _SHORTENING,
    "4.4.4": Clause(
        phrase("Der Alleinspieler zeigt seine Karten"),
        phrase(
            "Das Zeigen ist ein Angebot. Nehmen beide Gegenspieler an, endet das Spiel wie bei ihrer Aufgabe; eine "
            "verlangte Stufe zählt, soweit sie noch erreichbar war. Sonst spielt er mit offenen Karten weiter."
        ),
    ),
    "4.4.6": Clause(
        phrase("Hingeworfene Karten"),
        phrase(
            "Die andere Partei erhält alle restlichen Stiche, und es wird ausgezählt. Ein Schwarz, das nach der Lage "
            "der Buben unmöglich ist, zählt nur als Schneider."
        ),
    ),
}

_ISKO_1999 = {f"4.3.{place}": clause for place, clause in _GIVING_UP.items()} | {
    "2.4": Clause(
        phrase("Spitzen"),
        phrase(
            "Gezählt wird die lückenlose Reihe der Trümpfe vom Kreuz-Buben abwärts, die der Alleinspieler samt Skat "
            "hat („mit“) oder nicht hat („ohne“): bis zu elf im Farbspiel, bis zu vier im Grand, keine im Nullspiel."
        ),
    ),
    "3.2.9": _MISDEAL,
    "3.2.10": _BAD_CUT,
    "3.2": Clause(
        phrase("Das Geben"),
        phrase(
            "Liegt der Irrtum beim Geben in der laufenden Runde, werden die Spiele von da an wiederholt. Ist der "
            "Geber auch nur mit schuld, dass eine Karte offen fällt, gibt er neu. Seit März 2024 gilt: Hat nach "
            "richtigem Geben einer neun Karten und der Skat drei, bekommt er vor dem Ende des Reizens eine davon und "
            "darf reizen."
        ),
        second_hand=True,
    ),
    "3.2.13": Clause(
        phrase("Der falsche Geber"),
        phrase(
            "Begann der Irrtum in einer früheren Runde oder lässt er sich nicht klären, bleiben fertige Runden "
            "stehen, und die laufende beginnt mit Platz 1 neu."
        ),
    ),
    "3.2.16": Clause(
        phrase("Richtig gegeben ist gegeben"),
        phrase(
            "Aus jeder ordentlichen Verteilung wird ein Spiel, und sei es ein eingepasstes. Es wird nie neu gegeben."
        ),
    ),
    "3.3": Clause(
        phrase("Das Reizen"),
        phrase(
            "Mittelhand reizt Vorhand, danach reizt Hinterhand den, der übrig ist. Das Reizen endet, wenn nur einer "
            "übrig ist, der geboten oder gehalten hat, oder wenn alle gepasst haben. Sind sich alle einig, was gesagt "
            "wurde, gilt es, auch wenn sich jemand verhört hat."
        ),
        second_hand=True,
    ),
    "3.3.8": Clause(
        phrase("Gereizt ist gereizt"),
        phrase("Gebote steigen und dürfen Werte überspringen. Zurücknehmen lässt sich keines."),
    ),
    "3.3.9": Clause(
        phrase("Ausschluss vom Reizen"),
        phrase(
            "Wer vor dem Ende des Reizens den Skat ansieht oder aufnimmt oder in fremde Karten schaut, reizt nicht "
            "mehr mit. Die anderen beginnen neu bei 18; wer vor dem ersten Gebot gepasst hatte, bleibt draußen. Auch "
            "der Letzte muss erst bieten, bevor er den Skat nimmt."
        ),
    ),
    "3.3.10": Clause(
        phrase("Der zu früh aufgenommene Skat"),
        phrase(
            "Sind die beiden Karten noch für alle erkennbar, bleiben sie der Skat. Sonst zieht der Geber zwei aus den "
            "zwölf gemischten Karten. Fällt der Verstoß erst nach dem Reizen auf, wählt der Alleinspieler vor der "
            "Skataufnahme zwischen Spielen und Einpassen."
        ),
    ),
    "3.4": Clause(
        phrase("Drücken und Ansagen"),
        phrase(
            "Die erste gültige Ansage bleibt stehen, auch wenn der Alleinspieler lieber etwas anderes spielen möchte. "
            "Hat er nicht genau zwei Karten gedrückt, darf er das bis zur Ansage berichtigen. Danach ist es ein "
            "Regelverstoß."
        ),
        second_hand=True,
    ),
    "3.4.1": Clause(phrase("Die Ansage"), phrase("Hand zählt nur, wenn es mit dem Spiel ausgesprochen wurde.")),
    "3.4.4": Clause(
        phrase("Ansagen nach der Skataufnahme"),
        phrase(
            "Schneider, Schwarz und ouvert gibt es als Ansage nur im Handspiel, Null ouvert ausgenommen. Eine "
            "unzulässige Ansage wird am Tisch ohne Strafe berichtigt."
        ),
    ),
    "3.4.5": Clause(
        phrase("Eine unmögliche Ansage"),
        phrase(
            "Sagt der Alleinspieler etwas an, das nicht geht, etwa Hand nach der Skataufnahme, berichtigt er es ohne "
            "Strafe. Die Farbe, der Grand oder das Nullspiel bleibt."
        ),
    ),
    "3.4.8": Clause(
        phrase("Gedrückt ist gedrückt"),
        phrase(
            "Nach der Ansage darf der Alleinspieler die gedrückten Karten weder tauschen noch ansehen. Deckt er sie "
            "auf, um zu Recht alle Stiche zu beanspruchen, ist das kein Verstoß."
        ),
    ),
    "4.1.1": Clause(
        phrase("Ausspielen vor der Ansage"),
        phrase(
            "Spielt der Alleinspieler vor seiner Ansage aus, ohne am Ausspiel zu sein, verliert er ein Spiel, das zu "
            "Reizwert und Spitzen passt."
        ),
    ),
    "4.1.2": Clause(
        phrase("Gespielt ist gespielt"),
        phrase("Eine Karte, die auf dem Tisch lag, bleibt gespielt. Wer sie zurückgenommen hat, legt sie wieder hin."),
    ),
    "4.2": Clause(
        phrase("Bedienen und Kartenverrat"),
        phrase(
            "Sieht ein Gegenspieler eine Karte seines Partners, die dieser zeigt oder fallen lässt, ist das ein "
            "Verstoß ihrer Partei. Der Alleinspieler schadet mit einer offenen Karte nur sich selbst. Eine "
            "verräterische Bemerkung bleibt ohne Folgen, wenn die Gegenpartei auch ohne sie in jedem Fall gewinnt."
        ),
        second_hand=True,
    ),
    "4.2.3": Clause(
        phrase("Nicht bedient"),
        phrase(
            "Wer die ausgespielte Farbe oder Trumpf bedienen kann und es nicht tut, begeht einen Regelverstoß. Das "
            "Spiel endet zulasten seiner Partei, wenn es nicht schon entschieden war."
        ),
    ),
    "4.2.9": Clause(
        phrase("Bemerkungen und Gesten"),
        phrase(
            "Verboten ist, was Karten verraten oder das Spiel lenken kann. Eine Bemerkung oder Geste, die beides "
            "nicht kann, ist kein Verstoß."
        ),
    ),
    "4.3": _SHORTENING,
    "4.3.4": Clause(
        phrase("Der Alleinspieler zeigt seine Karten"),
        phrase(
            "Ohne zutreffende Einschränkung behauptet er damit alle restlichen Stiche, im Nullspiel keinen. Stimmt "
            "das, wird so ausgezählt. Stimmt es nicht, zählt es als sein Regelverstoß."
        ),
    ),
    "4.3.6": Clause(
        phrase("Hingeworfene Karten"),
        phrase("Die andere Partei erhält alle restlichen Stiche, und es wird ausgezählt, mit Schneider und Schwarz."),
    ),
    "4.4": Clause(
        phrase("Die Stiche"),
        phrase("Den letzten Stich darf noch einmal sehen, wer danach noch keine Karte gespielt hat."),
        second_hand=True,
    ),
    "4.4.1": Clause(
        phrase("Ein unvollständiger Stich"),
        phrase(
            "Zu einem Stich gehören drei Karten. Wer ihn zu früh einzieht und wieder ausspielt, darf das berichtigen, "
            "wenn ihm auch der vollständige Stich gehört. Sonst ist es ein Regelverstoß."
        ),
    ),
    "4.4.6": Clause(
        phrase("Abgelegte Stiche ansehen"),
        phrase(
            "Wer während des Spiels abgelegte Stiche ansieht oder sie auch nur verdeckt auffächert, begeht einen "
            "Regelverstoß."
        ),
    ),
    "4.5.2": Clause(
        phrase("Fair bleiben"),
        phrase(
            "Niemand soll mit Spitzfindigkeiten gewinnen. Dem Alleinspieler wird deshalb nicht die schlechteste "
            "Spielfolge unterstellt, und ein Schiedsrichter darf mit Begründung vom Wortlaut abweichen."
        ),
    ),
    "5.2": Clause(
        phrase("Gewinn und Spielwert"),
        phrase(
            "Der Alleinspieler braucht mit dem Skat 61 Augen, im Nullspiel darf er keinen Stich bekommen. Der Wert "
            "ist der Grundwert mal Spitzen und Stufen; Nullspiele haben feste Werte. Verloren zählt doppelt."
        ),
    ),
    "5.2.3": Clause(
        phrase("Schneider"), phrase("Eine Partei mit höchstens 30 Augen ist Schneider, auch der Alleinspieler.")
    ),
    "5.2.4": Clause(
        phrase("Schwarz"),
        phrase("Eine Partei ohne Stich ist Schwarz und zugleich Schneider. Schon ein Stich ohne Augen verhindert das."),
    ),
    "5.2.5": Clause(
        phrase("Angesagte Stufen"),
        phrase(
            "Was angesagt ist, muss erreicht werden und zählt gewonnen wie verloren. Schwarz angesagt schließt "
            "Schneider angesagt ein. Keine Stufe zählt zweimal."
        ),
    ),
    "5.2.6": Clause(
        phrase("Ouvert"),
        phrase("Ein offenes Farbspiel oder ein offener Grand ist ein Handspiel, in dem Schwarz angesagt ist."),
    ),
    "5.2.8": Clause(
        phrase("Schneider muss erspielt werden"),
        phrase(
            "Bei einem Abbruch zählt Schneider nur, wenn eine Partei schon 90 Augen hat oder der Alleinspieler die "
            "Stufe braucht."
        ),
    ),
    "5.4": _OVERBID,
    "SkWO 4.3": Clause(
        phrase("Verwarnung und Ausschluss"),
        phrase(
            "Nach der Skatwettspielordnung verwarnt die Spielleitung, und nur sie schließt aus. Der Schiedsrichter "
            "entscheidet Regelfragen."
        ),
    ),
}

_OSKO_2005 = {
    "4.3.1": _GIVING_UP[1],
    "4.3.2": _GIVING_UP[2],
    "4.3.3": Clause(
        phrase("Aufgabe im Online-Spiel"),
        phrase("Der Alleinspieler beendet das Spiel allein. Die Gegenspieler beenden es nur gemeinsam."),
    ),
    "4.3.4": Clause(
        phrase("Der Alleinspieler zeigt seine Karten"),
        phrase("Online gilt das Zeigen immer als eingeschränkt. Es behauptet nichts, und das Spiel geht weiter."),
    ),
    "4.3.5": Clause(
        phrase("Offenes Spiel eines Gegenspielers"), phrase("Online kann ein Gegenspieler nicht offen spielen.")
    ),
    "4.3.6": Clause(
        phrase("Hingeworfene Karten"),
        phrase("Beim Alleinspieler gilt das als Aufgabe. Für Gegenspieler gibt es das online nicht."),
    ),
    "4.3.7": Clause(
        phrase("Der Rest geht über"),
        phrase(
            "Nach einer Aufgabe zählt jeder offene Stich für die andere Seite. So entstehen Schneider und Schwarz "
            "auch ungespielt. Nur wer mit neun oder zehn Karten aufgibt, verliert bloß das angesagte Spiel."
        ),
    ),
    "Freiflug": Clause(
        phrase("Den Tisch verlassen"),
        phrase(
            "Wer geht oder die Verbindung verliert, verliert vor dem Reizen einen einfachen Grand und danach ein "
            "Spiel zum Reizwert. Ab der Ansage erhält die andere Partei alle restlichen Stiche. Dass bis zur Ansage "
            "der Reizwert gilt, und 18, solange niemand geboten hat, ist unsere Auslegung."
        ),
    ),
}

CLAUSES: dict[Cited, Clause] = {
    Cited(book, number): clause
    for book, own in {Book.ISKO_2018: _ISKO_2018, Book.ISKO_1999: _ISKO_1999, Book.OSKO_2005: _OSKO_2005}.items()
    for number, clause in (_FAULTS | own).items()
}
# A bare "3.2.13" meant the wrong dealer under every book before this one was explained here, and still does.
_NEVER_BARE = {Cited(Book.ISKO_2018, "3.2.13")}


def meant_by(book: Book, number: str) -> Cited:
    """What a number without an edition means under a book: its own clause if it has one, or else that of 1999."""
    own = Cited(book, number)
    return own if own in CLAUSES and own not in _NEVER_BARE else Cited(Book.ISKO_1999, number)


def cite(book: Book, number: str, text: Phrase) -> Reason:
    return meant_by(book, number).because(text)


@cache
def same_rule(cited: Cited) -> tuple[Cited, ...]:
    """The clause under each number that it is known to have, the given one included."""
    return tuple(each for each, clause in CLAUSES.items() if clause is CLAUSES.get(cited)) or (cited,)


def as_numbered_in(book: Book, cited: Cited) -> Cited:
    """The book's own number for the same rule where it is known, or else that of 1999."""
    editions = {each.book: each for each in same_rule(cited)}
    return editions.get(book) or editions.get(Book.ISKO_1999, cited)


def cited_by(book: Book, reasons: Iterable[Reason]) -> list[Cited]:
    """What a ruling under that book cites when it rests on these reasons."""
    return in_order(as_numbered_in(book, reason.cited) for reason in reasons if reason.cited)


def in_order(clauses: Iterable[Cited]) -> list[Cited]:
    """Each once, and 3.2.9 before 3.2.13."""
    return sorted(set(clauses), key=lambda cited: ([part.zfill(2) for part in cited.number.split(".")], cited.book))


def clauses_of(book: Book) -> list[Cited]:
    return in_order(cited for cited in CLAUSES if cited.book is book)


def clauses_in_force(book: Book) -> list[Cited]:
    """Its own, and those known only by their numbers of 1999. Each book has its own on giving up, which was 4.3."""
    borrowed = (cited for cited in clauses_of(Book.ISKO_1999) if not cited.is_within("4.3"))
    return [*clauses_of(book), *(cited for cited in borrowed if as_numbered_in(book, cited).book is not book)]
