"""A search for one kind of game, with a form of position of its own."""

from game.solver.form import PackedForm


class Specialist:
    """Starts from a freshly packed state. The form is there to unpack it, and for its terms and tactic.

    If it ends with no line, is exhaustive, and is not bold, the position is lost.
    """

    def __init__(self, form: PackedForm, state: list[int], allowance: int) -> None:
        self.form = form
        self.state = state
        self.allowance = allowance  # about how many positions it will be given
        self.nodes = 0  # positions generated, repeats included
        self.ended = False
        self.is_exhaustive = True
        self.bold = form.tactic.bold
        self.line: list[int] | None = None  # packed moves that win, between the slots of the first state

    def step(self) -> None:
        """Do a little of the work, and count it in `nodes`."""
        raise NotImplementedError

    def memory(self) -> int:
        """About how many bytes the search holds."""
        raise NotImplementedError

    def shorten(self) -> None:
        """Look for a shorter line than the one found, where that is worth the time."""

    def run(self, nodes: int) -> None:
        stop = self.nodes + nodes
        while self.nodes < stop and not self.ended:
            self.step()
