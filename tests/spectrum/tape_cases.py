"""What saving and loading must do, alike on the simulator and on the real ROMs.

A test module imports these and supplies `boot`, a fixture that turns a build into a machine.
"""

from tests.spectrum.programs import BUFFER_SIZE, PATTERN, FilerState, filer
from warchest.console import FileResult
from warchest.media.spectrum.rom_format import FileType, TapeFile
from warchest.simulator.driver import Driver
from warchest.simulator.machine import StoredFile

BLANK = bytes(BUFFER_SIZE)
RED = 2
ROM_FILE = TapeFile(FileType.CODE, "ROM", 0, b"\xf3\xaf")  # SAVE "ROM" CODE 0,2


def after(machine, script, *files):
    machine.files["Tape"] += files
    Driver(machine).press(script)
    state = FilerState(machine)
    assert (state.ix, state.iy) == (0x1234, 0x5678), "the index registers belong to the program"
    assert machine.border == RED
    return state


class TapeCases:
    def test_a_file_is_saved_and_comes_back(self, boot):
        machine = boot(filer())
        assert after(machine, "F S").result == FileResult.DONE
        assert machine.files["Tape"] == [StoredFile("GAME1", PATTERN)]
        assert after(machine, "Z").buffer == BLANK
        state = after(machine, "L")
        assert (state.result, state.length, state.buffer) == (FileResult.DONE, BUFFER_SIZE, PATTERN)

    def test_other_files_are_skipped(self, boot):
        others = StoredFile("GAME", b"short name"), StoredFile("GAME12", bytes(range(17)))
        state = after(boot(filer()), "L", *others, StoredFile("GAME1", b"this"))
        assert (state.result, state.length) == (FileResult.DONE, 4)
        assert state.buffer == b"this" + BLANK[4:]

    def test_a_file_one_byte_too_long_is_not_loaded(self, boot):
        state = after(boot(filer(BUFFER_SIZE - 1)), "L", StoredFile("GAME1", PATTERN))
        assert (state.result, state.buffer) == (FileResult.TOO_LONG, BLANK)

    def test_a_file_cut_short_is_damaged(self, boot):
        state = after(boot(filer()), "L", StoredFile("GAME1", PATTERN, damaged=True))
        assert (state.result, state.length) == (FileResult.DAMAGED, BUFFER_SIZE // 2)

    def test_break_cancels_a_search_and_is_not_a_key(self, boot):
        machine = boot(filer())
        state = after(machine, "L X", StoredFile("OTHER", b"no"))
        assert (state.result, state.other_keys, state.buffer) == (FileResult.CANCELLED, 1, BLANK)

    def test_the_space_that_orders_a_load_does_not_cancel_it(self, boot):
        state = after(boot(filer()), "SPACE", StoredFile("GAME1", b"this"))
        assert state.result == FileResult.DONE

    def test_space_works_straight_after_break(self, boot):
        machine = boot(filer())
        assert after(machine, "L").result == FileResult.CANCELLED
        assert after(machine, "SPACE", StoredFile("GAME1", b"this")).result == FileResult.DONE
