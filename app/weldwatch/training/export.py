"""Writes a network as one model file for each engine and precision."""

import math
from pathlib import Path

import nncf
import onnx
import openvino
import torch
from onnxruntime import quantization
from onnxruntime.transformers.float16 import convert_float_to_float16

from weldwatch.bundle.manifest import EngineName, Precision
from weldwatch.domain.frames import Image, Prediction
from weldwatch.training.batches import as_batch
from weldwatch.training.deployed import Deployed, streamlined

FP32, FP16, QDQ, IR = "fp32.onnx", "fp16.onnx", "int8.onnx", "int8.xml"
FILES: dict[tuple[EngineName, Precision], str] = {
    ("openvino", "fp32"): FP32,
    ("openvino", "int8"): IR,
    ("tensorrt", "fp32"): FP32,
    ("tensorrt", "fp16"): FP16,
    ("tensorrt", "int8"): QDQ,
}
OPSET = 18


def export(deployed: Deployed, calibration: Image, folder: Path) -> None:
    """`calibration` holds the prepared images that set the INT8 ranges."""
    program = torch.onnx.export(
        streamlined(deployed),
        (as_batch(calibration[:1]),),
        input_names=["image"],
        output_names=list(Prediction._fields),
        opset_version=OPSET,
        verbose=False,
    )
    assert program is not None
    model = program.model_proto
    # The exporter notes source files and stack traces, with this machine's paths in them.
    graph = model.graph
    for item in (graph, *graph.node, *graph.value_info, *graph.input, *graph.output, *graph.initializer):
        del item.metadata_props[:]
    onnx.save(model, folder / FP32)

    int8_for_openvino(folder, calibration)
    _int8_for_tensorrt(folder, calibration)
    half = convert_float_to_float16(
        model, keep_io_types=True, node_block_list=[node.name for node in graph.node if "image" in node.input]
    )
    quantization.onnx_model.ONNXModel(half).topological_sort()
    onnx.save(half, folder / FP16)


def int8_for_openvino(folder: Path, calibration: Image, float_stem: bool = False) -> None:
    """`float_stem` trades some of the speed for accuracy: the first three layers lose most to rounding."""
    model = openvino.Core().read_model(folder / FP32)
    operations = model.get_ordered_ops()
    convolutions = [op for op in operations if op.get_type_name() == "Convolution"]
    # SE blocks and heads hold next to none of the work, so rounding on the way in and out would only slow them.
    trunk = operations[: operations.index(convolutions[-1]) + 1]
    in_float = [op for op in operations if op.get_type_name() in ("Multiply", "ReduceMean", "Sigmoid")]
    in_float += [op for op in operations[len(trunk) :] if op.get_type_name() == "MatMul" and not _is_large(op)]
    in_float += [op for op in convolutions if op.get_output_shape(0)[2] == 1] + convolutions[: 3 * float_stem]
    quantised = nncf.quantize(
        model,
        nncf.Dataset(list(calibration[:, None, None])),
        subset_size=len(calibration),
        preset=nncf.QuantizationPreset.MIXED,
        ignored_scope=nncf.IgnoredScope(names=[op.get_friendly_name() for op in in_float]),
    )
    openvino.save_model(quantised, folder / IR, compress_to_fp16=False)


def _is_large(operation: openvino.Node) -> bool:
    return math.prod(operation.get_input_shape(1)) > 4_000_000


def _int8_for_tensorrt(folder: Path, calibration: Image) -> None:
    """TensorRT parses only symmetric int8 with the bias left in float."""

    class Reader(quantization.CalibrationDataReader):  # type: ignore[misc]
        remaining = iter(calibration[:, None, None])

        def get_next(self) -> dict[str, Image] | None:
            image = next(self.remaining, None)
            return None if image is None else {"image": image}

    quantization.quantize_static(
        folder / FP32,
        folder / QDQ,
        Reader(),
        op_types_to_quantize=["Conv"],
        per_channel=True,
        activation_type=quantization.QuantType.QInt8,
        weight_type=quantization.QuantType.QInt8,
        extra_options={
            "ActivationSymmetric": True,
            "QuantizeBias": False,
            "OpTypesToExcludeOutputQuantization": ["Conv"],
        },
    )
