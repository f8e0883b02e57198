import pygame

from game.deals.winnable import Grade, winnable_deals
from game.play.settings import DealChoice


def grade(player):
    return next(deal.grade for deal in winnable_deals(player.session.game) if deal.number == player.session.number)


def test_the_grade_is_chosen_at_new_and_new_then_keeps_to_it_in_one_click(start):
    player = start("freecell", deal=None, size=(800, 450))
    assert grade(player) is Grade.EASY
    player.choose("New deal: easy, medium or hard")
    player.choose("Hard")
    first = player.session.number
    player.choose("New")
    assert (grade(player), player.session.number != first) == (Grade.HARD, True)
    assert start().app.settings.deals is DealChoice.HARD


def test_a_choice_stored_as_winnable_still_opens_and_has_the_focus(start):
    player = start("freecell", size=(800, 450), deals="winnable")
    player.key(pygame.K_n, pygame.KMOD_CTRL | pygame.KMOD_SHIFT)
    assert player.scene.focus.label == "Any winnable"
