"""Trains the terms' vectors, so that a phrase's lies near those of the terms that it stands for.

A phrase is the sum of its words' vectors and its own, each times its emphasis. A word that is
common in clues has a second vector, for when it is *asking* and not the answer.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, embedding, normalize

from tools.build_data.packing import as_bytes
from tools.fit_cryptic.terms import Terms

DIMENSIONS = 128
_WIDEST = 10
_BATCH = 1024
_OTHER_RIVALS = 1024
_SHARPNESS = 16.0
# Adagrad's sums of squares start from this, so that one example moves a term only a little.
_DAMPING = 1.5
_LEAST_USES_TO_ASK = 6
# A vector's length when shipped. A rare term's numbers are multiples of three, to save room.
_NORM = 30
_COMMON = 40
_PER_EMPHASIS = 32


class Examples(NamedTuple):
    phrases: Tensor  # a row of terms for each, padded with -1
    targets: Tensor
    weights: Tensor
    share: float  # of each batch


def examples(rows: Sequence[tuple[list[int], int, float]], share: float) -> Examples:
    width = min(max((len(phrase) for phrase, _, _ in rows), default=0), _WIDEST)
    phrases = torch.tensor([(phrase + [-1] * width)[:width] for phrase, _, _ in rows])
    targets, weights = (torch.tensor([row[at] for row in rows]) for at in (1, 2))
    return Examples(phrases, targets, weights.double(), share)


class Vectors(nn.Module):
    """A vector is a projection of the pretrained one, with corrections that are shared by kin."""

    pretrained: Tensor
    kin: Tensor
    shares: Tensor
    asking: Tensor

    def __init__(self, terms: Terms, pretrained: Tensor) -> None:
        super().__init__()
        pretrained = normalize(pretrained - pretrained.mean(0))
        self.register_buffer("pretrained", pretrained, persistent=False)
        self.projection = nn.Linear(pretrained.shape[1], DIMENSIONS + 1)
        axes = torch.linalg.eigh(pretrained.T @ pretrained).eigenvectors.T[-DIMENSIONS:]
        self.projection.weight.data = torch.cat([axes, torch.zeros(1, axes.shape[1])])
        self.projection.bias.data.zero_()

        kin = [[(number, 1.0)] for number in range(len(terms))]
        for form, base in terms.bases:
            kin[form][1:] = [(base, 1.0)]
        for number, term in enumerate(terms.all):
            words = sorted(term.split(), key=len)[-2:] if " " in term else []
            kin[number] += [(terms.numbers[word], 0.3) for word in words if word in terms.numbers]
        padded = torch.tensor([(each + [(0, 0.0)] * 3)[:4] for each in kin], dtype=torch.float64)
        self.register_buffer("kin", padded[..., 0].long(), persistent=False)
        self.register_buffer("shares", padded[..., 1].float(), persistent=False)

        askers = [n for n, t in enumerate(terms.all) if terms.in_clues[t] >= _LEAST_USES_TO_ASK]
        asking = torch.zeros(len(terms), dtype=torch.long)
        asking[askers] = len(terms) + torch.arange(len(askers))
        self.register_buffer("asking", asking, persistent=False)
        self.corrections = nn.Parameter(torch.zeros(len(terms) + len(askers), DIMENSIONS + 1))

    def _made(self, terms: Tensor, asks: Tensor) -> tuple[Tensor, Tensor]:
        """Unit vectors, and emphases."""
        own = self.asking[terms] * asks
        rows = torch.cat([self.kin[terms], own[:, None]], 1)
        shares = torch.cat([self.shares[terms], (own > 0).float()[:, None]], 1)
        used = shares > 0
        corrections = embedding(rows[used], self.corrections, sparse=True) * shares[used][:, None]
        made = self.projection(self.pretrained[terms])
        made = made.index_add(0, used.nonzero()[:, 0], corrections)
        return normalize(made[:, :-1]), 4 * torch.sigmoid(4 * made[:, -1] - 1)

    @torch.sparse.check_sparse_tensor_invariants(False)
    def fit(self, sources: list[Examples], steps: int, rate: float) -> None:
        """Each example's rivals are the other answers in its batch, and some drawn beside them."""
        torch.manual_seed(0)
        optimisers = [
            torch.optim.Adam(self.projection.parameters(), 1e-3),
            torch.optim.Adagrad([self.corrections], rate, initial_accumulator_value=_DAMPING),
        ]
        schedules = [
            torch.optim.lr_scheduler.LambdaLR(each, lambda step: min(1.0, 2 * (1 - step / steps)))
            for each in optimisers
        ]
        sources = [source for source in sources if len(source.targets)]
        cumulative = [source.weights.cumsum(0) for source in sources]

        def draw(size: int) -> tuple[Tensor, Tensor]:
            phrases, targets = [], []
            for source, totals in zip(sources, cumulative, strict=True):
                points = torch.rand(int(size * source.share), dtype=torch.float64) * totals[-1]
                chosen = torch.searchsorted(totals, points)
                padding = (0, _WIDEST - source.phrases.shape[1])
                phrases.append(nn.functional.pad(source.phrases[chosen], padding, value=-1))
                targets.append(source.targets[chosen])
            return torch.cat(phrases), torch.cat(targets)

        for step in range(steps):
            phrases, targets = draw(_BATCH)
            answers, right = torch.cat([targets, draw(_OTHER_RIVALS)[1]]).unique(False, True)
            owners = (phrases >= 0).nonzero()[:, 0]
            words, places = phrases[phrases >= 0].unique(False, True)
            terms = torch.cat([words, answers])
            vectors, emphases = self._made(terms, torch.arange(len(terms)) < len(words))
            stressed = (vectors * emphases[:, None]).index_select(0, places)
            queries = normalize(
                torch.zeros(len(phrases), DIMENSIONS).index_add(0, owners, stressed)
            )
            scores = (_SHARPNESS * queries) @ vectors[len(words) :].T
            loss = cross_entropy(scores, right[: len(phrases)])

            torch.autograd.backward(loss * len(phrases))
            for optimiser, schedule in zip(optimisers, schedules, strict=True):
                optimiser.step()
                optimiser.zero_grad()
                schedule.step()
            if step % 500 == 0:
                print(f"vectors: step {step} of {steps}, loss {loss.item():.2f}", flush=True)

    @torch.no_grad()
    def sections(self, terms: Terms) -> dict[str, bytes]:
        everything = torch.arange(len(terms))
        askers = everything[self.asking > 0]
        numbers = torch.cat([everything, askers])
        vectors, emphases = [], []
        for part in torch.arange(len(numbers)).split(1 << 14):
            made = self._made(numbers[part], part >= len(terms))
            vectors.append(made[0])
            emphases.append(made[1])
        emphasis = torch.cat(emphases)
        emphasis[askers] = emphasis[len(terms) :].clone()
        is_common = torch.tensor(terms.commonness)[numbers] >= _COMMON
        is_common &= torch.tensor([" " not in term for term in terms.all])[numbers]
        grain = torch.where(is_common, 1, 3)[:, None]
        whole = (torch.cat(vectors) * _NORM / grain).round() * grain
        return {
            "vectors": whole.to(torch.int8).numpy().tobytes(),
            "asks": as_bytes((self.asking > 0).int()),
            "emphasis": as_bytes(np.ceil(emphasis[: len(terms)].numpy() * _PER_EMPHASIS / 4) * 4),
            "norm": bytes([_NORM]),
        }
