"""The positions of `OpenCells`: their keys, how a move changes them, and the cards that then go home by themselves."""

from typing import Final

from game.solver.form import FIRST, HOME, PackedForm, move
from game.solver.stacks import Home, Stack

# Where a card may lie, besides on another card or, with 0, on the table.
IN_CELL: Final = -1
AT_HOME: Final = -2

CELL: Final = 255  # stands for whichever cell is meant, in a move
SALT_BITS: Final = 54


class Node:
    """A position that has had its turn."""

    def __init__(self, before: "Node | None", rows: list[Stack], cells: list[int], home: Home, key: int) -> None:
        self.before = before
        self.rows = rows
        self.cells = cells  # the cards in them
        self.home = home
        self.key = key
        self.depth: int = 0 if before is None else before.depth + 1
        self.code = 0  # the move that led here; from a cell or a foundation, its detail is the card


class OpenTable:
    def __init__(self, form: PackedForm, state: list[int]) -> None:
        terms = self.terms = form.terms
        self.form = form
        self.state = state
        self.piles = form.piles
        self.stride = terms.size + 2
        self.marks = [0] * (terms.size * self.stride)
        self.places_met = [0] * terms.size
        self.spent_at: dict[int, bytes] = {}

    def mark(self, card: int, place: int) -> int:
        """A key is the sum of these, for what each card lies on, less their sum at the start.

        A card only ever meets its hosts and four other places, so four bits of its own tell them apart, and keys are
        exact. The bits below those of all the cards only spread the keys over the hash table.
        """
        index = card * self.stride + place + 2
        mark = self.marks[index]
        if mark == 0:
            salt = (index * index * 0x2545F491 + 1) * 0x9E3779B1 % (1 << SALT_BITS)
            mark = (self.places_met[card] << SALT_BITS + 8 + 4 * card) + salt
            self.places_met[card] += 1
            self.marks[index] = mark
        return mark

    def after(self, before: Node, code: int) -> Node:
        """The position after a move. The move 0 does nothing."""
        node = Node(before, before.rows.copy(), before.cells.copy(), before.home, before.key)
        node.code = code
        if code:
            self.make(node, code)
        return node

    def make(self, node: Node, code: int) -> None:
        source, target, count = code & 255, code >> 8 & 255, code >> 16
        card = count
        if source == HOME:
            node.home = self.form.homes.all[self.form.homes.changed(node.home.number, card, -1)]
            old = AT_HOME
        elif source == CELL:
            node.cells.remove(card)
            old = IN_CELL
        else:
            pile = node.rows[source - FIRST]
            if count > 1:
                new = node.rows[target - FIRST].card
                node.rows[target - FIRST] = self.piles.carry(pile, count, node.rows[target - FIRST])
            for _ in range(count):
                card = pile.card
                pile = self.piles.all[pile.below]
            node.rows[source - FIRST] = pile
            old = pile.card
            if count > 1:
                node.key += self.mark(card, new) - self.mark(card, old)
                return
        if target == HOME:
            node.home = self.form.homes.all[self.form.homes.changed(node.home.number, card, 1)]
            new = AT_HOME
        elif target == CELL:
            node.cells.append(card)
            new = IN_CELL
        else:
            new = node.rows[target - FIRST].card
            node.rows[target - FIRST] = self.piles.push(node.rows[target - FIRST], card)
        node.key += self.mark(card, new) - self.mark(card, old)

    def spent(self, home: Home) -> bytes:
        """Whether each card is on top of a foundation, or next for one, and of no use in the rows."""
        cards = self.spent_at.get(home.number)
        if cards is None:
            flags = [0] * self.terms.size
            counts = home.counts
            for card in self.terms.cards:
                if counts[card - 1] and not counts[card + 1]:
                    flags[card] = all(counts[other] for other in self.terms.safe_after[card])
            cards = self.spent_at[home.number] = bytes(flags)
        return cards

    def settling_move(self, node: Node) -> int:
        spent = self.spent(node.home)
        for row in range(len(node.rows)):
            if spent[node.rows[row].card]:
                return move(FIRST + row, HOME, 1)
        for card in node.cells:
            if spent[card]:
                return move(CELL, HOME, card)
        return 0

    def line(self, last: Node) -> list[int]:
        """Plays the moves again, to put in those that settled cards, and to say which cell each means."""
        codes: list[int] = []
        node = last
        while node.before is not None:
            codes.append(node.code)
            node = node.before
        slots = self.state[: self.form.width]
        line: list[int] = []
        for code in reversed(codes):
            code = code or self.settling_move(node)
            while code:
                source, target, detail = code & 255, code >> 8 & 255, code >> 16
                card = detail if source in (HOME, CELL) else node.rows[source - FIRST].card
                if source == CELL:
                    source, detail = slots.index(card, self.form.first_cell), 1
                    slots[source] = 0
                if target == CELL:
                    target = slots.index(0, self.form.first_cell)
                    slots[target] = card
                line.append(move(source, target, detail))
                self.make(node, code)
                code = self.settling_move(node)
        return line
