import json
import shlex
import sys

import pytest

from audiogame import cli


@pytest.fixture
def arena(capfd):
    """Runs the command. Gives its status, its output, and the lines of its errors."""

    def run(line, *more):
        try:
            status = cli.main(["arena", *line.split(), *map(str, more)])
        except SystemExit as stop:
            status = stop.code
        out, err = capfd.readouterr()
        return status, out, err.splitlines()

    return run


@pytest.fixture
def match(arena, tmp_path):
    """Plays a match that must succeed. Gives its result and its hands."""

    def run(line, *more):
        record = tmp_path / "hands.jsonl"
        status, out, errors = arena(line, *more, "--json", "--record", record)
        assert (status, errors) == (0, [])
        return json.loads(out), [json.loads(hand) for hand in record.read_text().splitlines()]

    return run


@pytest.fixture
def outside(tmp_path):
    """Turns Python source into the name of an outside bot."""

    def name(source):
        script = tmp_path / "my bot.py"
        script.write_text(source)
        return f"exec:{shlex.join([sys.executable, '-S', str(script)])}"

    return name
