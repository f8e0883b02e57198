"""A game's measured odds, in words."""

from game.deals.winnable import odds
from game.rules import Game


def odds_in_brief(game: Game) -> str:
    """Deals that the solver could not decide make the share a range."""
    counts = odds(game)
    if counts is None:
        return ""
    total = counts.won + counts.lost + counts.unknown
    least, most = round(100 * counts.won / total), round(100 * (counts.won + counts.unknown) / total)
    return f"{least}% winnable" if least == most else f"{least}–{most}% winnable"


def odds_in_words(game: Game) -> str:
    counts = odds(game)
    if counts is None:
        return ""
    return (
        f"Seeing every card, the solver won {counts.won} of {counts.won + counts.lost + counts.unknown} deals, "
        f"proved {counts.lost} lost and left {counts.unknown} undecided."
    )
