"""Trains the small networks that turn a reading's features into chances."""

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy
from torch.nn.utils.rnn import pad_sequence

from tools.build_data.packing import lines
from tools.fit_cryptic.contests import Contest, Trial

_BATCH = 128
_RATE, _DECAY, _DROPOUT = 4e-3, 0.1, 0.1
# One case in this many is kept back, to set the temperature that makes the chances honest.
_KEPT_BACK = 10
# With few cases, the usual epochs would leave a network much as it began.
_EPOCHS, _LEAST_BATCHES = 12, 200


class _Network(nn.Module):
    def __init__(self, names: Iterable[str], sample: Tensor, *hidden: int) -> None:
        super().__init__()
        self.names, self.widths = list(names), [sample.shape[1], *hidden, 1]
        self.mean, self.spread = sample.mean(0), sample.std(0).clamp(min=0.25)
        self.layers = [nn.Linear(*pair) for pair in pairwise(self.widths)]
        steps = [step for each in self.layers for step in (each, nn.ReLU(), nn.Dropout(_DROPOUT))]
        self.steps = nn.Sequential(*steps[:-2])

    def forward(self, inputs: Tensor) -> Tensor:
        scores: Tensor = self.steps((inputs - self.mean) / self.spread)
        return scores[..., 0]

    @torch.no_grad()
    def sections(self, name: str, sharpness: float) -> dict[str, bytes]:
        """As `_network.pyx` reads them, with the inputs' scaling put into the first layer."""
        rows = [torch.vstack([layer.bias, layer.weight.T]) for layer in self.layers]
        rows[0][1:] /= self.spread[:, None]
        rows[0][0] -= self.mean @ rows[0][1:]
        rows[-1] *= sharpness
        numbers = torch.cat([each.flatten() for each in rows]).numpy().astype("<f4")
        return {
            f"{name}_inputs": lines(self.names),
            f"{name}_widths": bytes(self.widths),
            f"{name}_numbers": numbers.tobytes(),
        }


def _batches(cases: Tensor) -> Iterator[Tensor]:
    for _ in range(max(_EPOCHS, _LEAST_BATCHES // len(cases.split(_BATCH)))):
        yield from cases[torch.randperm(len(cases))].split(_BATCH)


def _train(
    networks: dict[str, _Network], loss: Callable[[Tensor, float], Tensor], size: int
) -> dict[str, bytes]:
    """`loss` is that of some cases, when the scores are multiplied by a sharpness."""
    together = nn.ModuleList(networks.values())
    order = torch.randperm(size)
    kept, fitted = order[: size // _KEPT_BACK], order[size // _KEPT_BACK :]
    batches = list(_batches(fitted))
    optimiser = torch.optim.AdamW(together.parameters(), _RATE, weight_decay=_DECAY)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, len(batches), pct_start=0.1)
    for batch in batches:
        optimiser.zero_grad()
        torch.autograd.backward(loss(batch, 1))
        optimiser.step()
        schedule.step()
    together.eval()
    with torch.no_grad():
        least, sharpness = min((loss(kept, n / 50).item(), n / 50) for n in range(35, 61))
    print(f"{', '.join(networks)}: loss {least:.4f} at sharpness {sharpness}", flush=True)
    return {
        k: v for name, each in networks.items() for k, v in each.sections(name, sharpness).items()
    }


def ranker(contests: list[Contest]) -> dict[str, bytes]:
    """A softmax over the finalists and `nobody`, which wins when the answer is none of them."""
    torch.manual_seed(0)
    contests = [each for each in contests if len(each.rows)]
    rows = pad_sequence([torch.from_numpy(each.rows) for each in contests], batch_first=True)
    absent = torch.arange(rows.shape[1]) >= torch.tensor([[len(each.rows)] for each in contests])
    queries = torch.tensor([[*each.query.values()] for each in contests], dtype=torch.float32)
    right = torch.tensor([each.right + 1 for each in contests])
    finalist = _Network(contests[0].columns, rows[:, 0], 96, 32)
    nobody = _Network(contests[0].query, queries, 16)

    def loss(cases: Tensor, sharpness: float) -> Tensor:
        scores = finalist(rows[cases]).masked_fill(absent[cases], -1e4)
        scores = torch.column_stack([nobody(queries[cases]), scores])
        return cross_entropy(sharpness * scores, right[cases])

    return _train({"finalist": finalist, "nobody": nobody}, loss, len(contests))


def classifier(name: str, trials: list[Trial]) -> dict[str, bytes]:
    """The log odds that a row is the true answer's, if that was as likely as not beforehand."""
    torch.manual_seed(0)
    rows = torch.from_numpy(np.array([[*each.row.values()] for each in trials], "f"))
    right = torch.tensor([each.is_right for each in trials])
    weights = torch.where(right, 0.5 / right.float().mean(), 0.5 / (~right).float().mean())
    network = _Network(trials[0].row, rows, 48, 16)

    def loss(cases: Tensor, sharpness: float) -> Tensor:
        scores = sharpness * network(rows[cases])
        return binary_cross_entropy_with_logits(scores, right[cases].float(), weights[cases])

    return _train({name: network}, loss, len(trials))
