"""Every screen, and the way to it in any language. A new screen needs a line in `SCREENS`."""

from contextlib import closing
from datetime import date, timedelta

import pygame
from sample_games import UNLUCKY, WINS
from tables import table

from game import GAMES, find_game, parse_move
from game.deals.daily import DailyKind
from game.deals.winnable import winnable_deals, winning_line
from game.moves import DEAL
from game.play.scoring import Scoring
from game.play.session import Session
from game.progress.puzzles import book
from game.storage.rankings import Ranking
from game.storage.statistics import statistics_key
from game.storage.store import Store
from scenes.actions import Action
from scenes.pages.daily import DailyDialog
from scenes.pages.decks import DecksDialog
from scenes.pages.glossary import GlossaryDialog
from scenes.pages.lesson_end import LessonEndDialog
from scenes.pages.options import OptionsDialog
from scenes.pages.puzzles import PuzzlesDialog
from scenes.pages.rules import RulesDialog
from scenes.pages.setting_rows import PAGES
from scenes.pages.settings import SettingsDialog
from scenes.pages.statistics.dialog import StatisticsDialog
from scenes.pages.statistics.files import FileDialog
from scenes.running_on import report_error
from scenes.table.summary import Summary, SummarySheet
from scenes.ui.pads import Make


def nothing(player):
    pass


def perform(*actions):
    def each_in_turn(player):
        for action in actions:
            player.app.perform(action)
            player.send()

    return each_in_turn


def push(dialog, *arguments):
    return lambda player: player.app.push(dialog(player.app, *arguments))


def go(way, game_id):
    return lambda player: getattr(player.app.go, way)(find_game(game_id))


def seat(player, game, number=1):
    player.app.go.seat(Session(game, number, player.app.settings.scoring))
    player.send()


def played_out(game, place=0, but_for=0):
    session = Session(game, winnable_deals(game)[place].number)
    line = winning_line(game, session.number)
    for move in line[: len(line) - but_for]:
        session.play(move)
    session.seconds = 134 + place
    return session


def with_pad(open_it):
    def open_with_pad(player):
        player.app.pad = Make.XBOX
        player.send()
        open_it(player)

    return open_with_pad


def reading_help(player):
    perform(Action.HELP)(player)
    player.scene._turn(type(player.scene._tab).READING)


def searching(player):
    player.app.go.gallery()
    player.send()
    player.type("qqq")


def first_time(game_id):
    def open_it(player):
        player.app.settings.introduced = []
        player.app.go.play(find_game(game_id))

    return open_it


def hinting(player):
    player.app.settings.fair_hints = False
    seat(player, game := find_game("klondike"), winnable_deals(game)[0].number)
    player.hint()


def refused(player):
    player.make(parse_move("t1-t2"))
    assert player.notice


def pausing_over(pile, depth):
    return lambda player: player.pause_over(player.at(pile, depth))


def watching(player):
    seat(player, game := find_game("golf"), winnable_deals(game)[5].number)
    perform(Action.WATCH, Action.PAUSE)(player)
    player.wait_until(lambda: player.table.assistance.watch.reason)


def stuck(player):
    rows = (
        "#8S #8H #8D KS",
        "#8C #9H #9D KC",
        "#9S #9C QS",
        "#10H #10D QC",
        "#JH #JD JS",
        "#QH #QD JC",
        "#KH #KD #10C 10S",
    )
    player.lay(table("klondike", home=[7] * 4, **{f"t{number}": row for number, row in enumerate(rows, 1)})[1])


def dead_end(player):
    stuck(player)
    player.app.push(Summary(player.app, player.session, player.table.offers()))


def winning(game_id, **facts):
    def win(player):
        session = played_out(game := find_game(game_id), but_for=1)
        vars(session).update(facts)
        player.app.go.seat(session)
        player.table.controller.move(winning_line(game, session.number)[-1])
        player.wait_until(lambda: isinstance(player.scene, Summary))

    return win


def reviewing_a_loss(player):
    player.lay(table("klondike", **UNLUCKY)[1])
    player.make(parse_move("t7-t4"))
    player.key(pygame.K_v)
    player.wait_until(lambda: player.scene.review.judgement)


def solving_a_puzzle(player):
    player.app.go.puzzle(puzzle := book()[1])
    player.send()
    for move in puzzle.lines[0]:
        if not player.session.won:
            player.table.controller.move(move)
    player.wait_until(lambda: isinstance(player.scene, SummarySheet))


def failing_a_puzzle(player):
    player.app.go.puzzle(puzzle := book()[2])
    player.send()
    player.table.controller.move(next(filter(puzzle.loses_at_once, puzzle.game.legal_moves(puzzle.start))))
    player.wait_until(lambda: player.scene.failure)


def lesson_step(game_id, place):
    def open_it(player):
        player.app.go.lesson(find_game(game_id))
        player.scene._go_to(place % len(player.scene.course.steps))

    return open_it


def statistics(tab, game_id=None):
    def open_it(player):
        for place in range(2):
            player.app.store.save(played_out(find_game("golf"), place))
        player.app.push(dialog := StatisticsDialog(player.app, game_id and statistics_key(find_game(game_id))))
        player.send()
        dialog._show(dialog._tabs[tab])

    return open_it


def best_results(player):
    statistics(0, "golf")(player)
    player.scene._results._show(Ranking.TIME)


def resetting(player):
    statistics(0, "golf")(player)
    player.scene._results._ask_to_reset()


def importing(player):
    file = player.app.store.folder / "1.tarock"
    if not file.exists():
        with closing(Store(player.app.store.folder / "2")) as other:
            other.save(played_out(find_game("tripeaks")))
            other.export_progress(file)
    player.app.go.drop(str(file))
    player.wait(0.5)


def giving_up(player):
    player.make(DEAL)
    player.app.go.offer(Session(player.session.game, 2))


def vegas_options(player):
    player.app.settings.scoring = Scoring.VEGAS
    player.app.push(OptionsDialog(player.app, player.session.game))


def mistyping(action, text):
    def open_it(player):
        perform(action)(player)
        player.type(text)
        player.key(pygame.K_RETURN)

    return open_it


ONE_OF_EACH_FAMILY = {game.family.id: game.id for game in reversed(GAMES)}

# Each has the game that is put on the table first, if any, and what is done next.
SCREENS = {
    "title": (None, nothing),
    "lesson-offer": (None, first_time("canfield")),
    "first-choice": (None, first_time("spider")),
    "journey": (None, go("journey", "black-hole")),
    "feat": (None, go("feat", "yukon")),
    "gallery": (None, lambda player: player.app.go.gallery()),
    "search": (None, searching),
    "daily": (None, push(DailyDialog)),
    "daily-past": (None, push(DailyDialog, date.today() - timedelta(40))),
    "daily-table": (None, lambda player: player.app.go.daily(date.today(), DailyKind.ROTA)),
    "puzzles": (None, push(PuzzlesDialog)),
    "decks": (None, push(DecksDialog)),
    "help": (None, perform(Action.HELP)),
    "help-reading": (None, reading_help),
    "help-devices": (None, with_pad(perform(Action.HELP))),
    "glossary": (None, push(GlossaryDialog)),
    **{f"settings-{page}": (None, push(SettingsDialog, page)) for page in PAGES},
    **{f"table-{family}": (game_id, nothing) for family, game_id in ONE_OF_EACH_FAMILY.items()},
    "table-shrimps": ("the-way-of-shrimps", nothing),
    "hint": (None, hinting),
    "moves": ("klondike", perform(Action.MOVES)),
    "refusal": ("klondike", refused),
    "card-tip": ("pagat", pausing_over("t1", 2)),
    "pile-tip": ("imperial-trumps", pausing_over("f1", 0)),
    "watching": (None, watching),
    "replay": (None, lambda player: player.app.go.replay(WINS["golf"], Scoring.STANDARD)),
    "stuck": ("klondike", stuck),
    "lesson": ("imperial-trumps", perform(Action.LESSON)),
    "lesson-exercise": (None, lesson_step("klondike", 2)),
    "lesson-ending": (None, lesson_step("klondike", -1)),
    "lesson-end": (None, push(LessonEndDialog, find_game("klondike"), print, print)),
    "menu": ("klondike", perform(Action.MENU)),
    "longest-menu": ("freecell", perform(Action.MENU)),
    "layout": ("bakers-game", perform(Action.ENTER_LAYOUT)),
    "layout-mistake": ("bakers-game", mistyping(Action.ENTER_LAYOUT, "2S2S7?")),
    "other-formats": ("freecell", perform(Action.COPY_FOR_OTHERS)),
    "rules": ("braid", perform(Action.RULES)),
    "new-deal": ("klondike", perform(Action.CHOOSE_GRADE)),
    "deal-number": ("klondike", perform(Action.CHOOSE_DEAL)),
    "deal-number-mistake": ("freecell", mistyping(Action.CHOOSE_DEAL, "1?")),
    "options": ("klondike", vegas_options),
    "giving-up": ("klondike", giving_up),
    "bad-paste": (None, lambda player: player.app.go.paste("???")),
    "review-loss": ("klondike", reviewing_a_loss),
    "puzzle": (None, lambda player: player.app.go.puzzle(book()[0])),
    "puzzle-failed": (None, failing_a_puzzle),
    "puzzle-solved": (None, solving_a_puzzle),
    "dead-end": ("klondike", dead_end),
    "win": (None, winning("freecell")),
    "daily-win": (None, winning("tripeaks", daily=date.today())),
    "statistics": (None, statistics(0)),
    "statistics-game": (None, statistics(0, "golf")),
    "statistics-best": (None, best_results),
    "statistics-table": (None, statistics(1)),
    "achievements": (None, statistics(2)),
    "transfer": (None, statistics(3)),
    "reset": (None, resetting),
    "folders": (None, push(FileDialog, print, False)),
    "files": (None, push(FileDialog, print, True)),
    "import": (None, importing),
    "error": (None, lambda player: report_error(player.app, KeyError(7))),
    "title-again": (None, nothing),
}


def show(player, name):
    game_id, open_it = SCREENS[name]
    clear(player)
    if game_id:
        seat(player, find_game(game_id))
    open_it(player)
    player.wait(0.5)


def clear(player):
    app = player.app
    app.notices.dismiss()
    app.pointer, app.pad, app.settings.scoring = (-1, -1), None, Scoring.STANDARD
    app.go.title()
    player.send()


def every_game_and_deck(player, games=GAMES):
    """Shows in turn the screens that differ from game to game, and names each."""
    app = player.app
    for deck in dict.fromkeys(game.pack.deck for game in games):
        clear(player)
        app.push(DecksDialog(app, deck))
        yield f"deck-{deck.id}"
    for game in games:
        app.go.journey(game)
        yield f"stop-{game.id}"
        seat(player, game, winnable_deals(game)[0].number)
        yield f"table-{game.id}"
        ending = LessonEndDialog(app, game, print, print)
        dialogs = {"rules": RulesDialog(app, game), "lesson-end": ending}
        for name, dialog in (dialogs | ({"options": OptionsDialog(app, game)} if game.offers else {})).items():
            app.stack[1:] = [dialog]
            yield f"{name}-{game.id}"
        del app.stack[1:]
        app.go.lesson(game)
        for place in range(len(player.scene.course.steps)):
            player.scene._go_to(place)
            yield f"lesson-{game.id}-{place + 1}"
