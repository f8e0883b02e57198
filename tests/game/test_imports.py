"""Imports run one way: main.py, then scenes/, then game/."""

import ast
import doctest
import subprocess
from graphlib import TopologicalSorter

import pytest
from sample_games import WINS_FILE

import game
from game.paths import ASSETS, own_command

ROOT = ASSETS.parent
OURS = ("game", "scenes")


def imports(file):
    """Each as the module that it names, and whether it is a `from` import."""
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from ((alias.name, False) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                is_module = ROOT.joinpath(*node.module.split("."), f"{alias.name}.py").exists()
                yield (f"{node.module}.{alias.name}" if is_module else node.module), True


@pytest.fixture(scope="module")
def modules():
    files = [file.relative_to(ROOT) for package in OURS for file in (ROOT / package).rglob("*.py")]
    return {".".join(file.with_suffix("").parts): list(imports(ROOT / file)) for file in files}


def importers(modules, package, *wanted):
    def is_in(name, packages):
        return any(f"{name}.".startswith(f"{each}.") for each in packages)

    return [
        module
        for module, names in modules.items()
        if is_in(module, [package]) and any(is_in(name, wanted) for name, _ in names)
    ]


def test_game_imports_nothing_that_draws(modules):
    assert importers(modules, "scenes", "pygame")
    assert importers(modules, "game", "scenes", "pygame", "pytmx", "main") == []


def test_the_rules_know_nothing_of_what_is_built_on_them(modules):
    above = ("game.solver", "game.play.session", "game.formats.records", "game.commands", "game.storage")
    assert importers(modules, "game.rules", *above) == []


def test_no_imports_in_game_go_round_in_a_circle(modules):
    graph = {
        module.removesuffix(".__init__"): {name for name, _ in names}
        for module, names in modules.items()
        if module.startswith("game.")
    }
    order = list(TopologicalSorter(graph).static_order())
    assert order.index("game.cards") < order.index("game.rules") < order.index("game.commands.running")


def test_our_imports_are_in_the_form_that_the_wheel_rewrites(modules):
    plain = [(module, name) for module, names in modules.items() for name, is_from in names if not is_from]
    assert [(module, name) for module, name in plain if name.partition(".")[0] in OURS] == []


@pytest.mark.parametrize(
    "arguments",
    [
        ["list"],
        ["replay", WINS_FILE],
        ["solve", "cruel", "--deal", "1"],
        ["advise", "golf", "--deal", "1"],
        ["solver-worker"],
    ],
    ids=str,
)
def test_the_headless_commands_import_no_pygame(arguments):
    python, *program = own_command()
    command = [python, "-X", "importtime", *program, *arguments]
    report = subprocess.run(command, input="", capture_output=True, text=True, check=True).stderr
    packages = {line.rpartition("|")[2].strip().partition(".")[0] for line in report.splitlines()}
    assert "game" in packages
    assert not packages & {"pygame", "pytmx", "scenes"}


def test_the_api_works_as_its_example_says():
    failed, attempted = doctest.testmod(game)
    assert attempted and not failed
    assert all(getattr(game, name).__doc__ for name in game.__all__)
