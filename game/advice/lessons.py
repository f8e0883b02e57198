"""What a guided game teaches: the rules that a move puts to work, in the rules' own words."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.deals.winnable import Grade, WinnableDeal, winnable_deals, winning_line
from game.messages import in_words, tr
from game.moves import DEAL, Move
from game.position import Position
from game.rules import Game
from game.rules.parts.piles import Occasion, Piece, Role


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
        return list(
            _lessons(game, tr("Stock") if game.names(Role.STOCK) else tr("Redeal"), filter(None, [game.dealing]))
        )
    source, target = game.piles[move.source].group, game.piles[move.target].group
    lifting = Occasion.RUN if move.count > 1 else Occasion.ANY
    landing = Occasion.BUILDING if position.piles[move.target] else Occasion.EMPTY
    found = [
        *_lessons(game, str(target.title.many), (*target.takes, *target.after_taking), Occasion.ANY, lifting, landing),
        *_lessons(game, str(source.title.many), source.lifts, Occasion.ANY, lifting),
    ]
    if move.count == len(position.piles[move.source]):
        found += _lessons(game, str(source.title.many), (*source.after_giving, *source.takes), Occasion.EMPTY)
    return list(dict.fromkeys(found))


def _lessons(game: Game, title: str, pieces: Iterable[Piece], *occasions: Occasion) -> Iterator[Lesson]:
    for piece in pieces:
        if piece.occasion in (occasions or (Occasion.ANY,)) and (text := in_words(piece.describe(game.pack))):
            yield Lesson(title, text)


def syllabus(game: Game, position: Position, line: Sequence[Move]) -> set[Lesson]:
    """Every lesson along a line."""
    found: set[Lesson] = set()
    for move in line:
        found.update(lessons_in(game, position, move))
        position = game.play(position, move)
    return found
