"""The log of unexpected errors."""

import sys
import time
from pathlib import Path

_LONGEST_LOG = 1_000_000  # bytes, after which a new one is begun


def log_error(folder: Path, error: BaseException) -> Path | None:
    """Add an error to the log and return where that is, or None if it cannot be written."""
    import traceback

    path = folder / "errors.log"
    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')}, Python {sys.version.split()[0]} on {sys.platform}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LONGEST_LOG:
            path.replace(folder / "errors.old.log")
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"{heading}\n{''.join(traceback.format_exception(error))}\n")
    except OSError:
        return None
    return path
