"""The part of each image that is judged."""

from weldwatch.bundle.manifest import Preprocessing
from weldwatch.datasets.samples import Sample
from weldwatch.domain.frames import Roi
from weldwatch.imaging.prepare import check_roi


def preprocessing_for(first: Sample, roi: Roi | None) -> Preprocessing:
    """A ROI is given in the first image's pixels, and scaled to images of other sizes. The size is set later."""
    if roi is None:
        return Preprocessing(size=32)
    height, width = first.load().shape
    check_roi(roi, width, height, first.name)
    return Preprocessing(size=32, roi=(roi.x / width, roi.y / height, roi.width / width, roi.height / height))
