"""python -m tools.build_data [--downloads FOLDER] [--output FOLDER]"""

import argparse
from pathlib import Path

from tools.build_data.additions import with_additions
from tools.build_data.classes import class_sections
from tools.build_data.entries import build_entries, entry_sections
from tools.build_data.game_lists import common_entries, game_entries
from tools.build_data.meanings import meaning_sections
from tools.build_data.ngrams import check_against_sphinx, ngram_sections
from tools.build_data.packing import write_shipped
from tools.build_data.sounds import sound_sections
from tools.build_data.sources import read_sources
from tools.build_data.thesaurus import thesaurus_sections
from unpuzzle.core.folders import DATA_FOLDER


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the built-in dictionaries and models.")
    parser.add_argument("--downloads", type=Path, default=Path("build/downloads"))
    parser.add_argument("--output", type=Path, default=Path(DATA_FOLDER))
    arguments = parser.parse_args()
    arguments.output.mkdir(parents=True, exist_ok=True)

    sources = read_sources(arguments.downloads.resolve())
    established = build_entries(sources)
    entries = with_additions(established, sources)
    write_shipped(arguments.output / "full.xz", entry_sections(entries))
    game = game_entries(sources, entries)
    write_shipped(arguments.output / "game.xz", entry_sections(game))
    write_shipped(arguments.output / "common.xz", entry_sections(common_entries(sources, game)))
    write_shipped(arguments.output / "thesaurus.xz", thesaurus_sections(sources, entries))
    write_shipped(arguments.output / "sounds.xz", sound_sections(sources, entries))
    # Many of the additions come from this model, and must not be counted in it twice.
    ngrams = ngram_sections(sources, established)
    check_against_sphinx(ngrams, sources)
    write_shipped(arguments.output / "ngrams.xz", ngrams)
    write_shipped(arguments.output / "classes.xz", class_sections(ngrams))
    write_shipped(arguments.output / "meanings.xz", meaning_sections(sources))


main()
