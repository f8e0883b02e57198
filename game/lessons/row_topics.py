"""Topics for the rules of the rows and the cells."""

from collections.abc import Iterator
from itertools import pairwise

from game.lessons.topics import BUILDS, STAYS_HOME, Mark, Need, Sight, Text, Topic, rank_of, tops
from game.lessons.trial import Trial, can_go_up
from game.messages import Message
from game.position import Position
from game.rules import Game
from game.rules.parts.building import AnyOrder, Build, Runs, Suits
from game.rules.parts.piles import Role
from game.rules.parts.restrictions import OneOrWholeRow, TrumpsOnly
from game.rules.parts.rows import Capacity, EmptyRow, FreeCell, RunLimit, Start

_BUILDING = {
    Suits.ANY: Message("It must be one rank lower, and its suit does not matter: any 6 goes on any 7."),
    Suits.SAME: Message("It must be one rank lower, and of the same suit: the 6 of Clubs goes only on the 7 of Clubs."),
    Suits.ALTERNATE: Message("It must be one rank lower, and of the other colour: a red 6 goes on a black 7."),
}
_RUNS = {
    Suits.ANY: Message("Cards at the end of a row that count down one by one, in any suits, are a run."),
    Suits.SAME: Message("Cards at the end of a row that count down one by one, in a single suit, are a run."),
    Suits.ALTERNATE: Message("Cards at the end of a row that count down, each built on the last, are a run."),
}
_SEVERAL = Need(lambda trial: len(trial.cards) > 1, Message("But that moves only one card."))
_TO_EMPTY_ROW = Need(
    lambda trial: trial.target is Role.ROW and not trial.onto and not _to_trump_row(trial),
    Message("But that puts nothing in the empty row."),
)


def building_topics(game: Game) -> Iterator[Topic]:
    if not (build := game.building):
        return
    yield _building(game, build)
    if game.pack.deck.extra_suit and build.suits is not Suits.SAME:
        yield _wild_trumps(build)
    if game.find(FreeCell):
        yield _CELLS
    if runs := game.find(Runs):
        yield _runs(game, build, runs)
    if game.find(AnyOrder):
        yield _any_order(build)
    if game.find(TrumpsOnly):
        yield _TRUMP_ROW


def _has_trumps(trial: Trial) -> bool:
    return any(card.suit.extra for card in (*trial.cards, *trial.onto[-1:]))


def _to_trump_row(trial: Trial) -> bool:
    return trial.target is Role.ROW and trial.game.piles[trial.move.target].group.find(TrumpsOnly) is not None


def _fits(trial: Trial) -> Message | None:
    if trial.card.rank > trial.under.rank:
        return None
    return Message("Here {rank} is one below {under}.", rank=rank_of(trial.card), under=rank_of(trial.under))


def _is_plain(trial: Trial) -> bool:
    return trial.source is Role.ROW and not _has_trumps(trial) and trial.card.rank < trial.under.rank


def _building(game: Game, build: Build) -> Topic:
    text = [Message("You may put a free card on a row's top card. This is called building."), _BUILDING[build.suits]]
    name = ["building", build.suits.name.lower()]
    if build.suits is Suits.SAME and game.pack.deck.extra_suit:
        text.append(Message("A trump goes only on a trump."))
    if build.wraps:
        text.append(Message("A King goes on an Ace."))
        name.append("wrapping")
    if capacity := game.find(Capacity):
        text += capacity.describe(game.pack)
        name.append(f"up-to-{capacity.cards}")
    elif not (game.find(Runs) or game.find(AnyOrder)):
        text.append(Message("Only one card moves at a time."))
        name.append("singly")
    return Topic(
        id="-".join(name),
        title=Message("Building"),
        text=tuple(text),
        needs=(BUILDS, STAYS_HOME),
        task=Message("Now you: build one card on another"),
        effect=_fits,
        clearest=lambda trial: _is_plain(trial) and len(trial.cards) == 1,
    )


def _wild_trumps(build: Build) -> Topic:
    if build.suits is Suits.ALTERNATE:
        wild = Message("A trump has no colour. It goes on any card one rank higher, and takes any card one rank lower.")
    else:
        wild = Message("A trump goes on any card one rank higher, and takes any card one rank lower.")
    return Topic(
        id="wild-trumps",
        title=Message("Trumps mix with every suit"),
        text=(wild, Message("Just read the numbers: trump 11 goes on a Cavalier (12), and a King (14) on trump 15.")),
        needs=(BUILDS, STAYS_HOME, Need(_has_trumps, Message("But no trump takes part in that."))),
        task=Message("Now you: build with a trump, or on one"),
        effect=_fits,
        clearest=lambda trial: trial.card.suit.extra != trial.under.suit.extra and len(trial.cards) == 1,
    )


def _is_built(build: Build, trial: Trial) -> bool:
    return all(build.fits(card, under) for under, card in pairwise(trial.cards))


def _carries(trial: Trial) -> Message:
    return Message("This move takes {count} cards at once.", count=len(trial.cards))


def _runs(game: Game, build: Build, runs: Runs) -> Topic:
    text = [_RUNS[runs.build.suits], Message("Pick up its highest card, and the rest come along.")]
    name = ["runs", runs.build.suits.name.lower()]
    if limit := game.find(RunLimit):
        text += limit.describe(game.pack)
        name.append(f"limited-{bool(limit.cells):d}{bool(limit.doubling_rows):d}")
    if game.find(OneOrWholeRow):
        text.append(Message("Here a run moves only if it is the whole of its row."))
        name.append("whole")
    is_looser = runs.build.suits is Suits.ANY and build.suits is not Suits.ANY
    if is_looser:
        text.append(Message("Only that card has to fit where it lands."))
    return Topic(
        id="-".join(name),
        title=Message("Runs move together"),
        text=tuple(text),
        needs=(_SEVERAL,),
        task=Message("Now you: move a run of two cards or more"),
        effect=_carries,
        clearest=lambda trial: trial.builds and _is_built(build, trial) != is_looser,
    )


def _any_order(build: Build) -> Topic:
    text = Message(
        "Here every face-up card is free, however deep it lies. Pick it up, and all the cards on it come along, in "
        "whatever order they are. Only the card that you picked has to fit."
    )
    return Topic(
        id="any-order",
        title=Message("Any face-up card can move"),
        text=(text,),
        needs=(_SEVERAL,),
        task=Message("Now you: move a buried card, with all that lies on it"),
        effect=_carries,
        clearest=lambda trial: trial.builds and not _is_built(build, trial),
    )


_TRUMP_ROW = Topic(
    id="trump-row",
    title=Message("A row kept for trumps"),
    text=(
        Message(
            "A row marked “trump” starts empty, and takes only a trump, or a run that starts with one. Any trump may "
            "start it, but a high one leaves the most room to build."
        ),
    ),
    needs=(Need(_to_trump_row, Message("But that puts nothing on a trump row.")), STAYS_HOME),
    task=Message("Now you: put a trump on a trump row"),
    clearest=lambda trial: not trial.onto and trial.source is Role.ROW and trial.card.rank > 14,
)


def frees_a_card_to_go_up(trial: Trial) -> bool:
    return trial.freed is not None and can_go_up(trial.game, trial.after, trial.move.source)


def what_it_frees(trial: Trial) -> Message:
    return Message("This move frees {freed}, which can go up next.", freed=trial.freed)


_CELLS = Topic(
    id="cells",
    title=Message("The cells"),
    text=(
        Message(
            "The places marked “free” are the cells. Each can hold any one card, out of your way, until you have "
            "somewhere to play it. They soon fill up, so use one only when it gains you something."
        ),
    ),
    needs=(
        Need(lambda trial: trial.target is Role.CELL, Message("But that puts no card in a cell.")),
        Need(frees_a_card_to_go_up, Message("But that uncovers no card that can go up.")),
    ),
    task=Message("Now you: use a cell to uncover a card that can go up"),
    effect=what_it_frees,
    clearest=lambda trial: not any(other.builds and other.cards == trial.cards for other in trial.others),
)


def empty_row_topics(game: Game) -> Iterator[Topic | Sight]:
    if not (rule := game.find(EmptyRow)):
        return
    if rule.start is Start.NONE:
        yield _stays_empty(game)
        return
    yield Topic(
        id=f"empty-row-{rule.start.name.lower()}",
        title=Message("An empty row"),
        text=_what_starts_a_row(game, rule.start),
        needs=(
            _TO_EMPTY_ROW,
            STAYS_HOME,
            Need(
                lambda trial: trial.left or trial.source is not Role.ROW,
                Message("But that only trades one empty row for another."),
            ),
        ),
        task=Message("Now you: fill the empty row"),
        clearest=lambda trial: trial.source is Role.ROW,
    )


def _what_starts_a_row(game: Game, start: Start) -> Text:
    if start is Start.HIGH:
        if game.pack.deck.extra_suit:
            only = Message("Only the highest card of a suit may start an empty row: a King, or the Skiz (trump 22).")
        else:
            only = Message("Only a King may start an empty row.")
        return only, Message("So there is no hurry to empty a row until such a card is waiting for it.")
    if game.names(Role.RESERVE):
        what = Message("Once the reserve is used up, an empty row stays open, and takes any free card or run.")
    elif start is Start.ANY and game.find(Runs):
        what = Message("An empty row takes any free card, or a run.")
    else:
        what = Message("An empty row takes any one free card.")
    return what, Message("That makes it the most useful place on the table, so spend it with care.")


def _stays_empty(game: Game) -> Sight:
    if game.dealing:
        text = Message("You cannot put any card in an empty row, like the ringed one. Only a redeal can fill it.")
    else:
        text = Message(
            "You cannot put any card in an empty row, like the ringed one. Once a row's last card leaves, you have "
            "one place fewer to build on, for the rest of the game."
        )

    def empty_rows(position: Position) -> list[Mark]:
        empty = [name for name in game.names(Role.ROW) if not position.piles[name]]
        return tops(position, empty) if len(empty) == 1 else []

    return Sight("empty-row-none", Message("An empty row takes nothing"), (text,), empty_rows)
