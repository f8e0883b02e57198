"""The key ideas of the building games. Each has a test of whether a move shows it."""

from collections.abc import Iterator

from game.cards import Card
from game.lessons.row_topics import frees_a_card_to_go_up, what_it_frees
from game.lessons.stock_topics import is_wanted_soon, when_wanted
from game.lessons.topics import BUILDS, FROM_ROW, FROM_WASTE, Need, Topic, hides_row_cards
from game.lessons.trial import Trial, can_go_up
from game.messages import Message
from game.moves import DEAL
from game.rules import Game
from game.rules.parts.building import Runs, Suits
from game.rules.parts.dealing import DrawToWaste, Regather
from game.rules.parts.foundations import InSequence, MayReturn
from game.rules.parts.piles import Role
from game.rules.parts.rows import EmptyRow, FreeCell, Start


def ideas(game: Game) -> Iterator[Topic]:
    """The most important first: a lesson with too little room leaves out the last."""
    hides, build, runs, empty = hides_row_cards(game), game.building, game.find(Runs), game.find(EmptyRow)
    if hides:
        yield _TURN_UP
    if not build:
        return
    has_cells, has_waste = game.find(FreeCell) is not None, bool(game.names(Role.WASTE))
    if hides and runs and build.suits is Suits.ALTERNATE and game.pack.deck.extra_suit:
        yield _LOAN
    if runs and runs.build.suits is Suits.SAME and build.suits is Suits.ANY:
        yield _IN_SUIT
    if game.find(InSequence) and not (hides or has_waste):
        yield _DIG
    if has_cells:
        yield _EMPTY_THE_CELLS
    if empty and empty.start in (Start.ANY, Start.SINGLE):
        yield _FREE_A_ROW
    elif empty and empty.start is Start.HIGH and hides:
        yield _ROOM_FOR_A_KING
    if isinstance(game.dealing, Regather):
        yield _LAST_ROWS_FIRST
    if isinstance(game.dealing, DrawToWaste) and game.dealing.redeals == 0:
        yield _RESCUE
    if game.find(MayReturn) and not (runs or has_cells or game.dealing):
        yield _BORROW


def _has_a_rival(trial: Trial) -> bool:
    """Whether some other card could move, and turn nothing up."""
    rivals = (other for other in trial.others if other.cards and other.source is not Role.FOUNDATION)
    return any(other.cards != trial.cards and not other.turned_up for other in rivals)


_TURN_UP = Topic(
    id="turn-up-first",
    title=Message("Turn cards up first"),
    text=(
        Message(
            "You cannot plan with cards that you cannot see. A face-down card turns up as soon as you uncover it, so "
            "when you have a choice of moves, uncover one."
        ),
    ),
    footnote=(Message("If two moves would, start where more cards are hidden."),),
    needs=(Need(lambda trial: trial.turned_up, Message("But that turns up none of the layout's face-down cards.")),),
    task=Message("Now you: find a move that turns up a face-down card"),
    effect=lambda trial: Message.counted(
        "This move turns up a card.", "This move turns up {count} cards.", trial.turned_up
    ),
    clearest=_has_a_rival,
)


def _newcomer(trial: Trial) -> Card | None:
    """A card that can be built on the uncovered one, and had no such place before."""
    placed = {other.card for other in (trial, *trial.others) if other.builds}
    placed |= {
        each.card for each in trial.sequels if each.freed and trial.game.goes_on(each.before, each.card, each.freed)
    }
    arriving = (each for each in trial.sequels if each.builds and each.move.target == trial.move.source)
    return next(
        (each.card for each in arriving if each.source is not Role.FOUNDATION and each.card not in placed), None
    )


def _loan_repaid(trial: Trial) -> Message:
    if frees_a_card_to_go_up(trial):
        return what_it_frees(trial)
    return Message("This move frees {freed} to take {newcomer}.", freed=trial.freed, newcomer=_newcomer(trial))


_LOAN = Topic(
    id="trump-loan",
    title=Message("A trump is a loan"),
    text=(
        Message(
            "A trump fits on a red card and on a black one alike, so it only borrows its place. When you need the "
            "card beneath it, shift the trump to another card of that rank."
        ),
    ),
    needs=(
        BUILDS,
        Need(lambda trial: trial.card.suit.extra, Message("But the card that you picked up is not a trump.")),
        Need(
            lambda trial: trial.freed and trial.freed.rank == trial.under.rank,
            Message("But that trump is not lying on a face-up card of the same rank as its new place."),
        ),
        Need(
            lambda trial: frees_a_card_to_go_up(trial) or _newcomer(trial),
            Message("But the card that it uncovers could neither go up nor take a card that needs it."),
        ),
    ),
    task=Message("Now you: shift a trump to another card, to free the one beneath it"),
    effect=_loan_repaid,
    clearest=lambda trial: len(trial.cards) == 1 and not trial.under.suit.extra,
)

_IN_SUIT = Topic(
    id="in-suit",
    title=Message("Build in suit when you can"),
    text=(
        Message(
            "A card may go on any suit, but only cards of one suit move together. A card on another suit pins down "
            "all that is beneath it, so mix suits only where you can see how to undo it."
        ),
    ),
    needs=(BUILDS, Need(lambda trial: trial.card.suit is trial.under.suit, Message("But those are two suits."))),
    task=Message("Now you: build a card on its own suit"),
    effect=lambda trial: Message("{card} and {under} make a run.", card=trial.card, under=trial.under),
    clearest=lambda trial: any(
        other.builds and other.cards == trial.cards and other.under.suit is not trial.card.suit
        for other in trial.others
    ),
)

_DIG = Topic(
    id="dig",
    title=Message("Dig out the low cards"),
    text=(
        Message(
            "Do not build just because you can. Look for the card that a foundation wants next, see what lies on it, "
            "and find that a place. And try not to bury a low card any deeper."
        ),
    ),
    needs=(BUILDS, Need(frees_a_card_to_go_up, Message("But that uncovers no card that can go up."))),
    task=Message("Now you: build so as to uncover a card that can go up"),
    effect=what_it_frees,
    clearest=lambda trial: any(
        other.builds and other.source is Role.ROW and other.cards != trial.cards for other in trial.others
    ),
)

_EMPTY_THE_CELLS = Topic(
    id="empty-the-cells",
    title=Message("Win your cells back"),
    text=(
        Message(
            "With every cell full, you can hardly move. So fill a cell only when you can see how its card will get "
            "out again, and take it out as soon as a row or a foundation has a place for it."
        ),
    ),
    needs=(
        Need(
            lambda trial: trial.source is Role.CELL and trial.target is not Role.CELL,
            Message("But that leaves you with no more empty cells than you have now."),
        ),
    ),
    task=Message("Now you: get a card out of a cell"),
    clearest=lambda trial: trial.builds and sum(bool(trial.before.piles[c]) for c in trial.game.names(Role.CELL)) > 1,
)


def _empty_rows(trial: Trial) -> tuple[int, int]:
    """Before the move, and after it."""
    rows = trial.game.names(Role.ROW)
    return sum(not trial.before.piles[name] for name in rows), sum(not trial.after.piles[name] for name in rows)


_EMPTIES_A_ROW = Need(
    lambda trial: _empty_rows(trial)[1] > _empty_rows(trial)[0],
    Message("But that leaves you with no more empty rows than you have now."),
)

_FREE_A_ROW = Topic(
    id="free-a-row",
    title=Message("Keep a row free"),
    text=(
        Message(
            "An empty row is room to work: any card that is in your way can step into it. Clear a short row early, and "
            "whenever you fill it, look for a way to empty it again."
        ),
    ),
    needs=(_EMPTIES_A_ROW,),
    task=Message("Now you: find a move that empties a row"),
    effect=lambda trial: Message("This move empties a row."),
    clearest=lambda trial: trial.builds and not _empty_rows(trial)[0],
)


def _waiting_for_room(trial: Trial) -> Card | None:
    arriving = (each for each in trial.sequels if each.move.target == trial.move.source and each.left)
    return next(
        (each.card for each in arriving if each.source is not Role.FOUNDATION and each.card in _seen(trial)), None
    )


def _seen(trial: Trial) -> set[Card]:
    return {card for cards in trial.before.piles.values() for card in cards if card.face_up}


_ROOM_FOR_A_KING = Topic(
    id="room-for-a-king",
    title=Message("Make room when it is wanted"),
    text=(
        Message(
            "A card that can only start a row is stuck until you empty one, and so is all that lies beneath it. When "
            "you see such a card waiting, that is the time to clear a short row."
        ),
    ),
    needs=(_EMPTIES_A_ROW, Need(_waiting_for_room, Message("But no card is waiting for that row."))),
    task=Message("Now you: empty a row for a card that is waiting"),
    effect=lambda trial: Message("This move makes room for {waiting}.", waiting=_waiting_for_room(trial)),
    clearest=lambda trial: not _empty_rows(trial)[0],
)


def _first_row_touched(trial: Trial) -> int:
    rows = trial.game.names(Role.ROW)
    return min(rows.index(name) for name in (trial.move.source, trial.move.target) if name in rows)


def _rival_rows(trial: Trial) -> list[int]:
    return [_first_row_touched(other) for other in trial.others if other.source is Role.ROW]


def rows_kept(trial: Trial) -> int:
    """How many of the first rows a redeal after the move would leave as they now are."""
    game = trial.game
    if game.objection(trial.after, DEAL):
        return 0
    redealt, rows = game.play(trial.after, DEAL).piles, game.names(Role.ROW)
    return next((place for place, name in enumerate(rows) if redealt[name] != trial.before.piles[name]), len(rows))


def _what_a_redeal_keeps(trial: Trial) -> Message | None:
    kept = rows_kept(trial)
    return Message("After this move a redeal still keeps the first {count} rows.", count=kept) if kept > 1 else None


_LAST_ROWS_FIRST = Topic(
    id="last-rows-first",
    title=Message("Play from the last rows first"),
    text=(
        Message(
            "Count the rows as you read a page. A redeal keeps the first rows as they are, while each has four cards, "
            "and stirs the rest. A move disturbs both of its rows, so choose one whose earlier row is furthest on."
        ),
    ),
    needs=(
        FROM_ROW,
        Need(
            lambda trial: _first_row_touched(trial) >= max(_rival_rows(trial), default=0),
            Message("But that disturbs an earlier row than you need to: the row that a card goes to counts too."),
        ),
    ),
    task=Message("Now you: make the move that leaves the most of the first rows alone"),
    effect=_what_a_redeal_keeps,
    clearest=lambda trial: 0 < len(_rival_rows(trial)) < 3 and max(_rival_rows(trial)) + 1 < rows_kept(trial),
)

_RESCUE = Topic(
    id="rescue",
    title=Message("Let no low card sink"),
    text=(
        Message(
            "With one pass, a card that you deal over is buried until all the cards on it have gone. So find a place "
            "for a low card before you deal again, even if it costs an empty row."
        ),
    ),
    needs=(FROM_WASTE,),
    task=Message("Now you: save the low card on the waste"),
    effect=when_wanted,
    clearest=is_wanted_soon,
)


def _guest(trial: Trial) -> Card | None:
    """A card of the rows that can be built on the borrowed one."""
    arriving = (each for each in trial.sequels if each.source is Role.ROW and each.move.target == trial.move.target)
    return next((each.card for each in arriving if not can_go_up(trial.game, trial.after, each.move.source)), None)


_BORROW = Topic(
    id="borrow",
    title=Message("Borrow from the foundations"),
    text=(
        Message(
            "A foundation's top card may come back down into a row. That sounds like a step backwards, but it can be "
            "just the place that another card needs."
        ),
    ),
    needs=(
        Need(lambda trial: trial.source is Role.FOUNDATION, Message("But that takes no card from a foundation.")),
        Need(_guest, Message("But no card in the rows needs it as a place to go.")),
    ),
    task=Message("Now you: bring a card back from a foundation, for another to go on"),
    effect=lambda trial: Message("This move gives {guest} a place to go.", guest=_guest(trial)),
    clearest=lambda trial: trial.builds,
)
