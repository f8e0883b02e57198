"""What the table says of the journey: whether a feat still stands, and the seals that a win has earned."""

from collections.abc import Iterator
from functools import partial

from game.messages import Message, tr
from game.play.session import Session
from game.progress.feats import FeatState, feat_played_for, has_done_feat, measured
from game.progress.journey import stops
from scenes.actions import Action
from scenes.art.gifts import gift_of
from scenes.page import Page
from scenes.scene import App
from scenes.table.foot import Banner
from scenes.ui.icons import Icon
from scenes.ui.widgets import Emphasis

_MISSES = {
    FeatState.OVER_LIMIT: Message("The feat was missed this time. {aim}"),
    FeatState.HELPED: Message("The feat is still to do, since this try had help."),
}


def feat_banner(page: Page, session: Session) -> Banner | None:
    if not (feat := feat_played_for(session)):
        return None
    state, figures = feat.state(session), {"used": measured(feat.measure, session), "limit": feat.limit}
    if state is FeatState.HELPED:
        text = tr("{aim} This try has had help, so it cannot earn the feat.", aim=feat.aim)
        mend = page.button(tr("Try afresh"), partial(page.app.go.feat, feat.game, afresh=True), Icon.RESTART)
    elif state is FeatState.OVER_LIMIT:
        text = tr("{aim} You are at {used}, so the feat is lost unless you go back.", aim=feat.aim, **figures)
        mend = page.button_for(Action.UNDO)
    elif not session.step.move_count:
        return Banner(tr("{aim} A hint or other help spoils the try.", aim=feat.aim))
    elif feat.limit:
        return Banner(tr("{aim} So far: {used} of {limit}.", aim=feat.aim, **figures))
    else:
        return Banner(tr("{aim} So far, so good.", aim=feat.aim))
    mend.emphasis = Emphasis.STRONG
    return Banner(text, [mend])


def missed_feat(session: Session) -> Message | None:
    feat = feat_played_for(session)
    miss = _MISSES.get(feat.state(session)) if feat else None
    return miss.using(aim=feat.aim) if feat and miss else None


def seals_in_words(app: App, session: Session) -> Iterator[Message]:
    """For the summary of a win that has been stored."""
    game, journey = session.game, app.store.journey()
    if has_done_feat(session):
        yield Message("The feat is done, and its seal is yours.")
    if journey.wins.get(game.id) == 1 and game.id in (stop.id for stop in stops()):
        yield Message("The seal for a win is on your map.")
        gift = gift_of(game.pack.deck)
        if gift and journey.has_finished(game.pack.deck):
            yield Message("This region is finished, and {gift} is yours, in Settings.", gift=gift.name)
