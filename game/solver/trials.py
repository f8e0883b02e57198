"""One search of a real position, whichever form it gives the position inside."""

from abc import ABC, abstractmethod

from game.moves import Move
from game.position import Position
from game.rules import Game
from game.solver.packing import Packing, directions
from game.solver.plans import Plan
from game.solver.reading import terms_of
from game.solver.search import Search
from game.solver.specialist import Specialist
from game.solver.terms import Tactic


class Trial(ABC):
    bold = 0  # as in a Tactic

    @property
    @abstractmethod
    def nodes(self) -> int: ...

    @abstractmethod
    def run(self, nodes: int) -> None:
        """Go on for about so many more positions."""

    @abstractmethod
    def is_over(self) -> bool: ...

    @abstractmethod
    def has_won(self) -> bool: ...

    @abstractmethod
    def line(self, shorten: bool) -> list[Move]: ...

    @abstractmethod
    def memory(self) -> int: ...

    def is_exhaustive(self) -> bool:
        """Whether it tries all that its boldness allows. One that does not is left to end by itself."""
        return True

    def proves_loss(self) -> bool:
        return self.is_over() and not self.has_won() and self.is_exhaustive() and not self.bold


class FormTrial(Trial):
    def __init__(self, game: Game, position: Position, plan: Plan, tactic: Tactic) -> None:
        form = plan.form(terms_of(game), tactic, position.number)
        self.position = position
        self.bold = tactic.bold
        self.packings = [Packing(game, form, position.base_rank, way) for way in directions(position)]
        self.search = Search(form, [packing.state(position) for packing in self.packings])

    @property
    def nodes(self) -> int:
        return self.search.nodes

    def run(self, nodes: int) -> None:
        self.search.run(nodes)

    def is_over(self) -> bool:
        return self.search.is_over()

    def has_won(self) -> bool:
        return self.search.winner >= 0

    def line(self, shorten: bool) -> list[Move]:
        root, keys = self.search.path()
        return self.packings[root].line(self.position, keys)

    def memory(self) -> int:
        return self.search.memory()


class SpecialistTrial(Trial):
    """Where the foundations may still run either way, `turn` says which this trial takes."""

    def __init__(
        self, game: Game, position: Position, plan: Plan, kind: type[Specialist], tactic: Tactic, turn: int = 0
    ) -> None:
        form = plan.form(terms_of(game), tactic, position.number)
        ways = directions(position)
        self.position = position
        self.takes_every_way = len(ways) == 1
        self.packing = Packing(game, form, position.base_rank, ways[turn % len(ways)])
        self.search = kind(form, self.packing.state(position), plan.allowance(turn))
        self.bold = self.search.bold

    @property
    def nodes(self) -> int:
        return self.search.nodes

    def run(self, nodes: int) -> None:
        self.search.run(nodes)

    def is_over(self) -> bool:
        return self.search.ended

    def has_won(self) -> bool:
        return self.search.line is not None

    def is_exhaustive(self) -> bool:
        return self.search.is_exhaustive and self.takes_every_way

    def line(self, shorten: bool) -> list[Move]:
        if shorten:
            self.search.shorten()
        moves: list[Move] = []
        child = self.search.state + (self.search.line or [])
        self.packing.play(self.position, child, self.packing.names(), moves)
        return moves

    def memory(self) -> int:
        return self.search.memory()


def hunter(game: Game, position: Position, plan: Plan, number: int, too_bold: int) -> Trial:
    tactic = plan.hunt(number, too_bold)
    if kind := plan.hunters[number % len(plan.hunters)]:
        return SpecialistTrial(game, position, plan, kind, tactic, number)
    return FormTrial(game, position, plan, tactic)


def provers(game: Game, position: Position, plan: Plan) -> list[Trial]:
    """The searches that may say `lost`. A hunt that is not bold is one of them with other weights."""
    return [
        SpecialistTrial(game, position, plan, kind, plan.proof())
        if kind
        else FormTrial(game, position, plan, plan.proof())
        for kind in plan.provers
    ]
