"""The help page."""

from library.pages import end_page, start_page
from warchest import console


def help_page() -> None:
    start_page("HELP")
    console.write(
        "Take the objectives, and\ndestroy the enemy.\n\n"
        "Move the cursor. ENTER picks\nyour unit, goes to a hex, or\nfires at an enemy.\n"
        "? lists all the orders.\n\n"
        "A unit that has not moved\nfires in the enemy's turn.\nSide armour is thin.\n\n"
        "Play the Lesson first."
    )
    end_page()
