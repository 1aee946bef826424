"""EfficientNet-B0 on OpenVINO, the network and runtime of Intel's weld porosity sample.

It has what OpenVINO's guides advise: a static shape, scaling inside the model, the latency hint, one request with
shared buffers, and NNCF's INT8 as an alternative. Its first layer is folded to the frames' one channel.
"""

import cv2
import numpy as np
import openvino

from tests.benchmarks.peers import frames
from tests.benchmarks.peers.frames import SIZE


def resized(image):
    return cv2.resize(image, (SIZE, SIZE))[None, None]


def export(model):
    import nncf
    import torch

    from weldwatch.training.networks.base import Shape

    network = Shape([True], SIZE).pretrained("efficientnet_b0.ra_in1k").eval()
    network.reset_classifier(0)
    example = torch.zeros(1, 1, SIZE, SIZE)
    steps = openvino.preprocess.PrePostProcessor(
        openvino.convert_model(network, example_input=example, input=list(example.shape))
    )
    mean, spread = (255 * float(np.mean(network.pretrained_cfg[key])) for key in ("mean", "std"))
    steps.input().tensor().set_element_type(openvino.Type.u8)
    steps.input().preprocess().convert_element_type(openvino.Type.f32).mean(mean).scale(spread)
    converted = steps.build()
    if model.stem == "int8":
        images = nncf.Dataset([resized(image) for image in frames.for_calibration()])
        # The preset that NNCF recommends for activations other than ReLU.
        converted = nncf.quantize(converted, images, preset=nncf.QuantizationPreset.MIXED)
    openvino.save_model(converted, model, compress_to_fp16=False)


def on_openvino(model):
    request = openvino.Core().compile_model(model, "CPU", {"PERFORMANCE_HINT": "LATENCY"}).create_infer_request()
    return lambda image: request.infer(resized(image), share_inputs=True, share_outputs=True)[0][0]
