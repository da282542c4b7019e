"""The site's own time, which goes on evenly when somebody sets the computer's clock."""

import sys
import time
from contextlib import suppress
from sqlite3 import Connection
from typing import NamedTuple

from unpuzzle.store.rows import rows

CLOCK_ROW = (float, float, float, str)


class Moment(NamedTuple):
    """One instant by both clocks, in seconds. They agree until the computer's is changed."""

    site: float
    wall: float

    def site_time(self, wall_time: float) -> float:
        return self.site - (self.wall - wall_time)

    def wall_time(self, site_time: float) -> float:
        return self.wall - (self.site - site_time)


def steady_seconds() -> float:
    """Unlike `time.monotonic` on Linux and macOS, this counts the time that a laptop sleeps."""
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    if sys.platform == "darwin":
        return time.clock_gettime(time.CLOCK_MONOTONIC)
    return time.monotonic()


def _boot() -> str:
    """A name for this run of the computer, where it has one. `steady_seconds` counts from then."""
    with suppress(OSError), open("/proc/sys/kernel/random/boot_id", encoding="ascii") as file:
        return file.read()
    return ""


class Clock:
    def __init__(self) -> None:
        self._lead: float | None = None  # of the site's time over `steady_seconds`
        self._boot = _boot()

    def read(self, connection: Connection) -> Moment:
        """It is never earlier than a moment that any process has noted."""
        wall, steady = time.time(), steady_seconds()
        noted = rows(connection, CLOCK_ROW, "SELECT site, wall, lead, boot FROM clock")
        site, then, lead, boot = next(noted, (wall, wall, 0, ""))
        if self._lead is None:
            # Otherwise only the computer's clock can tell how long the site has been stopped.
            self._lead = (
                lead if boot and boot == self._boot else site + max(0, wall - then) - steady
            )
        self._lead = max(self._lead, site - steady)
        return Moment(steady + self._lead, wall)

    def note(self, connection: Connection) -> Moment:
        """Reads it, and keeps the reading for the next process to go on from."""
        now = self.read(connection)
        query = "REPLACE INTO clock (rowid, site, wall, lead, boot) VALUES (1, ?, ?, ?, ?)"
        connection.execute(query, (*now, self._lead, self._boot))
        return now
