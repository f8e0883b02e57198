"""Times saving with 10,000 moves played, and the statistics with 100,000 finished games.

python tests/benchmarks/storage_speed.py
"""

import random
import sqlite3
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from game.moves import DEAL
from game.play.session import Session
from game.rules import GAMES, find_game
from game.storage.places import FILE_NAME
from game.storage.progress_file import read_progress_file
from game.storage.rankings import Ranking
from game.storage.statistics import statistics_key
from game.storage.store import Store

KLONDIKE = find_game("klondike")


def report(name, action, repeats=7, pause=0.0):
    times, processor = [], time.process_time()
    for _ in range(repeats):
        started = time.perf_counter()
        action()
        times.append((time.perf_counter() - started) * 1000)
        time.sleep(pause)
    slow = f"{statistics.quantiles(times, n=100)[-1]:.2f} ms at the 99th percentile, " if repeats > 100 else ""
    print(f"{name}: median {statistics.median(times):.2f} ms, {slow}worst {max(times):.2f} ms", end="")
    print(f"; mean processor time {(time.process_time() - processor) * 1000 / repeats:.2f} ms", flush=True)


def fill(folder, count):
    """Half of the games are Klondike, so that one table is large."""
    Store(folder).close()
    chance, line = random.Random(1), " ".join(["t1-t4x3", "deal", "waste-f1"] * 35)
    with closing(sqlite3.connect(folder / FILE_NAME)) as db, db:
        for number in range(1, count + 1):
            game = KLONDIKE if number % 2 else chance.choice(GAMES)
            row = number, game.id, number, statistics_key(game).variant, chance.choice(("won", "lost"))
            scored = (
                ("vegas" if number % 10 == 1 else "standard", chance.randrange(700)) if game.scored else ("none", None)
            )
            figures = chance.random() < 0.1, 1_700_000_000 + number, chance.uniform(60, 900), chance.randrange(300)
            db.execute("INSERT INTO results VALUES (?, ?, '{}', ?, ?, ?, ?, ?, ?, ?, ?, ?, '')", row + figures + scored)
            db.execute("INSERT INTO lines VALUES (?, ?)", (number, line))
        db.execute("UPDATE results SET help = 'hint' WHERE helped")
        db.execute("INSERT INTO bets SELECT game, options, deal, variant, score FROM results WHERE scoring = 'vegas'")


def measure(folder):
    fill(folder, 100_000)
    print(f"The file: {(folder / FILE_NAME).stat().st_size / 1e6:.0f} MB")
    opened = []
    report("Opening", lambda: opened.append(Store(folder)), repeats=3, pause=3)
    store = opened[-1]
    for name, key in ("all games", None), ("Klondike", statistics_key(KLONDIKE)):
        report(f"Statistics of {name}", lambda key=key: (store.tables(), store.statistics(key), store.history(key, 50)))
    report("The last page of the history", lambda: store.history(None, 50, 99_950))
    report("Klondike's played deals", lambda: store.played_deals(KLONDIKE))
    report("The table of games", store.every_table)
    report("Achievements", store.take_new_achievements)
    report("Klondike's ten best scores", lambda: store.best_results(statistics_key(KLONDIKE), Ranking.SCORE))
    report("Export as CSV", lambda: store.export_csv(folder / "results.csv"), repeats=1)
    file = folder / "progress.tarock"
    report("Export of all progress", lambda: store.export_progress(file), repeats=1)
    print(f"The exported file: {file.stat().st_size / 1e6:.0f} MB")
    opened.append(other := Store(folder / "other"))
    report("Import into an empty folder", lambda: other.import_progress(read_progress_file(file)), repeats=1)
    session = Session(KLONDIKE, 10**6)
    for _ in range(10_000):
        session.play(DEAL)
    store.save(session)
    report("A move and its save, each frame", lambda: (session.play(DEAL), store.save(session)), 600, 1 / 60)
    report("An undo and its save, each frame", lambda: (session.undo(), store.save(session)), 600, 1 / 60)
    for each in opened:
        each.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        measure(Path(scratch))
