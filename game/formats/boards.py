"""A board as Freecell Solver and PySolFC write it: perhaps the foundations and the cells, then a line for each row."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from game.cards import Card, Deck
from game.errors import BadInput, at_line, quoted
from game.formats.card_text import card_spellings, plain_letters, read_card, short_name
from game.formats.starts import start_from
from game.messages import Message
from game.position import Position
from game.rules import Game, find_game
from game.rules.parts.foundations import WholeSuit
from game.rules.parts.piles import Role

FREECELL = find_game("freecell")

_HEADING = re.compile(r"\s*(?:(?P<homes>found(?:ation)?s?)|free\s*cells?|fc|cells)\s*[:=]", re.IGNORECASE)
_WORD = re.compile(r"[^\s,;\"]+")
_DASH = re.compile("[-–—−*]+")
_CELL_WIDTH = 4


@lru_cache(maxsize=64)
def is_open(game: Game) -> bool:
    """It has one deck, and deals every card face up."""
    return game.pack.copies == 1 and all(card.face_up for cards in game.deal(1).piles.values() for card in cards)


def is_heading(line: str) -> bool:
    return _HEADING.match(line) is not None


def row_words(line: str) -> list[str]:
    return _WORD.findall(line.strip().removeprefix(":"))


def is_card(deck: Deck, word: str) -> bool:
    return plain_letters(word) in card_spellings(deck)


@dataclass(eq=False, repr=False)
class WrittenBoard:
    """As much of a layout as has been read."""

    deck: Deck
    line: int  # that it begins on
    homes: list[Card] = field(default_factory=list)  # the top card of each foundation
    cells: list[Card | None] = field(default_factory=list)
    rows: list[list[Card]] = field(default_factory=list)

    @property
    def size(self) -> int:
        return sum(card.rank for card in self.homes) + sum(map(bool, self.cells)) + sum(map(len, self.rows))

    def read_line(self, number: int, line: str) -> None:
        with at_line(number):
            if not (heading := _HEADING.match(line)):
                self.rows.append([read_card(self.deck, word) for word in row_words(line) if not _DASH.fullmatch(word)])
            elif heading["homes"]:
                self._read_homes(line[heading.end() :])
            else:
                self._read_cells(line[heading.end() :])

    def _read_homes(self, text: str) -> None:
        words = _WORD.findall(re.sub(r"(?<=\S) ?[-–—−=:] ?(?=\S)", "-", " ".join(plain_letters(text).split())))
        for word in words:
            suit, _, rank = word.rpartition("-")
            if _DASH.fullmatch(word) or (rank == "0" and any(suit == own.letter for own in self.deck.suits)):
                continue
            if not is_card(self.deck, rank + suit):
                fault = Message("{text} is not a foundation: write the suit and its top rank, as in H-0 or S-5.")
                raise BadInput(fault.using(text=quoted(word)))
            self.homes.append(read_card(self.deck, rank + suit))

    def _read_cells(self, text: str) -> None:
        words = list(_WORD.finditer(text))
        # Freecell Solver prints an empty cell as spaces.
        in_columns = all(word.end() % _CELL_WIDTH == 0 and not _DASH.fullmatch(word[0]) for word in words)
        for word in words:
            if in_columns:
                self.cells += [None] * (word.end() // _CELL_WIDTH - 1 - len(self.cells))
            self.cells.append(None if _DASH.fullmatch(word[0]) else read_card(self.deck, word[0]))

    def position_in(self, game: Game) -> Position:
        rows, cells, held = game.names(Role.ROW), game.names(Role.CELL), self.cells
        if any(held[len(cells) :]):
            held = [card for card in held if card]
        if any(self.rows[len(rows) :]):
            fault = Message("The board has {count} rows, and {game} has {rows}.")
            raise BadInput(fault.using(count=len(self.rows), game=Message(game.name), rows=len(rows)))
        if any(held[len(cells) :]):
            fault = Message("The board has more cards in cells than the {cells} that {game} can hold there.")
            raise BadInput(fault.using(game=Message(game.name), cells=len(cells)))
        piles = dict(zip(rows, self.rows, strict=False))
        piles |= {name: [card] for name, card in zip(cells, held, strict=False) if card}
        for top in self.homes:
            suit = [Card(top.suit, rank) for rank in range(1, top.rank + 1)]
            homes = [name for name in game.names(Role.FOUNDATION) if game.piles[name].suit in (top.suit, None)]
            name = next((name for name in homes if name not in piles), homes[0])
            piles[name] = piles.get(name, []) + (suit[::-1] if game.find(WholeSuit) else suit)
        return start_from(game, piles)


def write_board(game: Game, position: Position) -> str:
    """For a game whose foundations each have a suit."""
    piles, lines = position.piles, []
    if game.cards_home(position):
        tops = {suit.letter: "0" for suit in game.pack.suits}
        for cards in filter(None, (piles[name] for name in game.names(Role.FOUNDATION))):
            tops[cards[-1].suit.letter] = short_name(cards[-1])[:-1]
        lines.append(["Foundations:", *(f"{suit}-{rank}" for suit, rank in tops.items())])
    if any(cells := [piles[name] for name in game.names(Role.CELL)]):
        lines.append(["Freecells:", *(short_name(cards[0]) if cards else "-" for cards in cells)])
    lines += [[":", *map(short_name, piles[name])] for name in game.names(Role.ROW)]
    return "".join(" ".join(words) + "\n" for words in lines)
