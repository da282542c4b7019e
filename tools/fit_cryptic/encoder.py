"""A pretrained model's vectors for terms, from which ours start."""

from collections.abc import Callable
from pathlib import Path

import torch

MODEL = "sentence-transformers/all-mpnet-base-v2"
REVISION = "e8c3b32edf5434bc2275fc9bab85f82640a19130"
_BATCH = 256

Encoder = Callable[[list[str]], torch.Tensor]


def encoded(terms: list[str], encode: Encoder, cache: Path) -> torch.Tensor:
    """A row for each term. Those in the cache are not encoded again."""
    known, rows = torch.load(cache) if cache.exists() else ([], torch.zeros(0).half())
    if new := sorted(set(terms).difference(known)):
        known, rows = known + new, torch.cat([rows, encode(new).half()])
        torch.save((known, rows), draft := cache.with_suffix(".draft"))
        draft.replace(cache)
    places = {term: place for place, term in enumerate(known)}
    return rows[[places[term] for term in terms]].float()


@torch.inference_mode()
def pretrained(terms: list[str]) -> torch.Tensor:
    # This takes seconds to import, and most runs encode nothing.
    from transformers import AutoModel, AutoTokenizer

    print(f"encoding {len(terms):,} terms", flush=True)
    model = AutoModel.from_pretrained(MODEL, revision=REVISION).eval()
    if torch.backends.cpu.get_cpu_capability() == "AVX512":
        model = model.bfloat16()
    tokens = AutoTokenizer.from_pretrained(MODEL, revision=REVISION)(terms)["input_ids"]
    rows = torch.zeros(len(terms), model.config.hidden_size).half()
    # Terms of one size go together, so that none is padded.
    for size in sorted(set(map(len, tokens))):
        alike = [place for place, each in enumerate(tokens) if len(each) == size]
        for start in range(0, len(alike), _BATCH):
            batch = alike[start : start + _BATCH]
            states = model(torch.tensor([tokens[place] for place in batch])).last_hidden_state
            rows[batch] = torch.nn.functional.normalize(states.float().mean(1)).half()
    return rows
