"""Depth-first search, for the games whose positions fit in one number."""

from typing import Final

BYTES_A_POSITION: Final = 110


class Maze:
    def is_won(self, state: int) -> bool:
        raise NotImplementedError

    def children(self, state: int) -> list[int]:
        """The states that follow, the likeliest last. Some that cannot win may be left out."""
        raise NotImplementedError

    def is_new(self, state: int, seen: set[int]) -> bool:
        return state not in seen


class DepthFirst:
    """It drops no position that it has not met before, so running out of them proves a loss."""

    def __init__(self, maze: Maze, start: int) -> None:
        self.maze = maze
        self.nodes = 0
        self.won = False
        self.seen = {start}
        self.path = [start]
        self.untried = [maze.children(start)]  # for each state of the path

    def is_over(self) -> bool:
        return self.won or not self.path

    def memory(self) -> int:
        return len(self.seen) * BYTES_A_POSITION

    def run(self, nodes: int) -> None:
        """Go on for so many more positions."""
        stop = self.nodes + nodes
        maze = self.maze
        while self.nodes < stop and not self.is_over():
            untried = self.untried[-1]
            if not untried:
                self.path.pop()
                self.untried.pop()
                continue
            state = untried.pop()
            self.nodes += 1
            if maze.is_new(state, self.seen):
                self.seen.add(state)
                self.path.append(state)
                self.won = maze.is_won(state)
                self.untried.append(maze.children(state))
