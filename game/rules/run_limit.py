"""The limit on a run in games where it stands for single cards moved by way of the cells."""

from game.rules.piles import Attempt, Occasion, Rule
from game.wording import counted


def run_limit(cells: tuple[str, ...], doubling_rows: tuple[str, ...] = ()) -> Rule:
    def refuse(attempt: Attempt) -> str | None:
        if len(attempt.cards) == 1:
            return None
        piles = attempt.position.piles
        free_cells = sum(not piles[name] for name in cells)
        free_rows = sum(not piles[name] for name in doubling_rows if name != attempt.target.name)
        limit = (free_cells + 1) << free_rows
        if len(attempt.cards) <= limit:
            return None
        room = counted(free_cells, "empty cell") + (f" and {counted(free_rows, 'spare row')}" if doubling_rows else "")
        run = f"The run from {attempt.cards[0].phrase} is {len(attempt.cards)} cards"
        return f"{run}, but with {room} only {limit} can move."

    text = "A run may be one card longer than there are empty cells"
    text += ", doubled for each other empty row." if doubling_rows else "."
    return Rule(text=text, refuse=refuse, occasion=Occasion.RUN)
