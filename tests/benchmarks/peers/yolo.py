"""Ultralytics' nano classifier through its own `predict`, on each export that its guides advise for an x86 CPU.

Its weights are random, since it is given no network to fetch any from. That does not change its speed.
"""

import os

import cv2

from tests.benchmarks.peers import frames
from tests.benchmarks.peers.frames import KEPT, SIZE

EXPORTS = {
    "nano.onnx": {"format": "onnx", "simplify": False},  # ONNX Runtime simplifies the graph as it loads it.
    "nano_openvino_model": {"format": "openvino"},
    "nano_int8_openvino_model": {"format": "openvino", "quantize": 8},
}


def silent_ultralytics():
    """It reads these as it is imported: no usage reports, look-ups or installs, and no settings in the user's home."""
    os.environ.update(YOLO_OFFLINE="1", YOLO_AUTOINSTALL="0", YOLO_VERBOSE="0", YOLO_CONFIG_DIR=str(KEPT / "yolo"))
    import ultralytics

    ultralytics.settings.update(sync=False)
    return ultralytics


def export(model):
    ultralytics = silent_ultralytics()
    import torch
    from ultralytics.nn.tasks import ClassificationModel

    images = [cv2.resize(image, (SIZE, SIZE)) for image in frames.for_calibration()]
    classes = frames.column("label")[frames.column("fold") != frames.TIMED_FOLD]
    for number, (image, label) in enumerate(zip(images, classes, strict=True)):
        for split in "train", "val":
            (folder := model.parent / "images" / split / label).mkdir(parents=True, exist_ok=True)
            cv2.imwrite(str(folder / f"{number}.png"), image)

    torch.manual_seed(0)
    network = ClassificationModel("yolo26n-cls.yaml", nc=len(set(classes)), verbose=False)
    # Without real batch statistics the activations die away, and denormal numbers would slow it.
    batch = torch.stack([torch.from_numpy(image) for image in images[::4]])[:, None].expand(-1, 3, -1, -1) / 255
    torch.optim.swa_utils.update_bn([batch], network)
    torch.save({"model": network, "train_args": {"task": "classify"}}, weights := model.with_name("nano.pt"))
    data = {"data": str(model.parent / "images")} if "quantize" in EXPORTS[model.name] else {}
    ultralytics.YOLO(weights).export(imgsz=SIZE, device="cpu", **EXPORTS[model.name], **data)


def predicting(model):
    network = silent_ultralytics().YOLO(model, task="classify")
    return lambda image: network.predict(image, imgsz=SIZE, device="cpu", verbose=False)[0].probs.top1


def resizing(model):
    """Beyond its guides: `predict` resizes with Pillow, which a user who profiled it would forestall."""
    predict = predicting(model)
    return lambda image: predict(cv2.resize(image, (SIZE, SIZE)))
