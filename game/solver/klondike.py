"""Klondike in a few bit masks: one pack, Kings to empty rows, and a stock that goes round for ever.

A card's twin has its rank and colour. The two take the same cards, and a run can cross from one to the other and back,
so it does not matter which of them a run is on (see `RowsForm.has_twin_hosts`). A position therefore says only which
cards are *locked* where they were dealt, which are home and which are in the talon. The rest are *built*: each on a
host or, if a King, on the table. Either of two twins is free when more of them show than cards are built on them.

A card's bit is four times its rank, plus its place in the rank. Twins are neighbours, and the colours change places
from rank to rank, so that a pair's guests are four bits lower.
"""

from typing import Final

from game.solver.form import FIRST, HOME, TALON, TURNED, PackedForm

FIRSTS: Final = 0x5555555555555  # one of each pair of twins
LOW_PAIRS: Final = 0x3333333333333
ACES: Final = 15
CARDS: Final = 52
KINGS: Final = 15 << 48
EVERY_CARD: Final = (1 << CARDS) - 1
HOME_SHIFT: Final = 24  # in a key, above a bit for each card of the talon
ROWS_SHIFT: Final = 40


def other_colour(cards: int) -> int:
    return (cards & LOW_PAIRS) << 2 | cards >> 2 & LOW_PAIRS


def pair_counts(cards: int) -> int:
    """How many of each pair of twins there are, in the pair's two bits."""
    return (cards & FIRSTS) + (cards >> 1 & FIRSTS)


def both_twins(cards: int) -> int:
    firsts = (cards | cards >> 1) & FIRSTS
    return firsts | firsts << 1


def count(cards: int) -> int:
    pairs = pair_counts(cards)
    ranks = (pairs & LOW_PAIRS) + (pairs >> 2 & LOW_PAIRS)
    eights = (ranks + (ranks >> 4)) & 0x0F0F0F0F0F0F0F
    return eights % 255


def next_home(home: int) -> int:
    return (other_colour(home) << 4 | ACES) & ~home & EVERY_CARD


class Card:
    def __init__(self, packed: int, bit: int, suit: int) -> None:
        self.packed = packed
        self.bit = bit
        self.home_key = 1 << HOME_SHIFT + 4 * suit
        self.talon_key = 0
        # For a card that is locked, what its leaving does:
        self.row_key = 0
        self.unlocks = 0  # itself, and the cards that it uncovers if they were dealt as a run
        self.uncovers = 0  # the locked card that is then on top
        self.depth = 0  # how many locked cards it lies on, counting a run as one


class Table:
    """A position, with the last move that led to it."""

    def __init__(self, before: "Table | None", key: int, home: int, talon: int, turned: int, reach: int) -> None:
        self.before = before
        self.key = key  # of all but how far the stock is turned
        self.home = home
        self.talon = talon
        self.turned = turned  # the size of the waste
        self.reach = reach  # the cards of the talon that turning it can bring to the top
        self.locked = 0
        self.tops = 0  # the locked cards that show
        self.rows = 0  # how many hold a locked card
        self.left = 0  # moves that must still take a card from the talon or unlock one
        self.moved = 0  # the card's bit


class Klondike:
    def __init__(self, form: PackedForm, state: list[int]) -> None:
        terms = self.terms = form.terms
        self.by_number: dict[int, Card] = {}
        self.by_bit: dict[int, Card] = {}
        reds = [suit for suit in range(4) if terms.builds[1][2 + 15 * suit]]
        suits = [suit for suit in range(4) if suit not in reds] + reds
        for packed in terms.cards:
            rank, suit = terms.rank[packed] - 1, suits.index(terms.suit[packed])
            card = Card(packed, 1 << 4 * rank + (suit ^ 2 * (rank & 1)), suit)
            self.by_number[packed] = self.by_bit[card.bit] = card
        self.talon = [self.by_number[packed] for packed in form.talons.all[state[TALON]]]
        for index, card in enumerate(self.talon):
            card.talon_key = 1 << index
        self.spent: dict[int, int] = {}
        self.has_returns = terms.comes_back and form.tactic.bold == 0

        counts = form.homes.all[state[HOME]].counts
        home = [card for card in self.by_bit.values() if counts[card.packed]]
        talon = sum([card.bit for card in self.talon])
        key = sum([card.home_key for card in home])
        reach = self.reach(talon, state[TURNED])
        self.start = Table(None, key, sum([card.bit for card in home]), talon, state[TURNED], reach)
        self.start.left = len(self.talon)
        row_key = 1 << ROWS_SHIFT
        for row in state[FIRST : form.first_cell]:
            row_key *= 1 + self._lock(form, row, row_key)

    def _lock(self, form: PackedForm, row: int, row_key: int) -> int:
        """Note how a row comes apart, and return in how many moves."""
        start, piles = self.start, form.piles
        cards: list[Card] = []
        pile = piles.all[piles.all[row].core]
        while pile.size > 1 or (pile.size and not self.by_number[pile.card].bit & KINGS):
            card = self.by_number[pile.card]
            cards.append(card)
            card.row_key = row_key
            core = piles.all[piles.lifted(pile, 1).core]
            while pile.size > core.size:
                card.unlocks |= self.by_number[pile.card].bit
                pile = piles.all[pile.below]
            pile = core
        if cards:
            if pile.size:  # a King on the table is built as soon as it shows
                cards[-1].unlocks |= self.by_number[pile.card].bit
            start.tops |= cards[0].bit
            start.rows += 1
        for index, card in enumerate(cards):
            card.depth = len(cards) - 1 - index
            card.uncovers = cards[index + 1].bit if card.depth else 0
            start.locked |= card.unlocks
        start.left += len(cards)
        return len(cards)

    def reach(self, talon: int, turned: int) -> int:
        draw = self.terms.draw
        reach = last = size = 0
        to_next = draw  # counting from the start of a pass
        to_next_now = turned  # counting on from here
        for card in self.talon:
            if talon & card.bit:
                last = card.bit
                size += 1
                if size == to_next:
                    reach |= last
                    to_next += draw
                if size == to_next_now:
                    reach |= last
                    to_next_now += draw
        return reach | last

    def place_in_talon(self, talon: int, bit: int) -> int:
        """How many cards lie under this one when it tops the waste."""
        place = 0
        for card in self.talon:
            if card.bit == bit:
                break
            if talon & card.bit:
                place += 1
        return place

    def spent_cards(self, home: int) -> int:
        """Those that are of no use in the rows, as in `RowsForm.is_spent`."""
        cards = self.spent.get(home)
        if cards is None:
            cards = 0
            for card in self.by_bit.values():
                needed = sum([self.by_number[other].bit for other in self.terms.safe_after[card.packed]])
                if home & needed == needed:
                    cards |= card.bit
            self.spent[home] = cards
        return cards

    def children(self, table: Table, from_talon: int) -> list[Table]:
        """Of the talon's cards only those given are played. A spent card that can leave the rows is the only move."""
        built = EVERY_CARD & ~(table.locked | table.home | table.talon)
        showing = built | table.tops
        free = both_twins(pair_counts(showing) - pair_counts(built << 4 & EVERY_CARD))
        wanted = next_home(table.home)
        upward = showing & free & wanted
        spent = self.spent_cards(table.home)
        if upward & spent:
            bit = upward & spent
            return [self._row_card_played(table, bit & -bit, True)]

        placeable = free >> 4
        kings = built >> 48
        if table.rows + (kings & 1) + (kings >> 1 & 1) + (kings >> 2 & 1) + (kings >> 3) < self.terms.rows:
            placeable |= KINGS
        children: list[Table] = []
        cards = table.home & ~(other_colour(table.home) >> 4) & placeable & ~spent if self.has_returns else 0
        while cards:
            bit = cards & -cards
            cards ^= bit
            children.append(self._child(table, bit, -self.by_bit[bit].home_key, table.home ^ bit))
        cards = from_talon & (placeable | wanted)
        while cards:
            bit = cards & -cards
            cards ^= bit
            if bit & placeable and not bit & wanted & spent:
                children.append(self._talon_card_played(table, bit, False))
            if bit & wanted:
                children.append(self._talon_card_played(table, bit, True))
        cards = upward | table.tops & placeable
        while cards:
            bit = cards & -cards
            cards ^= bit
            if bit & table.tops & placeable:
                children.append(self._row_card_played(table, bit, False))
            if bit & upward:
                children.append(self._row_card_played(table, bit, True))
        return children

    def _child(self, table: Table, bit: int, key_change: int, home: int) -> Table:
        child = Table(table, table.key + key_change, home, table.talon, table.turned, table.reach)
        child.locked = table.locked
        child.tops = table.tops
        child.rows = table.rows
        child.left = table.left
        child.moved = bit
        return child

    def _talon_card_played(self, table: Table, bit: int, goes_home: bool) -> Table:
        card = self.by_bit[bit]
        key_change = card.talon_key + card.home_key if goes_home else card.talon_key
        child = self._child(table, bit, key_change, table.home | bit if goes_home else table.home)
        child.talon ^= bit
        child.turned = self.place_in_talon(table.talon, bit)
        child.reach = self.reach(child.talon, child.turned)
        child.left -= 1
        return child

    def _row_card_played(self, table: Table, bit: int, goes_home: bool) -> Table:
        card = self.by_bit[bit]
        child = self._child(
            table, bit, card.home_key if goes_home else 0, table.home | bit if goes_home else table.home
        )
        if bit & table.tops:
            child.key += card.row_key
            child.locked ^= card.unlocks
            child.tops ^= bit | card.uncovers
            child.left -= 1
            if card.depth == 0:
                child.rows -= 1
        return child
