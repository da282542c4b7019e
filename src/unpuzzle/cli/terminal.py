"""Tables and progress bars, which only a terminal gets."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from unpuzzle.cli.output import own_styles, printable


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[float], object]]:
    """Gives a function that is told the share of the work that is done."""
    if not sys.stderr.isatty():
        yield lambda share: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(title, total=1)
        yield lambda share: bar.update(task, completed=share)


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> list[str]:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    laid_out = Table(box=None, pad_edge=False)
    for heading in headings:
        laid_out.add_column(Text(printable(heading)))
    for row in rows:
        laid_out.add_row(*(Text(printable(cell)) for cell in row))
    console = Console()
    with console.capture() as captured:
        console.print(laid_out)
    return own_styles(captured.get()).splitlines()
