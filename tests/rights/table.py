"""Who may use which route. `name:METHOD` makes an exception for one method.

"Everyone" is everyone with the link: an address that holds a key cannot be guessed. Only a table knows its code,
and the code on the start card of one of its players.
"""

ROLES = ("nobody", "table", "other table", "desk", "referee", "director", "stranger")

EVERYONE = ROLES
TABLE = ("table",)
OFFICIALS = ("desk", "referee", "director")
DESK = ("desk", "director")
REFEREE = ("referee", "director")
DIRECTOR = ("director",)
NO_ONE = ()

_NAMES = {
    EVERYONE: """
        healthz home language login logout forgotten-password access-link legal hall-hello
        calculator verdict clauses clause practice exercise
        ranking embedded-ranking export-ranking public-seating entry-page public-list public-game public-cases
        side-ranking projector projector-news podium crest season-table season-results season-player player-page
        public-league public-match first-director first-restore table-worker
        api:openapi-json api:openapi-view api:ranking api:list_sides api:read_side
    """,
    TABLE: """
        table table-state table-game table-correct-game table-strike-game table-insert-game
        table-object-to-game api:add_objection table-cases table-case table-manifest table-entries
        table-compare table-totals table-guide withdraw-call card-page card-game
        api:list api:add_game api:preview_game api:replace_game api:remove_game api:confirm api:call
    """,
    OFFICIALS: """
        club event event-ranking series list game export-list list-photos photo-taken photo-sheet
        seasons season leagues league match
        cases case open-case case-statement case-appeal case-report case-book game-case false-alarm api:false-alarm
        api:list_events api:read_event api:list_entries api:list_series api:read_series api:read_table
        api:list_footers api:list_totals api:cases api:case api:case-book api:case-statements api:case-appeals
    """,
    DESK: """
        members new-member member member-joins import-members names
        entries tick-entry enter-many cancel-announcement undo-admission admission-fee
        series-codes confirm-list reopen-list correct-game strike-game insert-game import-records import-list
        desk desk-footer desk-codes desk-values desk-choice withdraw-footer match-sums
        photos photo photo-table read-photo-again discard-photo take-back-photo
        questions compare answer-question paper-line object-to-game api:list_questions api:add_answer
        desk-totals desk-totals-echo desk-totals-absent desk-name-table desk-unname-table withdraw-total
        answer-unseated api:enter_total api:withdraw_total api:add_unseated_answer
        start-cards start-card renew-card
        printouts printout print-list side-rankings teams edit-team disband-team
        cash collect-all cash-sheet remove-cash-item entry-account pay prizes hand-over-prize take-back-prize
        prize-calls call-next call-back call-returned
        api:list_players api:add_player api:read_player api:change_player api:add_entries api:withdraw_entry
        api:enter_game api:insert_game api:correct_game api:strike_game api:confirm_table api:reopen_table
        api:enter_footer api:withdraw_footer api:add_team api:disband_team
    """,
    REFEREE: """
        take-case hand-over-case case-opinion case-guide decide-case
        api:take-case api:case-findings api:case-opinions api:case-decisions
    """,
    DIRECTOR: """
        club-settings club-texts invite-official official official-link revoke-official api-tokens
        hall hall-status backups download-backup restore restored job job-file
        merge-member anonymous-member delete-member import-totals
        new-event event-more event-settings delete-event event-log penalties revoke-penalty panel hall-message
        event-house confirm-house keep-totals
        seat-series start-series close-series reopen-series renew-code cut undo-cut
        seating-discard series-length go-on-without bring-over end-without move-leave no-leaver
        series-seating seating-redraw seating-swap seating-catch-up seating-latecomer seating-publish seating-retract
        time-limit list-time-limit list-lift-limit list-people no-show stand-in fourth no-fourth wrong-seat
        move-fourth occupant-remove seating-wishes pin unpin keep-apart allow-together seating-mix
        add-side-ranking new-side-ranking edit-side-ranking remove-side-ranking
        club-crest remove-crest prize-table remove-prize-table
        fees propose-prizes edit-prizes add-prize fit-prizes new-season season-rule season-events delete-season
        league-day bin empty-bin bring-back-event
        league-new league-edit league-delete league-team league-team-rename squad-remove match-host match-lineups
        api:delete_player api:add_event api:change_event api:delete_event
        api:list_penalties api:add_penalty api:revoke_penalty api:add_side api:remove_side api:renew_code
        api:discard_series start-free-series api:start_free_series
        api:draft_series api:swap api:publish_series api:start_series api:close_series api:reopen_series
    """,
    # The demo's link works only in a demo, and only a running `serve` can switch its network.
    NO_ONE: "api:api-root demo-director hall:POST",
}
DECLARED = [(name, roles) for roles, names in _NAMES.items() for name in names.split()]
_RIGHTS = dict(DECLARED)


def allowed(name, method):
    return _RIGHTS.get(f"{name}:{method}", _RIGHTS[name])
