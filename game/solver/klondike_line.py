"""A win in Klondike's bit masks: made shorter, and written out as moves."""

from heapq import heappop, heappush
from typing import Final

from game.solver.form import FIRST, HOME, TALON, PackedForm, move
from game.solver.klondike import CARDS, EVERY_CARD, Klondike, Table, count
from game.solver.klondike_kinder import KinderKlondike
from game.solver.terms import Tactic

WIDTH: Final = 250
MOVE: Final = 16  # what one move counts for, beside the weights


def _path(last: Table) -> list[Table]:
    path = [last]
    while last.before is not None:
        last = last.before
        path.append(last)
    return path[::-1]


def _moves_between(game: Klondike, before: Table, after: Table) -> int:
    """With the turns of the stock, and its redeal."""
    if after.talon == before.talon:
        return 1
    draw, size = game.terms.draw, count(before.talon)
    ahead = after.turned + 1 - before.turned
    if ahead >= 0 and (ahead % draw == 0 or after.turned + 1 == size):
        return 1 + (ahead + draw - 1) // draw
    return 2 + (size - before.turned + draw - 1) // draw + (after.turned + draw) // draw


class _Way:
    def __init__(self, table: Table, moves: int) -> None:
        self.table = table
        self.moves = moves
        self.is_followed = False


def shortened(game: Klondike, kinder: KinderKlondike, win: Table, tactic: Tactic) -> Table:
    """A beam over the cards still to be freed. It always keeps the positions of the known win, so it cannot fail."""
    locked_cost, talon_cost = tactic.weight("short_down"), tactic.weight("short_talon")
    home_gain = tactic.weight("short_home")
    proved = {table.key << 5 | table.turned for table in _path(win)}
    ways = {game.start.key << 5 | game.start.turned: _Way(game.start, 0)}
    best = _Way(win, 1 << 20)
    queues: list[list[int]] = [[] for _ in range(game.start.left + 1)]
    keys = list(ways)
    queues[-1].append(0)
    for queue in reversed(queues):
        done = 0
        while queue:
            key = keys[heappop(queue) & 0xFFFFFF]
            way = ways[key]
            if way.is_followed or (done >= WIDTH and key not in proved):
                continue
            way.is_followed = True
            done += 1
            if way.table.home == EVERY_CARD and way.moves < best.moves:
                best = way
            for child in game.children(way.table, way.table.reach):
                moves = way.moves + _moves_between(game, way.table, child)
                key = child.key << 5 | child.turned
                known = ways.get(key)
                if (known is None or moves < known.moves) and kinder.can_be_won(child):
                    ways[key] = _Way(child, moves)
                    score = MOVE * moves + home_gain * (CARDS - count(child.home))
                    score += locked_cost * count(child.locked) + talon_cost * count(child.talon)
                    heappush(queues[child.left], score << 24 | len(keys))
                    keys.append(key)
    return best.table


def packed_line(form: PackedForm, state: list[int], game: Klondike, win: Table) -> list[int]:
    path = _path(win)
    writer = _Writer(form, state, game, path)
    for index in range(1, len(path)):
        writer.play(path[index - 1], path[index])
    return writer.line


class _Writer:
    """Keeps the rows as they really lie, to choose between twin hosts."""

    def __init__(self, form: PackedForm, state: list[int], game: Klondike, path: list[Table]) -> None:
        self.game = game
        self.line: list[int] = []
        self.rows: list[list[int]] = []
        for number in state[FIRST : form.first_cell]:
            row: list[int] = []
            pile = form.piles.all[number]
            while pile.size:
                row.insert(0, pile.card)
                pile = form.piles.all[pile.below]
            self.rows.append(row)
        self.goes_home = {game.by_bit[table.moved].packed: index for index, table in enumerate(path) if index}

    def play(self, before: Table, after: Table) -> None:
        card = self.game.by_bit[after.moved].packed
        if before.home & after.moved:
            self._put(card, HOME, card)
        elif before.talon & after.moved:
            if after.home & after.moved:
                self.line.append(move(TALON, HOME, after.turned + 1))
            else:
                self._put(card, TALON, after.turned + 1)
        else:
            row = next(index for index, cards in enumerate(self.rows) if card in cards)
            place = self.rows[row].index(card)
            if after.home & after.moved:
                self._carry(row, place + 1)
                self.rows[row].pop()
                self.line.append(move(FIRST + row, HOME, 1))
            else:
                self._carry(row, place)

    def _host(self, card: int) -> int:
        """Of two rows that take a card, the one whose own top card will go home later."""
        builds, is_king = self.game.terms.builds[card], self.game.terms.starts[card] != 0
        rows = [index for index, row in enumerate(self.rows) if (builds[row[-1]] if row else is_king)]
        return rows[0] if is_king else max(rows, key=lambda row: self.goes_home[self.rows[row][-1]])

    def _put(self, card: int, source: int, detail: int) -> None:
        row = self._host(card)
        self.rows[row].append(card)
        self.line.append(move(source, FIRST + row, detail))

    def _carry(self, source: int, place: int) -> None:
        run = self.rows[source][place:]
        if run:
            target = self._host(run[0])
            self.rows[target] += run
            self.rows[source] = self.rows[source][:place]
            self.line.append(move(FIRST + source, FIRST + target, len(run)))
