"""PCSCNet as its paper's readers would run it. It gets our preprocessing, so that the runtimes alone differ.

PyTorch has what its CPU guides advise: channels last, and the graph frozen and compiled ahead of time.
ONNX Runtime has its default settings, and the network as PyTorch exports it.
"""

from tests.benchmarks.peers.frames import SIZE
from weldwatch.imaging.prepare import prepare


def export(model):
    import torch

    from weldwatch.training.networks.base import Shape
    from weldwatch.training.networks.pcscnet import pcscnet

    class Features(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.network = pcscnet(Shape([True], SIZE))

        def forward(self, image):
            return self.network.head.features(self.network.maps(image))

    network, example = Features().eval(), (torch.zeros(1, 1, SIZE, SIZE, dtype=torch.uint8),)
    if model.suffix == ".onnx":
        torch.onnx.export(network, example, model, input_names=["image"], verbose=False)
        return
    with torch.no_grad():
        program = torch.export.export(network.to(memory_format=torch.channels_last), example)
        torch._inductor.aoti_compile_and_package(program, package_path=str(model), inductor_configs={"freezing": True})


def on_pytorch(model):
    import torch
    from torch._inductor import aoti_load_package

    network = aoti_load_package(str(model))
    return lambda image: network(torch.from_numpy(prepare(image, SIZE)[None, None]))[0].numpy()


def on_onnxruntime(model):
    import onnxruntime

    session = onnxruntime.InferenceSession(model, providers=["CPUExecutionProvider"])
    return lambda image: session.run(None, {"image": prepare(image, SIZE)[None, None]})[0][0]
