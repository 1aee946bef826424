"""Keeps the training libraries from talking to the user."""

import logging
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout


@contextmanager
def libraries_quiet() -> Iterator[None]:
    """Their hints are meant for whoever calls them, and stdout is for results."""
    for name in (
        "lightning",
        "lightning.pytorch",
        "lightning.fabric",
        "nncf",
        "timm",
        "torch.onnx",
        "torch.utils.cpp_extension",
        "huggingface_hub",
    ):
        logging.getLogger(name).setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"), redirect_stdout(sys.stderr):
        yield
