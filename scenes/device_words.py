"""A lesson's instructions, and one setting, are written for a mouse. These are the same for a finger and for a pad."""

from game.lessons import gestures
from game.messages import Message
from game.play.settings import CardPlay
from scenes.actions import Action
from scenes.scene import App
from scenes.ui.pad_glyphs import button_name

ONE_CLICK, TWO_CLICKS = Message("One click"), Message("Two clicks")
WHAT_CLICKS_DO = Message("One click sends a card to its best place. With two, you click a card and then its target.")

_BY_TOUCH = {
    ONE_CLICK: Message("One tap"),
    TWO_CLICKS: Message("Two taps"),
    WHAT_CLICKS_DO: Message("One tap sends a card to its best place. With two, you tap a card and then its target."),
    gestures.MOVE: Message("To move a card, drag it, or just tap it."),
    gestures.SEND_UP: Message("The Send up button sends every card that can go to its foundation."),
    gestures.STOCK: Message("Tap the stock."),
    gestures.DEAL_BUTTON: Message("Tap the Deal button."),
    gestures.REDEAL_BUTTON: Message("Tap the Redeal button."),
}
_DEAL_BY_PAD = Message("Press {button}."), Action.DEAL
_BY_PAD = {
    gestures.MOVE: (Message("Go to a card with the d-pad, and press {button} until it moves."), Action.TAKE_OR_PUT),
    gestures.SEND_UP: (Message("Press {button} to send every card that can go to its foundation."), Action.SEND_UP),
    **dict.fromkeys((gestures.STOCK, gestures.DEAL_BUTTON, gestures.REDEAL_BUTTON), _DEAL_BY_PAD),
}


def for_device(app: App, message: Message) -> Message:
    if app.pad and message in _BY_PAD:
        words, action = _BY_PAD[message]
        assert action.value.pad
        return words.using(button=button_name(action.value.pad, app.pad))
    if message == gestures.MOVE and app.settings.card_play is not CardPlay.CLICK_SENDS:
        return Message("To move a card, drag it.")
    return _BY_TOUCH.get(message, message) if app.by_touch else message
