from django.urls import path

from rulings.views import book, cases, deciding, exercises, guide, table

urlpatterns = [
    path("events/<int:pk>/cases/", cases.queue, name="cases"),
    path("events/<int:pk>/cases/new/", cases.open_case, name="open-case"),
    path("events/<int:pk>/panel/", cases.name_panel, name="panel"),
    path("cases/<int:pk>/", cases.show, name="case"),
    path("games/<int:pk>/case/", cases.case_of_game, name="game-case"),
    path("cases/<int:pk>/take/", cases.take, name="take-case"),
    path("cases/<int:pk>/hand-over/", cases.hand_over, name="hand-over-case"),
    path("cases/<int:pk>/false-alarm/", cases.false_alarm, name="false-alarm"),
    path("cases/<int:pk>/statement/", cases.statement, name="case-statement"),
    path("cases/<int:pk>/opinion/", cases.opinion, name="case-opinion"),
    path("cases/<int:pk>/appeal/", cases.appeal, name="case-appeal"),
    path("cases/<int:pk>/report.pdf", cases.report, name="case-report"),
    path("cases/<int:pk>/guide/", guide.for_case, name="case-guide"),
    path("cases/<int:pk>/decide/<slug:level>/<slug:action>/", deciding.decision_page, name="decide-case"),
    path("clubs/<int:pk>/case-book/", book.case_book, name="case-book"),
    path("e/<slug:key>/cases/", book.public_cases, name="public-cases"),
    path("practice/", guide.for_anyone, name="practice"),
    path("practice/cases/<int:number>/", exercises.exercise, name="exercise"),
    path("t/<slug:code>/guide/<int:number>/", guide.for_table, name="table-guide"),
    path("t/<slug:code>/cases/", table.table_cases, name="table-cases"),
    path("t/<slug:code>/cases/<uuid:uid>/", table.table_case, name="table-case"),
    path("t/<slug:code>/cases/<uuid:uid>/withdraw/", table.withdraw, name="withdraw-call"),
]
