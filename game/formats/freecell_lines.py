"""Sorts the lines of a text into FreeCell's deals, boards and moves, and what Freecell Solver prints round them."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from game.cards import Card, Deck, Pack
from game.errors import at_line
from game.formats.boards import WrittenBoard, is_card, is_heading, row_words
from game.formats.card_text import read_card
from game.formats.notation import Written, is_move, read_move, read_sentence

Lines = Sequence[tuple[int, str]]  # with their numbers, and with no blank ones


class Mark(Enum):
    OUTPUT_BEGINS = auto()
    OUTPUT_ENDS = auto()
    RULE = auto()


class Deal(NamedTuple):
    line: int
    number: str


class Moves(NamedTuple):
    written: list[Written]
    by_solver: bool = False


class Words(NamedTuple):
    line: int
    text: str
    garbled: bool  # it is not even prose


Item = Mark | Deal | WrittenBoard | Moves | Words

_NUMBER = r"((?:ms)?[0-9]++(?:,[0-9]{3}\b)*+)\b"
_DEAL = re.compile(rf"(?:#|№|^\W*(?:freecell )?(?:game|deal)(?: no\.?| number)?:?) ?{_NUMBER}", re.IGNORECASE)
_MARKS = {
    Mark.OUTPUT_BEGINS: re.compile(r"(?:-=){2,}-?"),
    Mark.OUTPUT_ENDS: re.compile(r"(?:this game is|i could not solve|iterations count|total number of|this scan).*"),
    Mark.RULE: re.compile(r"[-=_*~]{3,}|```\w*"),
}
_SENTENCE = re.compile(r"^move (?:\S+ cards?|the sequence)\b|from (?:stack|freecell) [0-9]")
_LABEL_OR_ASIDE = re.compile(r"^[a-z ]{3,}:|\([^()]*\)|(?<!\S)[0-9]+[.):](?= +[1-8a-d])|\.$")
_LONG_WORD = re.compile(r"[^\W\d_]{3}")
_PICTURED_HOMES = re.compile(r"(?: \w-\w{1,2}){4} *$")
_PICTURED_ROWS = re.compile(r"(?: -- ){4,}")
_COLUMN_WIDTH = 4
_MOST_LINES_IN_A_BOARD = 30
_FEWEST_MOVES_AFTER_WORDS = 5  # on a deal's own line, where fewer might be words too


def items_of(text: str, deck: Deck) -> Iterator[Item]:
    numbered = enumerate(text.replace("\ufeff", "").replace("\x1a", "").split("\n"), 1)
    lines = list(_without_pictures([(number, line) for number, line in numbered if line.strip()], deck))
    place, may_be_moves = 0, False
    while place < len(lines):
        number, line = lines[place]
        if _is_of_board(deck, line) and (
            found := _board(lines[place : place + _MOST_LINES_IN_A_BOARD], deck, may_be_moves)
        ):
            yield found[0]
            place, may_be_moves = place + found[1], True
            continue
        with at_line(number):
            items = list(_line_items(number, " ".join(line.split())))
        may_be_moves |= any(isinstance(item, Deal) for item in items)
        yield from items
        place += 1


def _line_items(number: int, line: str) -> Iterator[Item]:
    plain = line.lower()
    words = _LABEL_OR_ASIDE.sub(" ", plain).replace(",", " ").replace(";", " ").split()
    if mark := next((mark for mark, pattern in _MARKS.items() if pattern.fullmatch(plain)), None):
        yield mark
    elif _SENTENCE.search(plain):
        yield Moves([read_sentence(number, line)], by_solver=True)
    elif deal := _DEAL.search(line):
        yield Deal(number, deal[1])
        rest = line[deal.end() :].lstrip(" :").split()
        last = list(takewhile(is_move, reversed(rest)))[::-1]
        if len(last) >= _FEWEST_MOVES_AFTER_WORDS or (last == rest and not "".join(last).isdigit() and last):
            yield Moves([read_move(number, word) for word in last])
    elif _are_moves(words):
        yield Moves([read_move(number, word) for word in words], by_solver=plain.startswith("move:"))
    else:
        yield Words(number, line, garbled=bool(words) and not _LONG_WORD.search(line))


def _are_moves(words: list[str]) -> bool:
    """Or are meant to be. Prose may have a "52" or an "ad" in it."""
    moves = list(filter(is_move, words))
    if 2 * len(moves) > len(words):
        return True
    return 2 * len(moves) == len(words) and any(not (word.isdigit() or word.isalpha()) for word in moves)


def _is_of_board(deck: Deck, line: str) -> bool:
    words = row_words(line)
    cards = sum(is_card(deck, word) for word in words)
    has_colon = line.lstrip().startswith(":") and not _LONG_WORD.search(line)
    return is_heading(line) or has_colon or 2 * cards > len(words) or words == ["-"]


def _board(lines: Lines, deck: Deck, may_be_moves: bool) -> tuple[WrittenBoard, int] | None:
    """The board that these lines begin with, and how many it takes. None if the first is a line of moves.

    `4H 7C` is two cards or two moves. It is cards if it begins a whole pack.
    """
    first = lines[0][1]
    if may_be_moves and not (is_heading(first) or first.lstrip().startswith(":")):
        words = row_words(first)
        has_no_card_only = not any(is_card(deck, word) and not is_move(word) for word in words)
        is_mixed = any(is_move(word) and not is_card(deck, word) for word in words)
        if is_mixed or (has_no_card_only and not _is_whole_pack(lines, deck)):
            return None
    board, taken, whole = WrittenBoard(deck, lines[0][0]), 0, Pack(deck).size
    for number, line in takewhile(lambda numbered: _is_of_board(deck, numbered[1]), lines):
        words = row_words(line)
        if board.size >= whole:
            is_next_board = is_heading(line) and board.rows
            if is_next_board or (
                not is_heading(line) and words not in ([], ["-"]) and _may_follow(lines[taken:], deck)
            ):
                break
        board.read_line(number, line)
        taken += 1
    return board, taken


def _may_follow(lines: Lines, deck: Deck) -> bool:
    """Whether what comes after a full board is something else, and not the rest of a board with too many cards."""
    line = lines[0][1]
    if not line.lstrip().startswith(":") and _are_moves(row_words(line)):
        return True
    rows = takewhile(lambda numbered: _is_of_board(deck, numbered[1]), lines)
    return 2 * sum(len(row_words(line)) for _, line in rows) > Pack(deck).size


def _is_whole_pack(lines: Lines, deck: Deck) -> bool:
    seen: set[Card] = set()
    for _, line in lines:
        for word in row_words(line):
            if not is_card(deck, word) or read_card(deck, word) in seen:
                return False
            seen.add(read_card(deck, word))
        if len(seen) == Pack(deck).size:
            return True
    return False


def _without_pictures(lines: Lines, deck: Deck) -> Iterator[tuple[int, str]]:
    """Unless told otherwise, Freecell Solver draws its boards with the rows running down. Those become lines."""
    place = 0
    while place < len(lines):
        number, line = lines[place]
        tops = _PICTURED_ROWS.match(lines[place + 2][1]) if place + 2 < len(lines) else None
        if not (tops and (homes := _PICTURED_HOMES.search(line))):
            yield number, line
            place += 1
            continue
        below = (line for _, line in lines[place + 3 : place + _MOST_LINES_IN_A_BOARD])
        picture = list(takewhile(lambda line: _is_of_board(deck, line), below))
        yield number, f"Foundations:{homes[0]}"
        yield number, f"Freecells: {line[: homes.start()]}"
        for left in range(0, min(tops.end(), _COLUMN_WIDTH * _MOST_LINES_IN_A_BOARD), _COLUMN_WIDTH):
            yield number, ":" + " ".join(line[left : left + _COLUMN_WIDTH] for line in picture)
        place += 3 + len(picture)
