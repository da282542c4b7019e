"""Rewrites the cryptic solver's two models and its fitted weights, from solved clues."""

import argparse
from pathlib import Path

from tools.build_data.packing import write_shipped
from tools.fit_cryptic.stages import Fit
from tools.fit_weights.regression import save
from unpuzzle.core.folders import DATA_FOLDER


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.fit_cryptic", description=__doc__)
    parser.add_argument("clues", type=Path, help="JSON Lines: clue, answer, direction, puzzle")
    parser.add_argument("--stages", type=Path, default=Path("build/cryptic"), help="a folder")
    parser.add_argument("--downloads", type=Path, default=Path("build/downloads"))
    arguments = parser.parse_args()
    for folder in (arguments.stages, arguments.downloads):
        folder.mkdir(parents=True, exist_ok=True)
    fit = Fit(arguments.clues, arguments.stages, arguments.downloads.resolve())
    networks, (associations, counts) = fit.networks, fit.models
    write_shipped(Path(DATA_FOLDER, "associations.xz"), associations)
    write_shipped(Path(DATA_FOLDER, "cryptic.xz"), counts)
    write_shipped(Path(DATA_FOLDER, "cryptic_networks.xz"), networks)
    save("cryptic", fit.weights)


if __name__ == "__main__":
    main()
