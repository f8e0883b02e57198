"""Topics for the rules of the foundations."""

from collections.abc import Iterator

from game.cards import Card
from game.lessons.topics import GOES_UP, Need, Topic, rank_of
from game.lessons.trial import Trial, can_go_up
from game.messages import Message
from game.rules import Game
from game.rules.parts.foundations import InSequence, MayReturn, TrumpGate, WholeSuit
from game.rules.parts.piles import Role

_ON_A_CARD = Need(lambda trial: trial.onto, Message("But that starts a new foundation: add to one that has begun."))


def foundation_topics(game: Game) -> Iterator[Topic]:
    sequence = game.find(InSequence)
    if sequence and sequence.from_base:
        yield _BASE
        if sequence.either_way:
            yield _DIRECTION
        yield _round_the_corner(game, sequence)
    elif sequence:
        yield _going_up(game)
    if game.find(TrumpGate):
        yield _GATE


def _follows(trial: Trial) -> Message | None:
    if not trial.onto:
        return None
    return Message("After {under} comes {rank}.", under=rank_of(trial.under), rank=rank_of(trial.card))


def _coming_back(game: Game) -> Message:
    if game.find(MayReturn):
        return Message("If you need it later, a foundation's top card may come back down.")
    return Message("A card on a foundation never comes back.")


def _going_up(game: Game) -> Topic:
    if game.pack.deck.extra_suit:
        order = Message("A foundation starts with an Ace, or with trump 1. Then it takes that suit's 2, 3 and so on.")
    else:
        order = Message("A foundation starts with an Ace. Then it takes that suit's 2, 3 and so on, up to the King.")
    is_gated = game.find(TrumpGate) is not None
    return Topic(
        id="going-up" if game.find(MayReturn) else "going-up-for-good",
        title=Message("Going up"),
        text=(order, Message("A card that moves to its foundation is said to go up.")),
        footnote=(_coming_back(game),),
        needs=(GOES_UP,),
        task=Message("Now you: find a card that can go up to a foundation"),
        effect=_follows,
        clearest=lambda trial: (
            trial.source is Role.ROW and trial.card.rank <= 2 and (trial.card.suit.extra or not is_gated)
        ),
    )


def _unlocked(trial: Trial) -> Card | None:
    """A suit card that was waiting only for this trump."""
    game = trial.game
    for name in (*game.names(Role.ROW), *game.names(Role.WASTE)):
        cards = trial.before.piles[name]
        is_waiting = cards and not cards[-1].suit.extra and not can_go_up(game, trial.before, name)
        if is_waiting and can_go_up(game, trial.after, name):
            return cards[-1]
    return None


_GATE = Topic(
    id="trump-gate",
    title=Message("The suits wait for the trumps"),
    text=(
        Message(
            "No Ace may go up until trump 1 has, no Two until trump 2 has, and so on. So the low trumps are the cards "
            "to hunt for. The note on the table says how far you have got."
        ),
    ),
    needs=(
        GOES_UP,
        Need(lambda trial: trial.card.suit.extra, Message("But that card is not a trump.")),
        Need(_unlocked, Message("But no free card is waiting for that trump.")),
    ),
    task=Message("Now you: send up the trump that another card is waiting for"),
    effect=lambda trial: Message("This trump lets {waiting} go up too.", waiting=_unlocked(trial)),
)

_BASE = Topic(
    id="base-rank",
    title=Message("The base rank"),
    text=(
        Message(
            "One card is dealt to a foundation. Its rank is the base rank, and all the other foundations "
            "must start with that rank too. It differs from game to game, so the empty ones show it."
        ),
    ),
    needs=(GOES_UP, Need(lambda trial: not trial.onto, Message("But that foundation has already been started."))),
    task=Message("Now you: start a foundation with a card of the base rank"),
    effect=lambda trial: (
        None if trial.card.suit.extra else Message("Here the base rank is {rank}.", rank=rank_of(trial.card))
    ),
    clearest=lambda trial: not trial.card.suit.extra and trial.source not in (Role.WASTE, Role.RESERVE),
)


def _decides(trial: Trial) -> bool:
    return trial.after.direction != trial.before.direction


def _turns_corner(trial: Trial) -> bool:
    return abs(trial.card.rank - trial.under.rank) > 1


def _has_a_choice(trial: Trial) -> bool:
    return any(other.after.direction == -trial.after.direction for other in trial.others)


def _direction_chosen(trial: Trial) -> Message:
    if trial.after.direction > 0:
        return Message("This move makes every foundation count upward.")
    return Message("This move makes every foundation count downward.")


_DIRECTION = Topic(
    id="direction",
    title=Message("You choose: upward or downward"),
    text=(
        Message(
            "Foundations may count upward (5, 6, 7) or downward (5, 4, 3). The first card that you add to any of them "
            "decides for all, for the whole game. So first see which way more of your free cards could follow."
        ),
    ),
    needs=(GOES_UP, _ON_A_CARD, Need(_decides, Message("But that does not decide the direction."))),
    task=Message("Now you: choose a direction, with the same suit one above or one below"),
    effect=_direction_chosen,
    clearest=lambda trial: _has_a_choice(trial) and not _turns_corner(trial),
)


def _round_the_corner(game: Game, sequence: InSequence) -> Topic:
    if sequence.either_way:
        text = Message(
            "Each foundation goes on in its own suit until it holds all of it. The ranks go round like a clock: the "
            "highest and the lowest are neighbours. A foundation's label shows the rank that it wants next."
        )
    else:
        text = Message("Each foundation counts upward in its own suit. After the King it goes on with the Ace.")
    needs = (GOES_UP, _ON_A_CARD, Need(lambda trial: trial.before.direction, Message("But no direction is chosen.")))
    return Topic(
        id="round-the-corner",
        title=Message("Round the corner"),
        text=(text,),
        footnote=(_coming_back(game),),
        needs=needs,
        task=Message("Now you: find the next card for a foundation that has begun"),
        effect=_follows,
        introduced_by=lambda trial: all(need.met_by(trial) for need in needs) and _turns_corner(trial),
        clearest=lambda trial: trial.source is not Role.WASTE,
    )


def whole_suit_topics(game: Game) -> Iterator[Topic]:
    if game.find(WholeSuit):
        text = Message(
            "Cards do not go to the foundations one by one. When a row ends in a whole suit, from King down to Ace, "
            "all of it leaves in one move: just move its King."
        )
        yield Topic(
            id="whole-suit",
            title=Message("A finished suit"),
            text=(text,),
            needs=(GOES_UP,),
            task=Message("Now you: find the finished suit, and send it to a foundation"),
        )
