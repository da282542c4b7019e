"""Runs a large search on several threads. Kernels release the GIL, so threads do help."""

import os
from collections.abc import Callable, Generator, Iterator
from itertools import islice

from unpuzzle.core.budget import Budget
from unpuzzle.core.platform import IN_A_BROWSER
from unpuzzle.core.quick_typing import TypeVar

MAX_THREADS = 8
_WAITING_ITEMS = 8

Item = TypeVar("Item")


def usable_cores() -> int:
    if IN_A_BROWSER:
        return 1
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MAX_THREADS)


def in_parallel(
    share: Callable[[Budget], Iterator[Item]], budget: Budget
) -> Generator[Item, None, None]:
    """The items of one `share` of the work for each core, as they come, in bounded memory.

    The shares divide the work among themselves. Threads start only if the first share has more
    than one item, so a small search costs nothing extra, and they stop when this is closed.
    """
    budget = Budget(parent=budget)
    own = share(budget)
    for number, item in enumerate(own):
        yield item
        if number == 1 and usable_cores() > 1:
            yield from _with_helpers(
                own, [share(budget) for _ in range(usable_cores() - 1)], budget
            )
            return


def _with_helpers(
    own: Iterator[Item], shares: list[Iterator[Item]], budget: Budget
) -> Iterator[Item]:
    """This thread goes on with its own share, and passes on the helpers' items in between."""
    # `threading` and `queue` take as long to import as 70,000 anagrams take to list.
    from _queue import SimpleQueue
    from _thread import start_new_thread

    # An item in a tuple, an error, or None for the end of a share.
    messages: SimpleQueue[tuple[Item] | BaseException | None] = SimpleQueue()
    # A helper needs a ticket for each item, which bounds how many can be waiting.
    tickets: SimpleQueue[None] = SimpleQueue()

    def work(items: Iterator[Item]) -> None:
        try:
            for item in items:
                tickets.get()
                budget.check()
                messages.put((item,))
        except BaseException as error:
            messages.put(error)
        messages.put(None)

    working = 0
    try:
        for items in shares:
            for _ in range(_WAITING_ITEMS):
                tickets.put(None)
            start_new_thread(work, (items,))
            working += 1
        while working:
            if messages.empty() and (mine := list(islice(own, 1))):
                yield mine[0]
            elif (message := messages.get()) is None:
                working -= 1
            elif isinstance(message, BaseException):
                raise message
            else:
                tickets.put(None)
                yield message[0]
        yield from own
    finally:
        # The helpers see this within milliseconds, once a ticket has woken them.
        budget.cancel()
        for _ in shares:
            tickets.put(None)
