"""What the tracker expects of floating objects, and of a detector. Units are pixels and seconds."""

import math
from typing import Any

import cv2
import numpy as np

DETECTION_PROBABILITY = 0.7
"""The chance that an object has a box in a frame."""
HIT, MISS = math.log(DETECTION_PROBABILITY), math.log(1 - DETECTION_PROBABILITY)
TAIL = 6
"""Errors follow Student's t with this many degrees of freedom, since waves jerk things about."""


def measurement_noise(size: Any) -> Any:
    """The variance of a box's centre along each axis."""
    return (1.2 + 0.08 * size) ** 2


def process_noise(size: Any, speed: Any) -> Any:
    """The variance that waves and eddies add to a velocity in a second."""
    return (15 + size + 0.1 * speed) ** 2


def log_density(distance: np.ndarray, variance: Any) -> np.ndarray:
    """Of a point on a plane at that distance from where it was expected."""
    return -(TAIL / 2 + 1) * np.log1p(distance**2 / (TAIL * variance)) - np.log(math.tau * variance)


def log_likeness(size: np.ndarray, other: Any) -> np.ndarray:
    """Speaks against one object where two boxes differ much in size."""
    return -2 * np.log(size / other) ** 2


class Motion:
    """A Kalman filter of constant velocity, for frames at any interval."""

    def __init__(self, first: complex, second: complex, seconds: float, size: float) -> None:
        self.point, self.velocity = second, (second - first) / seconds
        self.variance = noise = measurement_noise(size)
        """Of the next box's centre about ``point``, along each axis."""
        self._noise_factor = 1.0
        """Its process noise as a multiple of the usual, by how well it has been predicted."""
        kalman = self._kalman = cv2.KalmanFilter(4, 2, 0, cv2.CV_64F)
        kalman.measurementMatrix = np.eye(2, 4)
        kalman.statePost = np.array([self.point, self.velocity]).view(float).reshape(4, 1)
        spread = 2 * noise / seconds**2 + process_noise(size, abs(self.velocity)) * seconds / 3
        kalman.errorCovPost = _both_axes(noise, noise / seconds, spread)

    def predict(self, step: tuple[np.ndarray, np.ndarray], size: float) -> None:
        kalman = self._kalman
        kalman.transitionMatrix = step[0]
        kalman.processNoiseCov = step[1] * (
            process_noise(size, abs(self.velocity)) * self._noise_factor
        )
        self._take(kalman.predict())
        self.variance = kalman.errorCovPre[0, 0] + measurement_noise(size)

    def correct(self, point: complex, size: float) -> None:
        surprise = min(abs(point - self.point) ** 2 / self.variance, 6)
        self._noise_factor = min(max(self._noise_factor * (0.8 + 0.15 * surprise), 0.1), 20)
        self._kalman.measurementNoiseCov = _EYE * measurement_noise(size)
        self._take(self._kalman.correct(np.array([[point.real], [point.imag]])))

    def _take(self, state: np.ndarray) -> None:
        self.point, self.velocity = state.ravel().view(complex).tolist()


_EYE = np.eye(2)


def step_of(seconds: float) -> tuple[np.ndarray, np.ndarray]:
    """The transition over that time, and its noise for an ``process_noise`` of 1."""
    transition = np.eye(4)
    transition[0, 2] = transition[1, 3] = seconds
    return transition, _both_axes(seconds**3 / 3, seconds**2 / 2, seconds)


def _both_axes(place: float, both: float, speed: float) -> np.ndarray:
    return np.array(
        [[place, 0, both, 0], [0, place, 0, both], [both, 0, speed, 0], [0, both, 0, speed]]
    )
