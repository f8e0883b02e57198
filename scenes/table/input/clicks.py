"""What a click on a card does, which depends on the game and on the player's setting."""

from game.analysis.choices import meant_move
from game.messages import Message
from game.moves import Move
from game.play.settings import CardPlay
from game.rules import Game
from game.rules.parts.matching import Adjacent
from game.rules.parts.piles import Role
from scenes.board.board import Spot
from scenes.table.input.hand import Hand
from scenes.table.view import TableView


def has_one_target(game: Game) -> bool:
    return game.find(Adjacent) is not None


def is_matching_game(game: Game) -> bool:
    """Cards leave by matching others, so each is a choice, and none is simply sent up."""
    return has_one_target(game) or game.pairing is not None


def needs_no_target(view: TableView, spot: Spot) -> bool:
    """In Golf every card has but one place to go, and in Pyramid a King has."""
    game = view.game
    if game.pairing:
        return game.objection(view.session.position, Move(spot.pile, game.pairing.foundation)) is None
    return has_one_target(game)


class Clicks:
    def __init__(self, view: TableView, hand: Hand) -> None:
        self._view, self._hand = view, hand

    def click(self, spot: Spot, is_double: bool) -> bool:
        """Say whether the click was spent on a move, so that a second hard upon it should do nothing."""
        view, hand = self._view, self._hand
        manner = view.app.settings.card_play
        if manner is CardPlay.DRAG_ONLY:
            if spot.depth:
                view.say(Message("Drag a card to move it, or choose another way to play in Settings."))
            return False
        if spot.depth and needs_no_target(view, spot):
            return hand.send(Spot(spot.pile, 1))
        if chosen := hand.chosen:
            return self._second_click(chosen, spot, is_double)
        if manner is CardPlay.CLICK_SENDS and not view.game.pairing:
            return hand.send(spot)
        if spot.depth:
            hand.choose(spot)
        return False

    def _second_click(self, chosen: Spot, spot: Spot, is_double: bool) -> bool:
        view, hand = self._view, self._hand
        game, position = view.game, view.session.position
        if spot == chosen:
            if not is_double:
                hand.empty()
            return is_double and not game.pairing and hand.send(spot)
        if spot.pile == chosen.pile:
            hand.choose(spot)
            return False
        reason = game.objection(position, meant_move(game, position, Move(chosen.pile, spot.pile, chosen.depth)))
        is_free = game.piles[spot.pile].role is not Role.FOUNDATION and not game.lift_objection(position, *spot)
        if reason and is_free:  # the player may only have thought again
            hand.choose(spot)
            view.say(reason)
            return False
        return hand.put_on(spot.pile)
