"""The adviser: it plays from what the player has seen, and says why. docs/adviser.md describes how."""

from collections.abc import Iterator

from game.advice.lookahead import ranked_lines
from game.advice.planning import may_redeal, planned_line
from game.advice.reasons import explained
from game.advice.terms import Advice
from game.advice.view import View


def best_advice(view: View) -> Advice | None:
    """None when the game is won, or nothing is left to try."""
    line = planned_line(view)
    return explained(view, line) if line else None


def ranked_advice(view: View) -> Iterator[Advice]:
    """The best advice, then other moves that get somewhere, each once. Those cost a search when first asked for."""
    if best := best_advice(view):
        yield best
        for line in ranked_lines(view.game, view.position, may_redeal(view)):
            if line[0] != best.move:
                yield explained(view, line)
