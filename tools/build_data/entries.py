"""The entries of the established word lists. `additions` brings them up to date."""

from tools.build_data.commonness import Commonness, on_scale
from tools.build_data.flags import Flagger
from tools.build_data.inflection import Inflector
from tools.build_data.packing import lines
from tools.build_data.sources import Sources
from tools.build_data.spellings import Spelling, merge_spellings
from unpuzzle.core.sections import Sections
from unpuzzle.lexicon.entry import CRYPTIC, HEADWORD, INFLECTED, Entry
from unpuzzle.lexicon.folding import words_of

INFLECTION_DISCOUNT = 6


def build_entries(sources: Sources) -> list[Entry]:
    merged = merge_spellings(sources)
    commonness = Commonness(sources)
    flagger = Flagger(sources)

    def rated(spelling: Spelling, rivals: list[Spelling]) -> Entry:
        text = spelling.text
        lists = set().union(*(rival.lists for rival in rivals))
        flags = flagger.flags(text) | CRYPTIC * ("ukacd" in lists) | HEADWORD * ("wordnet" in lists)
        return Entry(text, on_scale(commonness.zipf(spelling, rivals)), flags)

    entries = [rated(spelling, rivals) for rivals in merged.values() for spelling in rivals]
    entries.sort(key=lambda entry: (-entry.commonness, entry.text))

    inflector = Inflector(sources.wordnet, sources.scowl.levels)
    derived: dict[tuple[str, ...], Entry] = {}
    for entry in entries:
        for form in inflector.phrase_forms(entry.text):
            rating = max(1, entry.commonness - INFLECTION_DISCOUNT)
            flags = entry.flags & ~HEADWORD | INFLECTED
            derived.setdefault(words_of(form), Entry(form, rating, flags))
    entries += (entry for words, entry in derived.items() if words not in merged)
    return sorted(entries)


def entry_sections(entries: list[Entry]) -> Sections:
    return {
        "texts": lines(entry.text for entry in entries),
        "commonness": bytes(entry.commonness for entry in entries),
        "flags": bytes(entry.flags for entry in entries),
    }
