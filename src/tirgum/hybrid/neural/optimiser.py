"""Adam in the eigenbasis of each matrix's inputs: one-sided SOAP (Vyas et al. 2024).

It takes a network much further in one pass than plain Adam does, for a few small products a step.
"""

import torch
from torch import Tensor

_MOMENTUM, _VARIANCE, _COVARIANCE = 0.9, 0.98, 0.95  # how slowly each average forgets
_STEPS_PER_BASIS = 10
DECAY = 0.05


class Soap:
    """The state for one parameter."""

    def __init__(self, parameter: Tensor, rotated: bool) -> None:
        self._parameter, self._steps = parameter.detach(), 0
        self._mean, self._square = torch.zeros_like(parameter), torch.zeros_like(parameter)
        self._basis = torch.eye(parameter.shape[1]) if rotated else None
        self._covariance = torch.zeros(())

    def _turn(self, basis: Tensor, gradient: Tensor) -> Tensor:
        """Follow the gradients' principal axes, and carry the averages over to the new ones."""
        self._covariance = _COVARIANCE * self._covariance + gradient.T @ gradient
        if self._steps % _STEPS_PER_BASIS != 1:
            return basis
        new: Tensor = torch.linalg.eigh(self._covariance.double()).eigenvectors.float()
        change = basis.T @ new
        self._mean, self._square = self._mean @ change, self._square @ change.square()
        return new

    def step(self, gradient: Tensor, rate: float) -> None:
        self._steps += 1
        if self._basis is not None:
            self._basis = self._turn(self._basis, gradient)
            gradient = gradient @ self._basis
        self._mean.lerp_(gradient, 1 - _MOMENTUM)
        self._square.mul_(_VARIANCE).addcmul_(gradient, gradient, value=1 - _VARIANCE)
        update = self._square.sqrt().add_(1e-9)
        torch.div(self._mean, update, out=update)
        if self._basis is not None:
            update = update @ self._basis.T
        unbiased = (1 - _VARIANCE**self._steps) ** 0.5 / (1 - _MOMENTUM**self._steps)
        if self._parameter.dim() == 2:
            self._parameter.mul_(1 - rate * DECAY)
        self._parameter.add_(update, alpha=-rate * unbiased)
