"""Results as CSV."""

import csv
from collections.abc import Iterable
from pathlib import Path

from game.errors import BadInput
from game.messages import Message
from game.storage.statistics import Result

_HEADINGS = ("When", "Game", "Options", "Deal", "Outcome", "Helped", "Seconds", "Moves", "Scoring", "Score")
_AS_COMMAND_LINE = str.maketrans(":,", "= ", '{}" ')  # {"draw": 1, "redeals": 0} becomes draw=1 redeals=0


def export(results: Iterable[Result], path: Path) -> None:
    """Write the whole file or, failing that, leave what was there."""
    draft = Path(f"{path}.part")
    try:
        try:
            # Without the byte-order mark, Excel reads UTF-8 as the local code page.
            with draft.open("w", encoding="utf-8-sig", newline="") as file:
                csv.writer(file).writerows([_HEADINGS, *map(_row, results)])
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise BadInput(Message("{path} cannot be written: {cause}", path=path, cause=cause)) from None


def _row(result: Result) -> tuple[object, ...]:
    return (
        result.when.isoformat(" ", "seconds"),
        result.title,
        str(result.options).translate(_AS_COMMAND_LINE),
        f"#{result.deal}",  # as text: a spreadsheet keeps only 15 digits of a number
        result.outcome,
        "yes" if result.helped else "no",
        int(result.seconds),  # whole, since the decimal mark differs from country to country
        result.moves,
        result.scoring,
        result.score,
    )
