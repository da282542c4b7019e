"""How often a clue that is dressed as people paste it is read as the clean clue is."""

import argparse
import html
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.cryptic import every_second, share
from tools.fit_weights.cases import Case, read_cases
from unpuzzle import InputError, solve_cryptic
from unpuzzle.lexicon.folding import letters_of
from unpuzzle.puzzles.enumeration import split_clue


class Form(NamedTuple):
    """A template, and what it tells the solver that the clean clue must be told by options."""

    template: str
    gives: str = ""
    only_one_word: bool = False


FORMS = [
    *map(Form, ("{n} {clue}", "{n}. {clue}", "{n}) {clue}", "{n}\t{clue}", "{n}\n{clue}")),
    *map(Form, ("{n} - {clue}", "{n}: {clue}", "{n}/14 {clue}", "{n}, 5 {clue}", "Clue: {clue}")),
    *(
        Form(f"{label} {{clue}}", "direction")
        for label in (
            *("{n}{w}", "{n}{W}", "{n}{w}.", "{n}{W} -", "{n} {wa}", "{n} {way}:", "{n} {Way}"),
            *("{n}-{Way}:", "{n},5 {way}", "{Way} {n}", "({n}{w})", "**{n}{w}**"),
        )
    ),
    *map(Form, ("<b>{n}</b> <i>{words}</i> {lengths}", "<li>{escaped}</li>", "**{clue}**")),
    *map(Form, ("> {clue}", "_{words}_ {lengths}", '"{clue}"', "\u201c{clue}\u201d", "{wrapped}")),
    *map(Form, ("{clue} Crossword Clue", "{clue} - crossword clue answer", "{clue} any ideas?")),
    *map(Form, ("{words} Crossword Clue {lengths}", "| {n} | {clue} |", "{clue}\n{answer}")),
    *map(Form, ("Q: {clue}", "{clue} {lengths}", "{words} | Guardian Cryptic 29,001 {lengths}")),
    Form("{words} - Daily Telegraph Crossword Clue {lengths}"),
    Form("{words} ({size} letters)", only_one_word=True),
    Form("{words} {size} letters", only_one_word=True),
    Form("{words} Crossword Clue - {size} Letters", only_one_word=True),
    *(
        Form(template, "pattern")
        for template in (
            *("{clue} {pattern}", "{words} {pattern} {lengths}"),
            *("{clue} {spaced}", "{words} {spaced} {lengths}"),
        )
    ),
    Form("{n}{w} {clue} {pattern}", "direction pattern"),
]
_FILTERS: dict[str, Callable[[Case], bool]] = {
    "odd": lambda case: case["puzzle"] % 2 == 1,
    "even": lambda case: case["puzzle"] % 2 == 0,
}


def dressed(case: Case, form: Form) -> str:
    clue, way, pattern = case["clue"], case["direction"], every_second(case["answer"])
    words = split_clue(clue)[0]
    return form.template.format(
        clue=clue,
        words=words,
        lengths=clue[len(words) :].strip(),
        escaped=html.escape(clue),
        wrapped=clue.replace(" ", "\n", 2),
        answer=case["answer"],
        size=len(pattern),
        pattern=pattern,
        spaced=" ".join(pattern.upper().replace("?", "_")),
        n=case["number"],
        w=way[0],
        W=way[0].upper(),
        wa={"across": "ac", "down": "dn"}[way],
        way=way,
        Way=way.title(),
    )


def reading_of(text: str, **options: str) -> object:
    """The first answer, and the role that each of the clue's words has in it."""
    try:
        results = solve_cryptic(text, limit=1, **options)  # type: ignore[call-overload]
    except InputError:
        return None
    return [
        (letters_of(each.text), [(p.words.split(), p.role, p.letters) for p in each.pieces])
        for each in results
    ]


def is_read_alike(case: Case, form: Form) -> bool:
    known = {"direction": case["direction"], "pattern": every_second(case["answer"])}
    clean = reading_of(case["clue"], **{name: known[name] for name in form.gives.split()})
    return reading_of(dressed(case, form)) == clean


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clues", type=Path, help="fields: clue, answer, number, direction, puzzle")
    parser.add_argument("--puzzles", choices=_FILTERS, help="by their numbers; default all")
    parser.add_argument("--sample", type=int, default=1000, help="how many clues; one form each")
    arguments = parser.parse_args()
    cases = list(filter(_FILTERS.get(arguments.puzzles), read_cases(arguments.clues)))
    random, found = Random(0), defaultdict[str, list[bool]](list)
    for case in random.sample(cases, min(arguments.sample, len(cases))):
        is_one_word = case["lengths"].isdigit()
        form = random.choice([each for each in FORMS if is_one_word or not each.only_one_word])
        found[form.template].append(is_read_alike(case, form))
    for template, flags in sorted(found.items()):
        if not all(flags):
            print(f"{template!r}: {sum(flags)} of {len(flags)}")
    flags = [flag for some in found.values() for flag in some]
    print(f"{len(flags):,} clues in {len(found)} forms: {share(flags)} read as the clean clue is")


if __name__ == "__main__":
    main()
