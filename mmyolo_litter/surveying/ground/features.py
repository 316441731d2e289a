"""Tying two photos together by the look of the ground that both show."""

from typing import NamedTuple

import cv2
import numpy as np

from mmyolo_litter.core.images import read_image
from mmyolo_litter.surveying.ground.placement import REACH, Placement
from mmyolo_litter.surveying.objects import xy

SIDE, FEATURES = 1000, 1500
AGREEING = 12
"""The fewest matches that make a tie."""


class Features(NamedTuple):
    pixels: np.ndarray
    ground: np.ndarray
    descriptors: np.ndarray


def features_of(placement: Placement) -> Features:
    grey = cv2.cvtColor(read_image(placement.file, SIDE), cv2.COLOR_BGR2GRAY)
    points, descriptors = cv2.SIFT.create(FEATURES).detectAndCompute(grey, None)
    pixels = np.array([complex(*x.pt) + 0.5 + 0.5j for x in points], complex)
    ground = placement.camera.ground(pixels * placement.camera.long_side / SIDE)
    usable = np.isfinite(ground)
    descriptors = np.asarray(descriptors if points else np.zeros((0, 128)), np.uint8)
    return Features(pixels[usable], ground[usable], descriptors[usable])


def same_features(
    first: Placement, second: Placement, ours: Features, theirs: Features
) -> tuple[np.ndarray, np.ndarray] | None:
    """The ground points of each that agree on one shift, turn and scale, if enough do."""
    if min(len(ours.pixels), len(theirs.pixels)) < AGREEING:
        return None
    rivals = cv2.BFMatcher().knnMatch(*(x.descriptors.astype('f') for x in (ours, theirs)), k=2)  # type: ignore[call-overload]
    clear = {a.trainIdx: a.queryIdx for a, b in rivals if a.distance < 0.75 * b.distance}
    here, there = np.array(list(clear.values()), int), np.array(list(clear), int)
    moved = abs(ours.pixels[here] - theirs.pixels[there]) > 2  # unlike a logo or a drone's leg
    a, b = ours.ground[here[moved]], theirs.ground[there[moved]]
    if len(a) < AGREEING:
        return None
    fit, inliers = cv2.estimateAffinePartial2D(
        xy(b), xy(a), ransacReprojThreshold=first.tolerance / 3
    )
    if fit is None or len(np.unique(a[agree := inliers.ravel() > 0])) < AGREEING:
        return None
    # Only lengths are checked against the metadata, whose headings may be far out.
    apart, by_gps = abs(complex(*fit[:, 2])), abs(first.gps - second.gps)
    if 0.5 < abs(complex(*fit[:, 0])) < 2 and by_gps / 2 - REACH < apart < by_gps * 2 + REACH:
        return a[agree], b[agree]
    return None
