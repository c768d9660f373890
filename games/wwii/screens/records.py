"""Saving, restoring and logging."""

from library.file_format import BODY_AT, Fault, fault_in, seal
from library.menus import confirm
from library.pages import end_page, start_page
from library.saving import SAVE
from library.stores import (
    LOAD_PROMPT,
    SAVE_PROMPT,
    TAPE,
    choose_store,
    load_framed,
    ready_store,
    report_outcome,
)
from library.view import cursor, move_cursor
from warchest import console
from warchest.console import FileResult
from warchest.lang import Text, fast
from wwii.files.log import (
    COUNT_AT,
    FIRST_RESULT_AT,
    LOG_FILE,
    LOG_HEADER,
    LOG_LENGTH,
    MOST_RESULTS,
    RESULT_SIZE,
    log,
    save_log,
)
from wwii.files.names import (
    LIST_LENGTH,
    MAPS,
    NAME_LENGTH,
    SAVES,
    add_to_list,
    ask_file_name,
    file_name,
    is_listed,
    load_quietly,
    show_list,
)
from wwii.rules.result import LONGEST_NAME
from wwii.rules.setup import SAVE_VERSION, STATE
from wwii.rules.war import restored_from, saved_as, war

SAVE.declare("WWII", SAVE_VERSION, STATE, file_name="", has_buffer=False)


def _ask_which_game(heading: str) -> bool:
    start_page(heading)
    console.write("Saved games")
    show_list(SAVES, SAVES + LIST_LENGTH, 4)
    if not ask_file_name():
        return False
    start_page(heading)
    return True


def _note_name(field: Text) -> None:
    for index in range(NAME_LENGTH):
        field[index] = file_name[index]


def save_game() -> bool:
    """Return True if it is saved."""
    if not _ask_which_game("SAVE"):
        return False
    if is_listed(MAPS):
        console.write("A map has that name")
        end_page()
        return False
    if not choose_store(file_name, SAVE_PROMPT):
        return False
    _note_name(saved_as)
    war.saved_column, war.saved_row = cursor.column, cursor.row
    seal(SAVE.file, SAVE.header, SAVE.length)
    outcome = console.save_file(SAVE.file, SAVE.length)
    if outcome != FileResult.DONE:
        report_outcome(outcome)
        return False
    add_to_list(SAVES)
    return True


def restore_game(is_on: bool) -> bool:
    """Return whether there is a game to play. One in progress survives if nothing was read."""
    if is_on and not confirm("A bad load may end this game"):
        return True
    if not _ask_which_game("RESTORE") or not choose_store(file_name, LOAD_PROMPT):
        return is_on
    seal(SAVE.file, SAVE.header, SAVE.length)
    if not load_framed(SAVE.file, SAVE.header, SAVE.length):
        STATE[BODY_AT + LONGEST_NAME] = 0  # the name's end, which a new game does not renew
        return is_on and fault_in(SAVE.file, SAVE.header, SAVE.length) == Fault.NONE
    _note_name(restored_from)
    add_to_list(SAVES)
    move_cursor(war.saved_column, war.saved_row)
    return True


def log_result() -> None:
    """A disc's log is read each time. A tape's stays in memory, once it has an entry."""
    if console.home_store() != TAPE or (not log[COUNT_AT] and confirm("Load an older log first?")):
        start_page("LOAD THE LOG")
        outcome = FileResult.CANCELLED
        if ready_store(console.home_store(), LOG_FILE, LOAD_PROMPT):
            outcome = load_quietly(log, LOG_HEADER, LOG_LENGTH)
        if outcome != FileResult.DONE:
            log[COUNT_AT] = 0
            if outcome != FileResult.NOT_FOUND:
                report_outcome(outcome)
                if not confirm("Start a new log?"):
                    return
    _add_result()
    save_log()


@fast
def _add_result() -> None:
    for offset in range(LOG_LENGTH - 3, FIRST_RESULT_AT + RESULT_SIZE - 1, -1):
        log[offset] = log[offset - RESULT_SIZE]
    for index in range(RESULT_SIZE):
        log[FIRST_RESULT_AT + index] = STATE[BODY_AT + index]
    log[COUNT_AT] = min(log[COUNT_AT] + 1, MOST_RESULTS)
