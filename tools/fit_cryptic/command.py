"""Fits the cryptic solver's vectors, counts, weights and networks, from solved clues."""

import argparse
import os
from pathlib import Path

import torch

from tools.build_data.packing import write_shipped
from tools.fit_cryptic.corpus import Corpus, read_corpus
from tools.fit_cryptic.network_fit import NetworkFit
from tools.fit_cryptic.sources import Sources
from tools.fit_cryptic.stages import Fit
from tools.fit_weights.regression import save
from unpuzzle.core.errors import InputError
from unpuzzle.core.folders import DATA_FOLDER
from unpuzzle.core.shipped import read_shipped
from unpuzzle.lexicon.dictionary import Dictionary

# The networks' file has the checksums of the clues that the rest of the model and they came from.
_MODELS_CLUES, _NETWORKS_CLUES = "model_clues_sha256", "network_clues_sha256"


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.fit_cryptic", description=__doc__)
    add = parser.add_argument
    add("clues", type=Path, help="a folder of crosswords, or JSON Lines: clue, answer, puzzle")
    add("--networks-only", action="store_true", help="on clues that the model has not seen")
    add("--output", type=Path, default=Path(DATA_FOLDER), help="default: the package's data")
    add("--stages", type=Path, default=Path("build/cryptic"), help="default: %(default)s")
    add("--downloads", type=Path, default=Path("build/downloads"), help="default: %(default)s")
    add("--terms", default="full", help="the dictionary that gets vectors; default: %(default)s")
    add("--effort", type=float, default=1.0, help="multiplies the vectors' training steps")
    return parser


def main(sources: Sources) -> None:
    parser = _parser()
    arguments = parser.parse_args()
    if not 0 < arguments.effort <= 100:
        parser.error("--effort must be above 0, and at most 100")
    # A forked worker would wait for ever on the threads that it did not inherit.
    os.register_at_fork(after_in_child=lambda: torch.set_num_threads(1))
    try:
        corpus = read_corpus(arguments.clues)
        print(f"read {len(corpus.clues):,} clues, with the checksum {corpus.checksum}", flush=True)
        arguments.output.mkdir(parents=True, exist_ok=True)
        if arguments.networks_only:
            _fit_networks(corpus, arguments)
        else:
            _fit_all(corpus, sources, arguments)
    except (InputError, OSError) as error:
        parser.exit(2, f"{parser.prog}: {error}\n")


def _fit_all(corpus: Corpus, sources: Sources, arguments: argparse.Namespace) -> None:
    downloads, terms = arguments.downloads.resolve(), Dictionary(arguments.terms)
    fit = Fit(corpus.clues, arguments.stages, downloads, sources, terms, arguments.effort)
    networks, (associations, counts) = fit.networks, fit.models
    checksums = dict.fromkeys((_MODELS_CLUES, _NETWORKS_CLUES), corpus.checksum.encode())
    write_shipped(arguments.output / "associations.xz", associations)
    write_shipped(arguments.output / "cryptic.xz", counts)
    write_shipped(arguments.output / "cryptic_networks.xz", networks | checksums)
    save("cryptic", fit.weights, arguments.output)


def _fit_networks(corpus: Corpus, arguments: argparse.Namespace) -> None:
    seen = bytes(read_shipped("cryptic_networks")[_MODELS_CLUES])
    checksum = corpus.checksum.encode()
    if checksum == seen:
        raise InputError(
            f"the model was fitted on {arguments.clues}, so networks from the same clues would be "
            "too sure of themselves; give clues that it has not seen"
        )
    networks = NetworkFit(corpus.clues, arguments.stages / "networks_only").networks
    checksums = {_MODELS_CLUES: seen, _NETWORKS_CLUES: checksum}
    write_shipped(arguments.output / "cryptic_networks.xz", networks | checksums)
