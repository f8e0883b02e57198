"""Goes back to the title after an error that nothing expected, and says what happened."""

from game.messages import Message, in_words, tr
from scenes.manager import SceneManager
from scenes.scene import App

_MOST_ERRORS = 3  # one straight after another
_RECOVERED_SECONDS = 2


def run_through_errors(manager: SceneManager) -> str | None:
    """Until the player quits. If errors will not let the game go on, returns the last one's report."""
    errors = 0
    while errors < _MOST_ERRORS:
        resumed = manager.app.now
        try:
            manager.run()
            return None
        except Exception as error:
            errors = errors + 1 if manager.app.now - resumed < _RECOVERED_SECONDS else 1
            message = report_error(manager.app, error)
    return message


def report_error(app: App, error: Exception) -> str:
    from scenes.pages.question import QuestionDialog

    log = app.store.log_error(error)
    sentences = [
        Message("The game met an error that it did not expect."),
        Message("Your deals and results are saved.") if app.store.saving else None,
        Message("The details are in {file}.", file=log) if log else Message("It was: {error}.", error=repr(error)),
    ]
    message = in_words(sentences)
    app.go.title()
    app.push(QuestionDialog(app, tr("Something went wrong"), message))
    return message
