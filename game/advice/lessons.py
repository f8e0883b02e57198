"""What a guided game teaches: the rules that a move puts to work, in the rules' own words."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.deals.winnable import Grade, WinnableDeal, winnable_deals, winning_line
from game.moves import DEAL, Move
from game.position import Position
from game.rules import Game
from game.rules.piles import Occasion, Role, Statement


class Lesson(NamedTuple):
    title: str  # of the piles that it is about
    text: str


def teaching_deal(game: Game) -> tuple[Game, int]:
    """The easy deal with the shortest win. House rules that have no shipped deals give way to the usual ones."""
    taught = game if winnable_deals(game) else game.with_options({})
    deal = min(
        winnable_deals(taught),
        key=lambda deal: (deal.grade is not Grade.EASY, len(winning_line(taught, deal.number) or ())),
        default=WinnableDeal(1, Grade.EASY),  # of a game so new that none is shipped
    )
    return taught, deal.number


def lessons_in(game: Game, position: Position, move: Move) -> list[Lesson]:
    if move == DEAL:
        return list(_lessons("Stock" if game.names(Role.STOCK) else "Redeal", [game.dealing] if game.dealing else []))
    source, target = game.piles[move.source].group, game.piles[move.target].group
    lifting = Occasion.RUN if move.count > 1 else Occasion.ANY
    landing = Occasion.BUILDING if position.piles[move.target] else Occasion.EMPTY
    found = [
        *_lessons(target.title, (*target.takes, *target.after_taking), Occasion.ANY, lifting, landing),
        *_lessons(source.title, source.lifts, Occasion.ANY, lifting),
    ]
    if move.count == len(position.piles[move.source]):
        found += _lessons(source.title, (*source.after_giving, *source.takes), Occasion.EMPTY)
    return list(dict.fromkeys(found))


def _lessons(title: str, statements: Iterable[Statement], *occasions: Occasion) -> Iterator[Lesson]:
    for statement in statements:
        if statement.text and statement.occasion in (occasions or (Occasion.ANY,)):
            yield Lesson(title, statement.text)


def syllabus(game: Game, position: Position, line: Sequence[Move]) -> set[Lesson]:
    """Every lesson along a line."""
    found: set[Lesson] = set()
    for move in line:
        found.update(lessons_in(game, position, move))
        position = game.play(position, move)
    return found
