"""What the table says while a feat is played for: what it is, and whether it still stands."""

from functools import partial

from game.messages import tr
from game.play.session import Session
from game.progress.feats import FeatState, feat_played_for, measured
from scenes.actions import Action
from scenes.page import Page
from scenes.table.foot import Banner
from scenes.ui.icons import Icon
from scenes.ui.widgets import Emphasis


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
    elif feat.limit:
        return Banner(tr("{aim} The feat stands, at {used} of {limit}.", aim=feat.aim, **figures))
    else:
        return Banner(tr("{aim} The feat stands.", aim=feat.aim))
    mend.emphasis = Emphasis.STRONG
    return Banner(text, [mend])
