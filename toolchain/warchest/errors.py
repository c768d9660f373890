"""The one kind of error that a user's mistake raises."""

from dataclasses import dataclass

WIDEST_QUOTATION = 300


@dataclass(frozen=True)
class Location:
    """A place in a text file. Lines and columns count from 1."""

    file: str
    line: int
    column: int = 1
    text: str = ""

    def at(self, offset: int) -> "Location":
        """Return the place of `text[offset]`."""
        return Location(self.file, self.line, offset + 1, self.text)


class UserError(Exception):
    """Bad input. The command line prints it as it stands, with no traceback."""

    def __init__(self, message: str, location: Location | None = None) -> None:
        super().__init__(message, location)
        self.message = message
        self.location = location

    def __str__(self) -> str:
        where = self.location
        if where is None:
            return f"error: {self.message}"
        report = f"{where.file}:{where.line}:{where.column}: error: {self.message}"
        if not where.text.strip():
            return report
        indent = len(where.text[: where.column - 1].expandtabs())
        text = where.text.expandtabs().rstrip()
        first = max(0, indent - WIDEST_QUOTATION // 2) if len(text) > WIDEST_QUOTATION else 0
        return f"{report}\n{text[first : first + WIDEST_QUOTATION]}\n{' ' * (indent - first)}^"
