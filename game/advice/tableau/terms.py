"""The packed rules, the packed position, and the weights that rate one.

A card is a number from 1, suit after suit, each in the order that its foundation takes it. Twins share a number.
"""

from dataclasses import dataclass
from typing import Final

UNKNOWN: Final = 0  # a card that has not been seen
UNLIMITED: Final = -1

# How one card can lie on another.
FITS: Final = 1
LIFTS: Final = 2  # they can be picked up together

# Kinds of pile.
ROW: Final = 0
TRUMP_ROW: Final = 1
CELL: Final = 2

# What an empty row takes.
ANY_RUN: Final = 0
ANY_CARD: Final = 1
HIGH_CARD: Final = 2
NOTHING: Final = 3


@dataclass
class Rules:
    # By card.
    suit: list[int]
    height: list[int]  # of the foundation that waits for it
    is_high: list[bool]
    is_trump: list[bool]
    guests: list[list[int]]  # the cards that fit on it
    likeness: list[int]  # equal for cards that have the same guests
    links: list[int]  # by under * cards + card: FITS and LIFTS
    # By suit.
    first_card: list[int]
    length: list[int]
    # By pile: the rows and cells.
    kinds: list[int]
    # By foundation.
    home_suit: list[int]

    copies: int  # foundations for each suit, side by side
    foundations: int
    trump_suit: int  # or -1
    gated: bool  # the other suits wait for it
    may_return: bool
    whole_suits: bool
    start: int
    capacity: int
    one_or_whole: bool
    lifts_anything: bool
    limits_runs: bool
    rows_double_runs: bool
    draw: int  # 0 if there is no waste
    deals_to_rows: bool
    must_fill_rows: bool


@dataclass
class Layout:
    """What the player sees."""

    piles: list[list[int]]
    reserve: list[int]
    talon: list[int]  # the waste from its bottom, then the stock from its top
    waste: int  # how many of those
    redeals: int  # left, that keep the order
    heights: list[int]
    unseen: list[int]  # by card: how many copies
    may_deal: bool  # new cards: onto the rows, or after a reshuffle


@dataclass
class Weights:
    """What each thing costs. The lowest total is the best position."""

    # For a card in a row.
    card: int = 0
    hidden: int = 0
    hidden_depth: int = 0  # times the face-down cards of its row so far
    hiding_row: int = 0
    lid_rank: int = 0  # times the rank of a card that lies on a face-down one
    high_lid: int = 0
    burden: int = 0  # face up, over face-down cards
    low_base: int = 0  # times the ranks above the card that starts a row
    loose_base: int = 0  # it is not a suit's highest
    loose: int = 0  # it does not fit on the card beneath
    seam: int = 0  # it fits, but the two do not move together
    run: int = 0  # times the length of the run that it continues
    tangle: int = 0  # times the loose cards and seams beneath a further one
    buried_seam: int = 0  # times the seams that a loose card cuts off from the top
    hiding_tangle: int = 0  # a loose card or a seam over face-down cards
    block: int = 0  # loose, over a lower rank
    bury: int = 0  # times the gap in rank
    suit_block: int = 0  # over a lower card of its suit
    over_host: int = 0  # loose, over a card that it would fit on
    dead_top: int = 0  # nothing fits on it, and it ends its row
    # For the table.
    empty_row: int = 0
    first_empty_row: int = 0
    second_empty_row: int = 0
    nearest_empty: int = 0  # times the face-down cards, loose cards and seams of the row that has fewest
    cell: int = 0
    reserve: int = 0
    lead: int = 0  # times the square of how far a foundation is ahead of the lowest
    trump_home: int = 0
    # For a card in the stock or waste.
    talon: int = 0
    talon_low: int = 0  # times the ranks above it
    talon_high: int = 0
    in_reach: int = 0
    playable: int = 0
    shiftable: int = 0  # it comes after one that is playable
    # For a card in the waste, where redeals are limited.
    sunk: int = 0
    sunk_low: int = 0
    sunk_block: int = 0  # over a lower card of its suit
    sunk_bury: int = 0  # times the ranks that it is above the lowest beneath
    sunk_built: int = 0  # it fits on the card beneath
    early_share: int = 0  # sixty-fourths of all those that count while a redeal is left
    redeal: int = 0  # for each card, for each redeal left
    # For an unseen card that would have a place: at once, by way of cards in reach, or of any in the talon.
    opening: int = 0
    near_opening: int = 0
    far_opening: int = 0
    home_opening: int = 0
    # For a run on face-down cards that has a place, likewise, and for other cards that want one.
    ready: int = 0
    near_ready: int = 0
    far_ready: int = 0
    lid_wait: int = 0  # times the cards that must go home before such a run's first
    movable: int = 0  # a run on a card that it does not fit
    movable_seam: int = 0
    movable_row: int = 0  # a run that is a whole row
    reserve_ready: int = 0
    reserve_near_ready: int = 0
    reserve_wait: int = 0
    # For the line.
    move: int = 0
    deal: int = 0
    haste: int = 0  # taking a card before a stock with free redeals has been seen through
    patience: int = 0  # dealing new cards, where a card could be turned up instead
    outlook: int = 0  # sixty-fourths of what can be gained after the card turns up


@dataclass
class Effort:
    """In positions."""

    usual: int
    most: int  # before giving up
    finalists: int  # lines whose sequels are looked at
    sequel: int  # for each
