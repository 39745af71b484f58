"""The optimiser's loop."""

from collections.abc import Iterable, Iterator
from statistics import fmean

import torch
from torch import Tensor, nn

_BIAS_SHARE = 1 / 3  # of the rate
_WARM_UP, _COOLING_SHARE = 15, 0.7
_LONGEST_GRADIENT = 5.0
_REPORT_EVERY = 50


def descend(
    parameters: list[nn.Parameter], losses: Iterable[Tensor], steps: int, rate: float
) -> Iterator[float]:
    """Take a step for each loss, and give it back."""
    matrices = {one: torch.zeros_like(one) for one in parameters if one.ndim == 2}
    adam = torch.optim.Adam([one for one in parameters if one.ndim == 1], betas=(0.9, 0.98))
    for step, loss in zip(range(steps), losses, strict=False):
        pace = min(1, (step + 1) / _WARM_UP) * min(1, (1 - step / steps) / _COOLING_SHARE)
        loss.backward()
        nn.utils.clip_grad_norm_(parameters, _LONGEST_GRADIENT)
        adam.param_groups[0]["lr"] = _BIAS_SHARE * rate * pace
        adam.step()
        for matrix, momentum in matrices.items():
            momentum.lerp_(matrix.grad, 0.1)
            matrix.data -= rate * pace * _whitened(matrix.grad.lerp(momentum, 0.9))
        for one in parameters:
            one.grad = None
        yield loss.item()


def report(losses: Iterator[float]) -> None:
    history = []
    for value in losses:
        history.append(value)
        if len(history) % _REPORT_EVERY == 1:
            print(f"step {len(history)}: loss {fmean(history[-_REPORT_EVERY:]):.3f}", flush=True)


def _whitened(change: Tensor) -> Tensor:
    """Muon's step. PyTorch's own works in bfloat16, which most processors have to emulate."""
    if len(change) > change.shape[1]:
        return _whitened(change.T).T
    sizes, axes = torch.linalg.eigh(change @ change.T)
    evened = (axes * (sizes + 1e-4 * sizes[-1] + 1e-20).rsqrt()) @ axes.T @ change
    return 0.2 * change.shape[1] ** 0.5 * evened
