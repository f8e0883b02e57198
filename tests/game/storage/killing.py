"""Kills a playing process at random moments, and checks what it leaves.

python tests/game/storage/killing.py [KILLS]
"""

import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from itertools import count
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[3]))

from storage_play import DRAW_ONE, SPIDER, contents, greedy_move

from game.play.session import Session
from game.storage.store import Store


def play(store, seed):
    """Play on for ever, the same way for the same seed, and yield after each save."""
    chance = random.Random(seed)
    sessions = {game: store.resume(game.id) for game in (DRAW_ONE, SPIDER)}
    for turn in count():
        game = SPIDER if chance.random() < 0.1 else DRAW_ONE
        session = sessions[game]
        move = session and greedy_move(game, session.position)
        if not move or session.won or session.position.redeals_used > 3 or session.cursor > 200:
            session = sessions[game] = Session(game, chance.randrange(1, 10**20))
            move = greedy_move(game, session.position)
        if session.can_undo and turn % 17 == 16:
            session.undo()
        else:
            session.play(move)
        session.tick(1)
        store.save(session)
        yield


def be_killed(folder, seed):
    os.write(1, b"!")
    for _ in play(Store(folder), seed):
        os.write(1, b".")  # the move is now on the screen
        time.sleep(random.choice((0, 0, 0.001)))


def kill_repeatedly(root, kills):
    """Count the kills by how many moves they cost. Any other harm fails an assertion."""
    folder, chance, missing = root / "killed", random.Random(1), Counter()
    folder.mkdir()
    twin = Store(root / "twin")  # the same play with no kill, from where the last kill left off
    for seed in range(kills):
        with subprocess.Popen([sys.executable, __file__, str(folder), str(seed)], stdout=subprocess.PIPE) as child:
            assert child.stdout.read(1) == b"!"
            # After so many moves, however busy the machine is; but some while the file is opened.
            shown = len(child.stdout.read(chance.randrange(300) if seed % 5 else 0))
            time.sleep(chance.uniform(0, 0.015))
            assert child.poll() is None
            child.kill()
            shown += len(child.stdout.read())
        turns, allowed = play(twin, seed), {}
        for made in range(shown + 2):
            if made >= shown - 1:
                allowed[max(shown - made, 0), made] = contents(twin)
            next(turns)
        twin.close()
        shutil.rmtree(twin.folder)
        # Look at a copy, so that the next process finds the file just as this one left it.
        twin = Store(Path(shutil.copytree(folder, twin.folder)))
        found = contents(twin)
        assert twin.take_notices() == []
        lost = [lost for (lost, _), expected in allowed.items() if expected == found]
        assert lost, f"kill {seed}, after {shown} moves, lost more than the last"
        missing[min(lost)] += 1
    figures = twin.statistics(None)
    twin.close()
    return missing, figures


if __name__ == "__main__":
    if len(sys.argv) == 3:
        be_killed(Path(sys.argv[1]), int(sys.argv[2]))
    with tempfile.TemporaryDirectory() as scratch:
        costs, totals = kill_repeatedly(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 200)
    print(f"{costs[0]} kills lost nothing, {costs[1]} the move in flight; {totals.played} deals, {totals.won} won")
