"""What each network computes."""

import copy

import pytest
import timm
import torch
from timm.layers.squeeze_excite import SEModule
from torch.nn import functional

from weldwatch.domain.errors import DataError
from weldwatch.training.confidence import Confidence
from weldwatch.training.deployed import Deployed, streamlined
from weldwatch.training.networks import BUILDERS
from weldwatch.training.networks.base import Shape
from weldwatch.training.networks.chosen import NearestHead, PeakHead
from weldwatch.training.networks.ec import Cbam, OuterProduct
from weldwatch.training.networks.pcscnet import PRETRAINED
from weldwatch.training.networks.resnet18_pro import Ispp, Ldps
from weldwatch.training.plans import QUICK, paper_plan

GOOD = (True, False, False)


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def build(name, size=64, **options):
    return BUILDERS[name](Shape(GOOD, size, **options)).eval()


def images(size=64):
    return torch.randint(0, 256, (2, 1, size, size), dtype=torch.uint8)


def millions(network):
    return round(sum(parameter.numel() for parameter in network.parameters()) / 1e6)


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize("name", QUICK)
def test_every_weight_learns_and_the_deployed_form_computes_the_same(name, plain):
    network, batch = build(name, plain=plain), images()
    logits, cam = network(batch)
    logits.square().sum().backward()
    assert (logits.shape, cam.shape[:2]) == ((2, 3), (2, 3))
    assert [key for key, parameter in network.named_parameters() if parameter.grad is None] == []
    scores, _, _ = streamlined(Deployed(network, Confidence(1.0, torch.zeros(3))))(batch)
    assert torch.allclose(scores, logits.softmax(1), atol=1e-4)


@pytest.mark.parametrize("name", [name for name in QUICK if name != "ec"])
def test_the_map_is_grad_cam(name):
    network = build(name, 96)
    maps = network.maps(images(96))
    logits, cam = network.head(maps)
    for label in range(3):
        (gradient,) = torch.autograd.grad(logits[:, label].sum(), maps[-1], retain_graph=True)
        expected = (gradient.sum((2, 3), keepdim=True) * maps[-1]).sum(1)
        assert torch.allclose(cam[:, label], expected, atol=1e-3 * expected.abs().max().item())


def test_pcscnet_has_the_papers_three_changes_and_size():
    network = build("pcscnet")
    (trunk,) = network.trunks
    blocks = [block for stage in trunk.stages for block in stage]
    assert [m.kernel_size for m in trunk.stem.modules() if isinstance(m, torch.nn.Conv2d)] == [(3, 3)] * 3
    for stage in trunk.stages[1:]:
        pool, convolution, _ = stage[0].downsample
        assert (pool.kernel_size, pool.stride, convolution.kernel_size, convolution.stride) == (2, 2, (1, 1), (1, 1))
    assert len(blocks) == 16
    assert all(isinstance(b.se, SEModule) and b.se.fc1.in_channels == 16 * b.se.fc1.out_channels for b in blocks)
    assert millions(network) == 26


@torch.no_grad()
def test_the_added_se_blocks_leave_the_pretrained_features_unchanged():
    plain = timm.create_model(PRETRAINED, pretrained=True, in_chans=1).eval()
    expected = plain.forward_features(((batch := images()) - 114.0) / 58)
    assert torch.allclose(build("pcscnet").maps(batch)[-1], expected, atol=1e-3)


@torch.no_grad()
def test_se_scales_each_channel_by_a_gate_on_the_channel_means_and_still_does_when_deployed():
    network = build("pcscnet")
    for module in network.modules():
        if isinstance(module, SEModule):
            module.fc2.weight.normal_(std=0.1)
    se, features = network.trunks[0].stages[0][0].se, torch.randn(1, 256, 5, 5)
    gate = se.fc2(se.fc1(features.mean((2, 3), keepdim=True)).relu()).sigmoid()
    assert torch.allclose(se(features), features * gate)
    deployed, batch = Deployed(network, Confidence(1.0, torch.zeros(3))), images()
    assert torch.allclose(streamlined(deployed)(batch)[1], deployed(batch)[1], atol=1e-3, rtol=1e-3)


@torch.no_grad()
def test_cbam_weighs_channels_and_then_places():
    cbam, features = Cbam(32), torch.randn(1, 32, 6, 6)
    pools = [pool(features, 1) for pool in (functional.adaptive_max_pool2d, functional.adaptive_avg_pool2d)]
    by_channel = features * sum(map(cbam.shared, pools)).sigmoid()
    summary = torch.stack([by_channel.max(1).values, by_channel.mean(1)], 1)
    assert cbam.spatial.kernel_size == (7, 7)
    assert torch.allclose(cbam(features), by_channel * cbam.spatial(summary).sigmoid(), atol=1e-6)


@torch.no_grad()
def test_ecs_logits_are_the_pooled_outer_product_of_its_streams():
    head, maps = OuterProduct(3, first=0).eval(), list(torch.randn(2, 2, 1280, 3, 3))
    head.attend[2].weight.normal_()
    one = head.last(maps[0].movedim(1, -1)).movedim(-1, 1)
    outer = torch.einsum("bchw,bkhw->bckhw", one, head.attend(maps[1]))
    assert torch.allclose(head(maps)[0], outer.mean((2, 3, 4)), atol=1e-4)


def test_ec_has_two_streams_of_its_own():
    assert (millions(build("ec")), millions(build("ec", plain=True))) == (8, 4)


@torch.no_grad()
def test_ldps_mixes_average_and_peak_of_every_pixel():
    convolution = torch.nn.Conv2d(1, 2, 1, stride=2, bias=False)
    convolution.weight.fill_(1)
    ldps, spot = Ldps(convolution, torch.nn.Identity()), torch.zeros(1, 1, 4, 4)
    ldps.share[:] = torch.tensor([1, 0.25])[:, None, None]
    spot[0, 0, 3, 3] = 9  # A stride of two would step over it.
    assert ldps(spot)[0, :, 1, 1].tolist() == pytest.approx([1, 0.25 * 1 + 0.75 * 9])
    assert sum(isinstance(module, Ldps) for module in build("resnet18-pro").modules()) == 3


@pytest.mark.parametrize("side", [2, 7, 13])
@torch.no_grad()
def test_ispp_is_a_pyramid_of_14_cells_of_64_channels(side):
    ispp, features = Ispp(3, side), torch.randn(2, 512, side, side)
    cells = torch.cat([functional.adaptive_avg_pool2d(features, n).flatten(2) for n in (1, 2, 3)], 2)
    expected = functional.conv1d(cells, ispp.narrow.weight[..., None])
    assert expected.shape == (2, 64, 14)
    assert torch.allclose(ispp.features([features]), expected.flatten(1), atol=1e-5)


@torch.no_grad()
def test_vgg16_keeps_the_first_128_pretrained_units_at_any_size():
    batch, whole = images(), timm.create_model("vgg16.tv_in1k", pretrained=True, in_chans=1).eval()
    pooled = functional.adaptive_avg_pool2d(whole.forward_features((batch - 114.0) / 58), 7)
    network = build("vgg16")
    assert torch.allclose(
        network.head.features(network.maps(batch)), whole.pre_logits(pooled)[:, :128, 0, 0], atol=1e-3
    )


@torch.no_grad()
def test_a_small_defect_survives_peak_pooling_in_an_image_of_any_size():
    head = PeakHead(3, GOOD)
    head.cells = torch.nn.Identity()
    for side in (4, 40):
        cam = torch.zeros(1, 3, side, side)
        cam[:, 0], cam[0, 2, 1, 1:3] = 5, 8
        assert head([torch.full((1, 1, 2 * side, 2 * side), 5.0), cam[:, 1:]])[0].tolist() == [[0, -5, 3]]


def test_a_departure_is_far_from_every_good_class():
    head, axes = NearestHead(4, classes=3), torch.eye(4)
    head.remember(axes[:2], torch.tensor([0, 1]))
    scores = Confidence(1.0, torch.tensor([0, 0, 8])).scores(copy.deepcopy(head).last(axes[:3]))
    assert scores.argmax(1).tolist() == [0, 1, 2]


def test_the_papers_settings():
    plan = paper_plan("vgg16", images=650)
    assert (plan.size, plan.batch, plan.rate, plan.steps, plan.augmentation) == (224, 64, 1e-4, 40 * 11, "flip")
    assert [paper_plan(name, 1).size for name in ("pcscnet", "ec", "resnet18-pro", "mobilenetv3")] == [
        224,
        64,
        416,
        256,
    ]


def test_weights_can_come_from_a_folder_and_the_error_says_how(tmp_path):
    from huggingface_hub import hf_hub_download

    with pytest.raises(DataError, match=r"(?s)resnet18.tv_in1k/resolve/main/model.safetensors.*--weights"):
        build("resnet18-pro", weights=tmp_path)
    (tmp_path / "resnet18.tv_in1k.safetensors").symlink_to(
        hf_hub_download("timm/resnet18.tv_in1k", "model.safetensors")
    )
    assert torch.equal(*(build("resnet18-pro", weights=at).trunks[0].stem[0].weight for at in (tmp_path, None)))
