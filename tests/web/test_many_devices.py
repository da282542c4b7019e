"""A seeded model of people on several devices and sites, against "the last thing done wins".

The devices are the page's own game and ledger, in a browser. The sites are real shelves. Only the
clocks and the network are made up.
"""

import os
import time
from itertools import count
from random import Random
from typing import NamedTuple

import pytest

from tests.support.crosswords import as_bytes, guardian
from unpuzzle.store import clock
from unpuzzle.store.backup import make_backup, restore_backup
from unpuzzle.store.crosswords import Shelf
from unpuzzle.store.database import Database
from unpuzzle.store.squares import Typed
from unpuzzle.web.crossword.api import get_letters
from unpuzzle.web.crossword.view import view_of

CELLS = range(3)
DEVICES = """async () => {
    const { Game } = await import("/static/crossword/game.js");
    const { Ledger } = await import("/static/crossword/ledger.js");
    const devices = {};
    window.act = ([number, move, value, now]) => {
        const device = (devices[number] ??= {});
        const shown = () => [0, 1, 2].map((cell) => device.game.at(cell).letter);
        const written = [];
        Object.assign(device, { now, written });
        const { game, ledger } = device;
        if (move === "load") {
            device.ledger = new Ledger(value, now);
            for (const left of ledger?.unsent ?? []) device.ledger.resume(left, now);
            device.game = new Game(value, (letters, how) => {
                for (const each of letters) {
                    device.written.push([each.cell, each.letter]);
                    device.ledger.record(how, each, device.now);
                }
            });
        }
        if (move === "write") game.write(value);
        if (move === "undo" || move === "redo") game[move]();
        if (move === "hear") ledger.hear(value, now, now);
        if (move === "sent") for (const each of ledger.unsent) ledger.acknowledge(each, now);
        if (move === "hear" || move === "load") device.game.replaceAll(device.ledger.letters);
        const { unsent, isInDoubt } = device.ledger;
        return { shown: shown(), written, unsent, isInDoubt };
    };
}"""


class Deed(NamedTuple):
    when: float  # in true time
    letter: str


NOTHING = Deed(0, "")


class World:
    """True time, and the clocks of whichever computer is being asked."""

    def __init__(self, monkeypatch):
        self.now, self.error = 1.8e9, 0
        monkeypatch.setattr(time, "time", lambda: self.now + self.error)
        monkeypatch.setattr(clock, "steady_seconds", lambda: self.now - 1.7e9)
        monkeypatch.setattr(clock, "_boot", lambda: "the only one")


class Server:
    def __init__(self, world, home, monkeypatch):
        self.world, self.error = world, 0
        monkeypatch.setenv("UNPUZZLE_HOME", str(home))
        self._shelf = Shelf(Database())
        self.name = self.shelf.keep(as_bytes(guardian())).id
        self.standing = {cell: {} for cell in CELLS}  # each author's last deed that is not undone
        self.shown = dict.fromkeys(CELLS, NOTHING)  # what a backup would say

    @property
    def shelf(self):
        self.world.error = self.error
        return self._shelf

    def restart(self):
        self._shelf = Shelf(self._shelf.database)
        self.shelf.now()

    def progress(self):
        return get_letters(self.name, self.shelf).model_dump(mode="json")

    def learn(self, cell, author, deed):
        before = max(self.standing[cell].values(), default=NOTHING)
        self.standing[cell][author] = deed
        if (last := max(self.standing[cell].values())) != before:
            # To another site, what an undo uncovers is as new as what was undone.
            self.shown[cell] = Deed(max(last.when, self.shown[cell].when + 1e-4), last.letter)

    def restore(self, deeds):
        for cell, deed in deeds.items():
            if deed.when > self.shown[cell].when:
                self.standing[cell]["a backup", deed.when] = self.shown[cell] = deed

    def expected(self):
        return [self.shown[cell].letter for cell in CELLS]

    def check(self):
        saved = {each.cell: each.letter for each in self.shelf.letters(self.name)}
        assert [saved.get(cell, "") for cell in CELLS] == self.expected()


class Device:
    def __init__(self, number, server, page):
        self.number, self.server, self.page = number, server, page
        self.error, self.asleep, self.is_online = 0, 0, True
        self.unsent, self.visits = {}, 0
        self.load()

    def act(self, move, value=None):
        now = self.server.world.now
        reading = {"wall": now + self.error, "steady": now - 1.8e9 - self.asleep}
        self.state = self.page.evaluate("(call) => act(call)", [self.number, move, value, reading])
        if move in ("hear", "load"):
            self.upset = ""  # what has happened to its clocks since it last heard the time
        for cell, letter in self.state["written"]:
            done, undone = self.done[cell], self.undone[cell]
            if move == "write":
                done.append(Deed(now, letter))
                undone.clear()
            else:
                source, target = (done, undone) if move == "undo" else (undone, done)
                target.append(source.pop())
            self.unsent[cell] = (self.number, self.visits), done[-1] if done else NOTHING
        if move == "write":
            assert len(self.state["written"]) == len(value)

    def load(self):
        self.visits += 1
        self.done, self.undone = ({cell: [] for cell in CELLS} for _ in range(2))
        shelf, name = self.server.shelf, self.server.name
        puzzle = view_of(shelf.get(name), shelf.progress(name)).model_dump()
        self.act("load", puzzle | self.server.progress())

    def send(self, is_acknowledged=True):
        if self.state["isInDoubt"]:
            self.act("hear", self.server.progress())
        changes = [Typed(**each) for each in self.state["unsent"]]
        self.server.shelf.write(self.server.name, changes)
        for cell, (author, deed) in self.unsent.items():
            self.server.learn(cell, author, deed)
        if is_acknowledged:
            self.act("sent")
            self.unsent = {}

    def catch_up(self):
        self.send()
        self.act("hear", self.server.progress())
        assert self.state["shown"] == self.server.expected()


def play(seed, page, tmp_path, monkeypatch, sites):
    random, world, numbers = Random(seed), World(monkeypatch), count()
    servers = [Server(world, tmp_path / f"{seed}-{at}", monkeypatch) for at in range(sites)]
    devices = [Device(f"{seed} {next(numbers)}", each, page) for each in servers * (4 // sites)]
    backups, moves = [], "type type type clear undo undo redo network look lose".split()
    moves += "reload clock sleep restart backup restore".split()
    for _ in range(220):
        world.now += random.uniform(1, 30)
        device, move = random.choice(devices), random.choice(moves)
        server = device.server
        if move in ("type", "clear"):
            letter = random.choice("AB") if move == "type" else ""
            cells = random.sample(CELLS, random.randint(1, 2))
            device.act("write", [{"cell": at, "letter": letter, "pencil": False} for at in cells])
        elif move in ("undo", "redo"):
            device.act(move)
        elif move == "network":
            device.is_online = not device.is_online
        elif move == "look" and device.is_online:
            device.catch_up()
        elif move == "reload" and device.is_online:
            device.load()
        elif move == "clock":
            change_a_clock(random, device, sites)
        elif move == "sleep" and device.upset != "clock":
            device.upset = "sleep"
            world.now += 5000
            device.asleep += 5000
        elif move == "restart":
            server.restart()
        elif move == "backup":
            backups.append((make_backup(server.shelf, {}), dict(server.shown)))
        elif move == "restore" and backups:
            backup, deeds = random.choice(backups)
            restore_backup(backup, server.shelf, replace=False)
            server.restore(deeds)
        if device.is_online:
            device.send(is_acknowledged=move != "lose")
        server.check()
    for device in devices * 2:
        device.catch_up()
        device.server.check()


def change_a_clock(random, device, sites):
    error = random.choice([0, 0, -1e7, -120, 120, 1e7])
    # Nothing can order what was done apart on two sites whose clocks disagree.
    if sites == 1 and random.random() < 0.5:
        device.server.error = error
    # Nor can a device that is out of touch tell how long it slept if its clock was changed too.
    elif device.upset != "sleep":
        device.error, device.upset = error, "clock"


@pytest.mark.parametrize("sites", [1, 2])
@pytest.mark.needs_a_server
def test_the_last_thing_done_in_a_square_wins(page, tmp_path, monkeypatch, sites):
    page.goto("/backup")
    page.evaluate(DEVICES)
    for seed in range(int(os.environ.get("SEEDS", 4))):
        play(seed, page, tmp_path, monkeypatch, sites)
