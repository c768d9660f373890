"""The one saving system, in all six games: nothing is lost, and nothing is replaced unasked."""

import pytest

from tests.support.sample_files import DISC, SAMPLES, TAPE, naming
from tests.support.saves import saved_file
from warchest.simulator.bbc.filing import Filing
from warchest.simulator.driver import Driver
from warchest.simulator.machine import StoredFile

pytestmark = pytest.mark.parametrize("name", SAMPLES)

BODY = slice(19, -2)
# From a finished save, to where the next store is chosen.
SAVE_AGAIN = {"wwii": "N S"}


def playing(platform, name, store=TAPE, file=None):
    """Return the sample game, just loaded, with nothing left on the store."""
    game, sample = Driver(platform.start(name)), SAMPLES[name]
    game.machine.files[store][:] = [StoredFile(sample.name, file or sample.data)]
    game.press(sample.loading(store))
    game.machine.files[store].clear()
    return game


def shown(game, keys):
    game.press(keys)
    return game.screen_text()


def names_on(disc):
    """Each save has its spare."""
    names = [file.name for file in disc if "." not in file.name]
    assert sorted(file.name for file in disc if "." in file.name) == [f"_.{each}" for each in names]
    return names


def save_again(name):
    return SAVE_AGAIN.get(name, "ENTER S")


def variant(name, flip):
    """Return a whole save of another game: the sample, with one byte changed."""
    file = SAMPLES[name].data
    body = bytearray(file[BODY])
    body[-1] ^= flip
    return saved_file(file[8:16].decode(), file[16], bytes(body))


def test_a_save_made_on_any_edition_opens_on_every_other(platforms, name):
    sample, saves = SAMPLES[name], set()
    for edition in platforms.values():
        for store in edition.start(name).files:
            game = playing(edition, name)
            game.press(sample.saving(store))
            saves |= {file.data for file in game.machine.files[store] if file.name == sample.name}
            assert game.machine.files[store], game.screen_text()
    (save,) = saves
    for edition in platforms.values():
        assert save[BODY] in playing(edition, name, file=save).machine.state()


def test_saves_have_names_and_are_picked_from_a_list(platforms, name):
    game, sample = playing(platforms["bbc"], name), SAMPLES[name]
    game.press(f"{sample.saving(DISC, 'ONE')} {save_again(name)} {naming(DISC, 'TWO')}")
    disc = game.machine.files[DISC]
    assert names_on(disc) == ["ONE", "TWO"]

    later = Driver(platforms["bbc"].start(name))
    spoilt = StoredFile("ONE", disc[1].data, damaged=True)
    later.machine.files[DISC] += [StoredFile("LETTER", b"Dear Sir"), spoilt, *disc[2:]]
    listed = shown(later, f"{sample.load} D")
    assert "ONE" in listed and "TWO" in listed and "LETTER" not in listed
    assert "Name: TWO_" in shown(later, "DOWN DOWN")
    later.press("ENTER")
    twin = Driver(platforms["bbc"].start(name))
    twin.machine.files[DISC] += disc
    assert later.screen_text() == shown(twin, sample.loading(DISC, "TWO"))
    assert "damaged" not in later.screen_text()


def test_only_the_same_games_save_is_replaced_unasked(platforms, name):
    game, sample = playing(platforms["bbc"], name), SAMPLES[name]
    disc = game.machine.files[DISC]
    disc[:] = [theirs := StoredFile("ONE", variant(name, 1))]
    assert "Replace ONE?" in shown(game, sample.saving(DISC, "ONE"))
    game.press("ENTER")  # as a stray key would
    assert disc == [theirs]

    game.press(f"S {naming(DISC, 'ONE')} Y")
    assert names_on(disc) == ["ONE"] and theirs not in disc
    first = list(disc)
    assert "Replace" not in shown(game, f"{save_again(name)} {naming(DISC, 'ONE')}")
    assert all(new is not old for new, old in zip(disc, first, strict=True))


def test_the_page_of_names_keeps_its_heading_and_all_its_hints(platform, name):
    game = playing(platform, name)
    heading, *rest = shown(game, f"{SAMPLES[name].save} T").split("\n")
    assert heading.split()[0] == "SAVE" and "ENTER takes it" in "".join(rest[10:])


def test_a_save_never_replaces_a_file_of_another_kind(platforms, name):
    game = playing(platforms["bbc"], name)
    disc = game.machine.files[DISC]
    disc[:] = [other := StoredFile("ONE", saved_file("a map", 1, bytes(99)))]
    assert "Another file has that name" in shown(game, SAMPLES[name].saving(DISC, "ONE"))
    assert disc == [other]


@pytest.mark.parametrize("typed", ["MYGAME10", "MYGAME1000", "MY-GAME"])
def test_a_name_is_kept_whole_or_refused(platform, name, typed):
    game = playing(platform, name)
    assert "1 to 7 letters or digits" in shown(game, SAMPLES[name].saving(TAPE, typed))
    assert game.machine.files[TAPE] == []


def test_a_bad_cancelled_or_mistyped_load_leaves_the_game_as_it_was(platform, name):
    sample, other = SAMPLES[name], variant(name, 1)
    started = playing(platform, name)
    started.press(sample.load_another)
    for store in started.machine.files:
        for files, keys, complaint in (
            ([StoredFile("A", other[:-1] + bytes([other[-1] ^ 1]))], naming(store, "A"), "damaged"),
            ([StoredFile("A", other, damaged=True)], naming(store, "A"), "damaged"),
            ([StoredFile("A", bytes(len(other)))], naming(store, "A"), "not from this game"),
            ([StoredFile("A", other)], naming(store, "B"), "Stopped" if store == TAPE else "found"),
            ([StoredFile("A", other)], f"{store[0]} A ESCAPE", ""),
        ):
            game = playing(platform, name)
            before = game.screen_text()
            game.press(sample.load_another)
            state = game.machine.state()
            game.machine.files[store][:] = files
            assert complaint in shown(game, keys)
            game.press("ENTER" * bool(complaint) + " R")
            assert game.machine.state() == state
            assert name == "waterloo" or game.screen_text() == before  # it asks for a code word


@pytest.fixture
def writes(monkeypatch):
    """Each write to a disc: how, to which file, and the disc half-way through it and after it."""
    seen = []

    def watch(how):
        write = getattr(Filing, how)

        def watched(filing, files, file):
            others = [each for each in files if each.name != file.name]
            torn = StoredFile(file.name, file.data, damaged=True)
            seen.append((how, file.name, [[*others, torn], [*others, file]]))
            return write(filing, files, file)

        monkeypatch.setattr(Filing, how, watched)

    watch("save")
    watch("rewrite")
    return seen


def test_a_save_cut_short_at_any_step_leaves_the_old_game_or_the_new(platforms, name, writes):
    game, sample = playing(platforms["bbc"], name), SAMPLES[name]
    before = [StoredFile(each, variant(name, 1)) for each in ("_.ONE", "ONE")]
    game.machine.files[DISC][:] = before
    game.press(sample.saving(DISC, "ONE") + " Y")
    assert [each[:2] for each in writes] == [("rewrite", "_.ONE"), ("rewrite", "ONE")]

    def loaded_from(disc):
        later = Driver(platforms["bbc"].start(name))
        later.machine.files[DISC] += disc
        later.press(sample.loading(DISC, "ONE"))
        return later.machine.state()

    old, new = loaded_from(before), loaded_from(game.machine.files[DISC])
    assert len({old, new, loaded_from([])}) == 3
    assert [loaded_from(disc) for *_, discs in writes for disc in discs] == [old, old, new, new]


@pytest.mark.parametrize("torn", ["ONE", "_.ONE"])
def test_the_only_whole_copy_is_the_last_to_be_replaced(platforms, name, writes, torn):
    game = playing(platforms["bbc"], name)
    (whole,) = {"ONE", "_.ONE"} - {torn}
    disc = game.machine.files[DISC]
    disc[:] = [StoredFile(each, variant(name, 1), each == torn) for each in (torn, whole)]
    game.press(SAMPLES[name].saving(DISC, "ONE") + " Y")
    assert [each[:2] for each in writes] == [("save", torn), ("rewrite", whole)]
    assert disc[0].data == disc[1].data != variant(name, 1)


def test_the_key_that_stops_a_tape_is_the_machines_own(platform, name):
    game = playing(platform, name)
    game.machine.output.clear()
    game.press(SAMPLES[name].saving(TAPE))
    said = game.machine.output.decode()
    stops, other = ("ESCAPE", "BREAK") if platform.machine == "bbc" else ("BREAK", "ESC")
    assert f"{stops} stops" in said and other not in said


def test_a_spare_that_has_lost_its_file_is_not_replaced_unasked(platforms, name):
    game = playing(platforms["bbc"], name)
    disc = game.machine.files[DISC]
    disc[:] = [spare := StoredFile("_.ONE", variant(name, 1))]
    disc += [StoredFile(f"F{number}", b"x") for number in range(30)]
    assert "Replace ONE?" in shown(game, SAMPLES[name].saving(DISC, "ONE"))
    assert "cannot be used" in shown(game, "Y")  # the disc is full
    assert spare in disc
