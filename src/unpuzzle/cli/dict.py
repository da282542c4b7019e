"""`unpuzzle dict`, with its tables, its progress bar and its export to a pipe."""

import sys
from argparse import Namespace
from functools import partial

from unpuzzle.cli import output, terminal
from unpuzzle.cli.arguments import Parser, flag_for
from unpuzzle.cli.inputs import run
from unpuzzle.core.errors import InputError, worded
from unpuzzle.lexicon.formats.reader import MAX_LIST_BYTES, read_list
from unpuzzle.lexicon.formats.writer import export
from unpuzzle.lexicon.user_lists.collection import words_in
from unpuzzle.operations.dict import ADD, DELETE, EXPORT, IMPORT, INFO, LIST, REMOVE, import_list

_READING_SHARE = 0.6  # of an import's time


def add_arguments(parser: Parser) -> None:
    acts = (LIST, _list), (INFO, _info), (IMPORT, _import), (EXPORT, _export)
    parser.offer_actions([*acts, (ADD, _edit), (REMOVE, _remove), (DELETE, _edit)], required=False)
    parser.set_defaults(operation=LIST, act=_list)


def _list(arguments: Namespace) -> int:
    summaries, lines = run(arguments), None
    if sys.stdout.isatty():
        rows = [(each.text, f"{each.entries or 0:>9,}", each.description) for each in summaries]
        lines = terminal.table(("Name", "  Entries", ""), rows)
    summaries.notes += [each.description for each in summaries if each.entries is None]
    return output.show_lines(summaries, arguments, lines)


def _info(arguments: Namespace) -> int:
    [details] = results = run(arguments)
    counts = {"entries": details.entries, "phrases": details.phrases, **details.flagged}
    facts = {
        "name": details.text,
        **{kind: f"{count:,}" for kind, count in counts.items() if count or kind == "entries"},
        "scores": "yes" if details.scored else "no",
        "letters": details.letters,
        "distinct": details.distinct,
        "file": details.path,
    }
    lines = [f"{name}: {value}" for name, value in facts.items() if value]
    return output.show_lines(results, arguments, lines)


def _import(arguments: Namespace) -> int:
    with terminal.progress_bar("Importing") as show:
        read = partial(read_list, progress=lambda share: show(_READING_SHARE * share))
        arguments.operation = IMPORT._replace(function=partial(import_list, read))
        results = run(arguments)
    return output.show(results, arguments)


def _export(arguments: Namespace) -> int:
    if arguments.file != "-":
        return output.show(run(arguments), arguments)
    if arguments.json:
        raise InputError("standard output cannot take both the list and --json")
    data, _, notes = export(words_in(arguments.name), ".txt")
    output.write(data)
    for note in notes:
        output.note(worded(note, flag_for))
    return output.FOUND


def _edit(arguments: Namespace) -> int:
    return output.show(run(arguments, MAX_LIST_BYTES), arguments)


def _remove(arguments: Namespace) -> int:
    changes = run(arguments, MAX_LIST_BYTES)
    output.show(changes, arguments)
    return output.FOUND if any(change.changed for change in changes) else output.NOTHING_FOUND
