"""A kinder Klondike, in which a position is only how far each row has been dug. What it cannot win is lost.

The talon's cards may stay there or be hosts, whichever suits. A dug card is home once all below it in its suit are
unlocked, and may be a host as well. Every other dug card needs a host, which then needs one in turn. In a real
position no more cards are home than that, and each built card has a host of its own. So whenever a real move unlocks a
card, the count below comes out, and a real win unlocks the rows in an order that wins here.
"""

from game.solver.klondike import ACES, CARDS, EVERY_CARD, ROWS_SHIFT, Klondike, Table, other_colour, pair_counts


class KinderKlondike:
    def __init__(self, game: Klondike) -> None:
        self.game = game
        self.known: dict[int, bool] = {}
        self.nodes = 0

    def can_be_won(self, table: Table) -> bool:
        return self._can_be_won(table.key >> ROWS_SHIFT, table.locked, table.tops, table.rows)

    def _can_be_won(self, key: int, locked: int, tops: int, rows: int) -> bool:
        known = self.known.get(key)
        if known is not None:
            return known
        wins = tops == 0
        untried = tops
        while untried and not wins:
            bit = untried & -untried
            untried ^= bit
            card = self.game.by_bit[bit]
            self.nodes += 1
            # The card needs its place before it uncovers anything.
            wins = self._all_have_places(locked ^ bit, tops ^ bit, rows) and self._can_be_won(
                key + (card.row_key >> ROWS_SHIFT),
                locked ^ card.unlocks,
                tops ^ bit | card.uncovers,
                rows if card.depth else rows - 1,
            )
        self.known[key] = wins
        return wins

    def _all_have_places(self, locked: int, tops: int, rows: int) -> bool:
        unlocked = EVERY_CARD ^ locked
        home = 0
        rank = unlocked & ACES
        while rank:
            home |= rank
            rank = other_colour(rank) << 4 & unlocked
        needy = pair_counts(unlocked & ~home & ~self.game.start.talon)
        willing = pair_counts(unlocked)
        standing = pair_counts(tops)
        kings = 0
        for colour in range(0, 4, 2):
            built = 0
            for pair in range(colour, CARDS, 4):
                built = max(built - (standing >> pair & 3), needy >> pair & 3)
                if built > willing >> pair & 3:
                    return False
            kings += built
        return rows + kings <= self.game.terms.rows
