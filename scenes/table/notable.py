"""What was notable in a game that has just ended: the lines of its summary."""

from collections.abc import Callable, Iterator
from datetime import date

from game.deals.daily import daily_streak
from game.frozen import frozen
from game.messages import Message, all_of
from game.play.scoring import Scoring
from game.play.session import Help, Session
from game.progress.days import Medal, days_needed, days_won
from game.progress.feats import feat_played_for
from game.progress.par import moves_in_play
from game.rules.parts.piles import Role
from game.storage.statistics import statistics_key
from game.wording import month_name
from scenes.scene import App
from scenes.table.feat import missed_feat, seals_in_words


@frozen
class Shortfall:
    """A line that tells of something missed, and so has no gold star."""

    words: Message

    def __str__(self) -> str:
        return str(self.words)


Line = Message | Shortfall
Lines = Iterator[Line]

_HELP = {
    Help.HINT: Message("a hint"),
    Help.REWIND: Message("a rewind"),
    Help.WATCH: Message("some watched moves"),
    Help.REVIEW: Message("a review"),
    Help.RECORD: Message("moves from a record"),
    Help.UNNAMED: Message("help in an earlier version"),
}
_MEDALS = {
    Medal.BRONZE: Message("{month} has a bronze medal."),
    Medal.SILVER: Message("{month} has a silver medal."),
    Medal.GOLD: Message("{month} has a gold medal."),
}


def _records(app: App, session: Session) -> Lines:
    result, best = app.store.result_of(session), app.store.statistics(statistics_key(session.game))
    moves = session.step.move_count
    if result is None or (result.seconds, result.moves) != (session.seconds, moves):
        return  # an earlier win of this deal is the one that counts
    if best.won + best.helped_wins == 1:
        yield Message("Your first win at {game}.", game=result.title)
    elif best.won == 1 and not result.helped:
        yield Message("Your first win at {game} without help.", game=result.title)
    elif not result.helped:
        is_scored = session.score is not None and session.scoring is not Scoring.VEGAS
        records = {
            Message("your best time"): best.best_time == session.seconds,
            Message("your fewest moves"): best.fewest_moves == moves,
            Message("your best score"): is_scored and best.best_score == session.score,
            Message("your longest streak"): best.current_streak == best.best_streak > 2,
        }
        if any(records.values()):
            yield Message("A record: {records}.", records=all_of(words for words, is_set in records.items() if is_set))


def against_par(moves: int, par_moves: int, is_partial: bool = False) -> Line:
    words = _par_in_words(moves, par_moves)
    if is_partial:
        words = Message("{result} Par leaves out moves to a foundation.", result=words)
    return Shortfall(words) if moves > par_moves else words


def _par_in_words(moves: int, par_moves: int) -> Message:
    if moves == par_moves:
        return Message("Level with a par of {par}.", par=par_moves)
    if moves < par_moves:
        return Message.counted(
            "{count} move under a par of {par}.",
            "{count} moves under a par of {par}.",
            par_moves - moves,
            par=par_moves,
        )
    return Message.counted(
        "{count} move over a par of {par}.",
        "{count:,} moves over a par of {par}.",
        moves - par_moves,
        par=par_moves,
    )


def _par(app: App, session: Session) -> Lines:
    if feat_played_for(session):  # which has a limit of its own
        return
    start = session.steps[0].position
    game = session.game
    if par := moves_in_play(game, app.deal_picker.proof(game, start) or ()):
        yield against_par(moves_in_play(game, session.moves), par, is_partial=bool(game.names(Role.FOUNDATION)))


def _journey(app: App, session: Session) -> Lines:
    if missed := missed_feat(session):
        yield Shortfall(missed)
    yield from seals_in_words(app, session)


def day_won(app: App, day: date) -> Lines:
    wins = app.store.daily_wins()
    if (streak := daily_streak(wins, date.today())) > 1:
        yield Message.counted(
            "The day is won: {count} day in a row.", "The day is won: {count:,} days in a row.", streak
        )
    else:
        yield Message("The day is won.") if day == date.today() else Message("That day is won.")
    for medal, needed in days_needed(day).items():
        if days_won(wins, day) == needed:
            yield _MEDALS[medal].using(month=month_name(day))


def _daily(app: App, session: Session) -> Lines:
    if session.daily:
        yield from day_won(app, session.daily)


def new_achievements(app: App) -> Lines:
    earned = app.store.take_new_achievements()
    if len(earned) == 1:
        yield Message("An achievement, {name}: {sentence}", name=earned[0].name, sentence=earned[0].sentence)
    elif earned:
        yield Message("Achievements: {names}.", names=all_of(achievement.name for achievement in earned))


def _achievements(app: App, session: Session) -> Lines:
    return new_achievements(app)


# Each is asked about a win that was the player's own, after it has been stored.
NOTABLE: tuple[Callable[[App, Session], Lines], ...] = (_records, _journey, _daily, _achievements, _par)


def notable_in(app: App, session: Session) -> list[Line]:
    if not session.won or session.watched or session.layout:
        return []
    return [line for lines in NOTABLE for line in lines(app, session)]


def how_it_counts(app: App, session: Session) -> Message:
    """The last line of a win's summary."""
    if session.watched:
        return Message("Not all the moves were yours, so this is not counted as a win.")
    if session.layout:
        return Message("A layout of your own is not counted in the statistics.")
    if session.help:
        kinds = all_of(words for kind, words in _HELP.items() if kind in session.help)
        return Message("Counted apart, since this deal has had {help}.", help=kinds)
    figures = app.store.statistics(statistics_key(session.game))
    if figures.current_streak < 2:
        return Message("You have won {won:,} of {finished:,}.", won=figures.won, finished=figures.finished)
    tally = Message("You have won {won:,} of {finished:,}, and {streak:,} in a row.")
    return tally.using(won=figures.won, finished=figures.finished, streak=figures.current_streak)
