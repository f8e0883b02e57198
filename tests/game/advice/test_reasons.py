"""What a reason claims comes about in the real game."""

import random

import pytest
from advised import KIND_GAMES, followed
from sample_games import WINS, arranged

from game.advice.reasons import explained
from game.advice.terms import Why
from game.advice.view import view_of
from game.analysis.safety import is_safe
from game.formats.records import positions_of
from game.moves import DEAL, parse_move
from game.rules.parts.piles import Role


def face_down(game, position):
    return sum(not card.face_up for name in game.names(Role.ROW) for card in position.piles[name])


def place_of(position, goal):
    return next(name for name, cards in position.piles.items() if goal.serial in [card.serial for card in cards])


def is_free(game, position, goal):
    name = place_of(position, goal)
    cards = [card.serial for card in position.piles[name]]
    return game.lift_objection(position, name, len(cards) - cards.index(goal.serial)) is None


def check(game, before, advice):
    move, goal, after = advice.move, advice.goal, game.play(before, advice.move)
    source, target = before.piles.get(move.source, ()), before.piles.get(move.target, ())
    others = [other for other in game.legal_moves(before) if other != DEAL]
    # The last move that the claim needs, and the positions on either side of it.
    last, then, end, played = None, before, before, -1
    for last in advice.line:
        then, end, played = end, game.play(end, last), played + (last != DEAL)
        if played == advice.within:
            break
    match advice.why:
        case Why.WINS:
            return game.is_won(after)
        case Why.SAFE_HOME:
            return game.cards_home(after) > game.cards_home(before) and is_safe(game, before, move)
        case Why.HOME:
            return game.cards_home(after) == game.cards_home(before) + 1
        case Why.WHOLE_SUIT:
            return game.cards_home(after) == game.cards_home(before) + 13
        case Why.DIRECTION:
            return not before.direction and str(advice.reason).endswith("up." if after.direction > 0 else "down.")
        case Why.TURNS_UP:
            return face_down(game, after) < face_down(game, before)
        case Why.UNWINDS:
            name = "braid" if "braid" in before.piles else "reserve"
            return len(after.piles[name]) < len(before.piles[name])
        case Why.EMPTIES:
            return not after.piles[move.source]
        case Why.CHAIN:
            return game.progress(end).done == game.progress(after).done + advice.within
        case Why.CLEARS:
            return len(after.piles[move.source]) < len(source)
        case Why.BUILDS:
            return bool(target)
        case Why.JOINS:
            return target[-1].suit is source[-1].suit
        case Why.STORES:
            return not target
        case Why.FILLS:
            return not target and game.objection(before, DEAL) is not None
        case Why.FREES:
            return is_free(game, end, goal) and (game.pairing or goal in source[: -move.count])
        case Why.PLACE_FOR:
            return goal in end.piles[last.target] and then.piles[last.target][-1] in source
        case Why.ROOM_FOR:
            return end.piles[move.source][0] == goal
        case Why.FOLLOWS:
            return end.piles[move.target][-2:] == (source[-1], goal)
        case Why.SHIFTS_STOCK:
            return then.piles["waste"][-1] == goal and goal not in [card for _, card in game.dealing.coming(before)]
        case Why.DEAL_UNTIL:
            reached = before
            for deal in advice.moves:
                reached = game.play(reached, deal)
            return set(advice.moves) == {DEAL} and reached.piles[place_of(reached, goal)][-1] == goal
        case Why.WAIT:
            hosts = [name for name in game.names(Role.ROW) if before.piles[name]]
            (host,) = [name for name in hosts if game.goes_on(before, goal, before.piles[name][-1])]
            return any(other.source == host and other.target in game.names(Role.FOUNDATION) for other in others)
        case Why.ONLY_MOVE:
            return not others
        case Why.NO_GAIN:
            results = [game.play(before, other) for other in others]
            now = game.progress(before)
            return all(game.progress(p) <= now and face_down(game, p) == face_down(game, before) for p in results)
        case Why.NEW_CARDS | Why.MOVES_ON:
            return move == DEAL


def check_sequel(game, position, advice):
    """The second sentence of a reason, which tells what the move leads to, and when."""
    sequel = advice.reason.arguments.get("sequel")
    if sequel is None:
        return True
    moves_left = sequel.arguments.get("count", advice.within + 1 if advice.why is Why.FREES else 1)
    for move in advice.line:
        then, position, moves_left = position, game.play(position, move), moves_left - (move != DEAL)
        if moves_left < 0:
            break
    if "home" in sequel.template:
        return position.piles[move.target][-move.count] == sequel.arguments.get("card", advice.goal) and (
            game.cards_home(position) > game.cards_home(then)
        )
    if "turns up" in sequel.template:
        return face_down(game, position) < face_down(game, then)
    if "reserve" in sequel.template:
        return len(position.piles["reserve"]) < len(then.piles["reserve"])
    return not position.piles[move.source]


def assert_true_and_fair(game, positions, advice):
    assert check_sequel(game, positions[-1], advice), f"{advice.move}: {advice.reason}"
    assert check(game, positions[-1], advice), f"{advice.move}: {advice.reason}"
    assert "unseen card" not in str(advice.reason)
    if advice.goal:
        assert advice.goal.serial in view_of(game, positions).seen


@pytest.mark.parametrize("game", KIND_GAMES, ids=repr)
def test_the_advisers_reasons_are_true(game):
    positions, given = followed(game, 1001)
    for count, advice in enumerate(given, 1):
        assert_true_and_fair(game, positions[:count], advice)


@pytest.mark.parametrize("name", ["klondike", "canfield", "freecell", "wicked", "spider", "braid"])
def test_the_reasons_for_a_solvers_line_are_true_and_name_no_hidden_card(name):
    record = WINS[name]
    positions = list(positions_of(record))
    view = view_of(record.game, positions[:1])
    for count in range(1, min(len(positions), 150)):
        assert_true_and_fair(record.game, positions[:count], explained(view, record.moves[count - 1 :]))
        view = view.after(positions[count])


@pytest.mark.parametrize("game", KIND_GAMES, ids=repr)
def test_any_legal_line_gets_true_reasons(game):
    chance, positions, line = random.Random(7), [game.deal(1004)], []
    while len(line) < 40 and (moves := game.legal_moves(positions[-1])):
        line.append(chance.choice(moves))
        positions.append(game.play(positions[-1], line[-1]))
    for count in range(1, len(positions)):
        advice = explained(view_of(game, positions[:count]), line[count - 1 :])
        assert_true_and_fair(game, positions[:count], advice)


@pytest.mark.parametrize(
    ("name", "piles", "line", "words"),
    [
        ("klondike", {"t1": "#AC #2C 5H", "t2": "#AD 6S"}, "t1-t2", "Turns up a card in the row that hides the most."),
        (
            "freecell",
            {"t1": "AC 9D 4S 7H", "t2": "8S", "t3": "10C"},
            "t1-t2 t1-c1 t1-t3 t1-f1",
            "Frees the Ace of Clubs, in 2 more moves. That can then go home.",
        ),
        (
            "klondike",
            {"t1": "5H", "t2": "6S", "t3": "#AC KS"},
            "t1-t2 t3-t1",
            "Empties a row for the King of Spades. Moving that turns up a card.",
        ),
        (
            "klondike",
            {"f3": "AH 2H 3H 4H", "t1": "5H", "waste": "4S 9D", "stock": "#KC"},
            "deal",
            "Wait: the Five of Hearts is the only card in the rows that takes the Four of Spades.",
        ),
        (
            "klondike",
            {"t1": "8S", "waste": "2C 3C 4C 5C 6C 7H 9D"},
            "deal deal deal waste-t1",
            "Deal until the Seven of Hearts, which goes on the Eight of Spades.",
        ),
        (
            "klondike",
            {"t1": "8S", "t2": "6H", "waste": "2C 3C 7H"},
            "waste-t1",
            "Brings the Seven of Hearts out of the waste and into play.",
        ),
    ],
)
def test_reasons_in_a_players_words(name, piles, line, words):
    game, position = arranged(name, **piles)
    advice = explained(view_of(game, [position]), list(map(parse_move, line.split())))
    assert str(advice.reason) == words
    assert check(game, position, advice)
