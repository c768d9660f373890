"""The least game with a close view, an inset, effects and a menu of actions."""

from pathlib import Path
from typing import Final

from library.actions import actions, choose_action
from library.controls import CONTROLS, controls_page
from library.drawing import ART, CURSOR, NO_PIECE, draw_square, picture, start_drawing
from library.effects import burst, glide, tracer
from library.inset import INSET, frame_inset, mark_inset, start_inset
from library.keys import WHOLE_MAP_KEY, next_control
from library.menus import ask_number, choose, menu
from library.names import ask_name
from library.pace import change_pace
from library.pages import start_page
from library.text import clear_box, gauge, hint
from library.view import (
    MAP,
    cursor,
    draw_map,
    mark_cursor,
    place_cursor,
    steer_cursor,
    switch_view,
)
from warchest import console
from warchest.console import ENTER
from warchest.lang import State, Text, one, u8

COLUMNS, ROWS, PANEL = 24, 16, 25
WITHOUT_MAN, STRUCK = 2, 4
NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
GRASS: Final = picture("grass")
ROAD: Final = picture("road", 16)
MAN: Final = picture("man")
FRAME: Final = picture("frame")
BLAST: Final = picture("blast", 2)
ORDERS: Final = actions("F Fire", "X Never offered", "W Walk east")
COLUMNS_MENU: Final = menu(1, 2, ">1 One  >3 Three  >5 Five\n>2 Two  >4 Four   >6 Six")


class Man:
    column: u8 = 5
    row: u8 = 4
    shots: u8


man = one(Man)
name = Text(8)
STATE = State(cursor, man)


def is_road(column: u8, row: u8) -> bool:
    return column % 7 == 3 or row % 5 == 2


def draw_far(column: u8, row: u8, marks: u8) -> None:
    draw_square(int(is_road(column, row)), NO_PIECE, 0, marks)


def draw_close(column: u8, row: u8, marks: u8) -> None:
    ground: u8 = GRASS
    if is_road(column, row):
        ground = ROAD + (NORTH + SOUTH) * (column % 7 == 3) + (EAST + WEST) * (row % 5 == 2)
    console.picture(ground, 0)
    if column == man.column and row == man.row and not marks & WITHOUT_MAN:
        console.overprint(MAN, ART.side.colours[0])
    if marks & CURSOR:
        console.overprint(FRAME, 0)


def draw_edges() -> None:
    pass


def move_frame() -> None:
    frame_inset(ART.terrain.colours[0])


ART.read(Path(__file__).parent / "art", ("grass", "road"), (), ("ours",), ("hidden", "struck"))
MAP.lay_out((COLUMNS, ROWS), (0, 1), (24, 20), draw_far, draw_edges)
MAP.add_close_view((0, 1), (24, 20), draw_close, move_frame)
INSET.lay_out((PANEL, 1))
CONTROLS.offer_pace()


def draw_screen() -> None:
    console.clear(ART.text)
    clear_box(PANEL, 1, PANEL + 6, 4, ART.terrain.colours[0])
    start_inset()
    mark_inset(man.column, man.row, ART.terrain.colours[0])
    draw_map()
    console.at(0, 23)
    hint("ENTER", "Orders")
    hint("#", "Whole map")


def draw_panel() -> None:
    clear_box(PANEL, 6, 32, 5, ART.heading)
    console.write("The man\n")
    console.pen(ART.text)
    console.write(f"has fired {man.shots} shots from the meadow.")
    console.at(PANEL, 11)
    gauge(man.shots, 4, 6, ART.key)


def main() -> None:
    start_drawing()
    place_cursor(man.column, man.row)
    draw_screen()
    draw_panel()
    while True:
        mark_cursor(CURSOR)
        code = next_control()
        if code == ENTER:
            code = choose_action(ORDERS, 0b101)
        if code == ord("F"):
            tracer(man.column, man.row, cursor.column, cursor.row, ART.terrain.colours[0])
            burst(cursor.column, cursor.row, BLAST, 2, ART.side.colours[0], STRUCK)
            man.shots += 1
            draw_panel()
        elif code == ord("W"):
            man.column += 1
            glide(man.column - 1, man.row, man.column, man.row, MAN, ART.side.colours[0], 2)
        elif code == ord("P"):
            change_pace()
        elif code == WHOLE_MAP_KEY:
            switch_view()
            draw_screen()
            draw_panel()
        elif code == ord("J"):
            console.use_joystick(1)
        elif code == ord("C"):
            controls_page()
            start_page("Name and number")
            ask_name(1, 2, name)
            ask_number(3, 12345, 60000)
            next_control()
        elif code == ord("M"):
            start_page("Columns")
            choose(COLUMNS_MENU)
        elif code == ord("R"):
            draw_map()
        else:
            steer_cursor(code)
