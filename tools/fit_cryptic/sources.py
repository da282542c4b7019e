"""What a fit draws on besides its clues. A test has small stand-ins for these."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from tools.build_data.sources import fetch_moby, fetch_wordnet
from tools.build_data.wordnet import WordNet
from tools.fit_cryptic.encoder import Encoder, pretrained


class Sources(NamedTuple):
    """The thesauruses are given the folder for downloads."""

    wordnet: Callable[[Path], WordNet] = fetch_wordnet
    moby: Callable[[Path], dict[str, list[str]]] = fetch_moby
    encoder: Encoder = pretrained
