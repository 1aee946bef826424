"""The GAN's parts against their definitions."""

import cv2
import numpy as np
import pytest
import torch
from torch.nn import functional

from tests.support.parts import part, write_parts
from weldwatch.bundle.manifest import Gan, Synthesis
from weldwatch.datasets.read import read_dataset
from weldwatch.domain.frames import Roi
from weldwatch.imaging.files import read_image, read_mask
from weldwatch.synthesis.enlarge import enlarge
from weldwatch.training.gan import ada, contest, learn, method, mixup
from weldwatch.training.gan.contest import Contest
from weldwatch.training.gan.kid import Kid
from weldwatch.training.gan.layers import Dense, Modulated, doubled, halved
from weldwatch.training.gan.networks import LATENT, Discriminator, Generator
from weldwatch.training.gan.penalties import path_lengths, r1


@pytest.fixture(autouse=True)
def small(monkeypatch):
    torch.manual_seed(0)
    monkeypatch.setattr(contest, "BATCH", 4)
    monkeypatch.setattr(learn, "CHECKED_IMAGES", 8)


@pytest.mark.parametrize("demodulate", [True, False])
def test_a_modulated_convolution_is_one_with_each_images_own_weights(demodulate):
    layer, features, latents = Modulated(6, 5, 7, 3, demodulate), torch.randn(2, 5, 8, 8), torch.randn(2, 6)
    for image, styles, result in zip(features, layer.style(latents), layer(features, latents), strict=True):
        weight = layer.convolution.scale * layer.convolution.weight * styles[:, None, None]
        if demodulate:
            weight = weight / weight.square().sum((1, 2, 3), keepdim=True).sqrt()
        torch.testing.assert_close(result, functional.conv2d(image, weight, padding=1), atol=1e-5, rtol=1e-4)


@pytest.mark.parametrize("rate", [1, 0.01])
def test_a_dense_layer_starts_at_unit_gain_whatever_its_rate(rate):
    result = Dense(400, 300, bias=1, rate=rate)(torch.randn(50, 400)).detach()
    assert (float(result.mean()), float(result.std())) == pytest.approx((1, 1), abs=0.05)


def test_resampling_filters_with_1_3_3_1():
    image, taps = torch.randn(1, 1, 16, 16), torch.tensor([1.0, 3, 3, 1])
    kernel, inner = torch.outer(taps, taps)[None, None] / 64, np.s_[..., 1:-1, 1:-1]
    torch.testing.assert_close(halved(image)[inner], functional.conv2d(image, kernel, stride=2, padding=1)[inner])
    expected = functional.conv_transpose2d(image, 4 * kernel, stride=2, padding=1)
    torch.testing.assert_close(doubled(image)[inner], expected[inner])


@pytest.mark.parametrize(("size", "channels"), [(32, 3), (64, 1), (128, 2), (256, 1)])
@torch.no_grad()
def test_every_size(size, channels):
    generator = Generator(size, channels)
    images = generator(generator.latents(torch.randn(4, LATENT)))
    assert (images.shape, Discriminator(size, channels)(images).shape) == ((4, channels, size, size), (4,))


def test_the_penalties_of_linear_networks():
    weight = torch.randn(1, 4, 4)
    penalty = r1(lambda images: (images * weight).sum((1, 2, 3)), torch.randn(3, 1, 4, 4))
    torch.testing.assert_close(penalty, weight.square().sum() / 2)
    latents = torch.randn(200, 1, 256, requires_grad=True)
    assert path_lengths(3 * latents.view(200, 1, 16, 16), latents).mean().item() == pytest.approx(3, rel=0.02)


@pytest.mark.parametrize("channels", [1, 2, 3])
def test_augmentations_follow_their_probability_and_pass_gradients(channels):
    images, rng = torch.rand(400, channels, 16, 16, requires_grad=True), np.random.default_rng(0)
    changed = [
        ((ada.augmented(images, p, rng) - images).abs().amax((1, 2, 3)) > 1e-4).float().mean() for p in (0, 0.05, 0.8)
    ]
    assert changed == pytest.approx([0, 0.38, 1], abs=0.09)
    ada.augmented(images, 0.8, rng).square().sum().backward()
    assert images.grad.flatten(1).any(1).all()


def test_colour_changes_keep_grey_grey_and_leave_a_mask_alone():
    rng = np.random.default_rng(0)
    grey, masked = (ada.augmented(torch.full((50, channels, 8, 8), 0.5), 0.8, rng) for channels in (3, 2))
    torch.testing.assert_close(grey[:, 0], grey[:, 2])
    assert (masked[:, 0].std() > 0.1, masked[:, 1].std() < 1e-5) == (True, True)


def test_the_probability_follows_overfitting_within_its_limits():
    cases = [(0.3, 0.9), (0.3, 0.2), (0, 0), (ada.MOST, 1)]
    assert [ada.adapted(*case, 0.1) for case in cases] == pytest.approx([0.4, 0.2, 0, ada.MOST])


def test_one_class_mixup():
    top = mixup.drawn(torch.eye(5).view(5, 1, 1, 5), 2000, 0.7).flatten(1).sort(descending=True)[0]
    mixed = top[:, 0] < 1
    assert float(mixed.float().mean()) == pytest.approx(0.7, abs=0.04)
    torch.testing.assert_close(top[mixed], torch.tensor([0.8, 0.2, 0, 0, 0]).expand_as(top[mixed]))
    assert [mixup.mixed_share(images) for images in (10, 200, 5000)] == pytest.approx([0.99, 0.8, 0.5])
    means = [float(mixup.noise_for(torch.ones(2, 1, 32, 32), 500, hinted).mean()) for hinted in (False, True)]
    assert means == pytest.approx([0, 0.2], abs=0.01)


def test_the_average_lags_the_generator_by_its_half_life():
    game = Contest(torch.rand(3, 1, 32, 32), Gan(size=32), 0)
    game.done, start = 99, game.average.start.clone()
    game.step()
    assert not torch.equal(game.generator.start, start)
    torch.testing.assert_close(game.average.start, torch.lerp(game.generator.start, start, 0.5 ** (1 / 3)))


def test_kid_is_small_for_the_same_kind_of_image():
    parts = np.stack([cv2.resize(part(n, pore=True)[0], (32, 32))[..., None] for n in range(16)])
    kid = Kid(parts[:8], None)
    assert abs(kid(parts[8:])) < 0.1 * kid(np.random.default_rng(0).integers(0, 256, parts.shape, np.uint8))


def generated(tmp_path, out, roi=None, **settings):
    gan, data = Gan(size=32, steps=3, **settings), read_dataset(write_parts(tmp_path / "data"), roi)
    summary = enlarge(
        data, tmp_path / out, Synthesis(images=3, gan=gan), (), 0, lambda work: method.GanMethod(gan, work, None)
    )
    return summary, read_dataset(tmp_path / out).synthetic


def test_a_killed_run_carries_on_to_the_same_images_which_carry_every_weld_that_it_learned(tmp_path, monkeypatch):
    whole, images = generated(tmp_path, "whole", Roi(80, 0, 80, 120), patches=False, colour=True)
    steps, step = [], Contest.step

    def killed_once(game):
        steps.append(game.done)
        if steps == [0, 1, 2]:
            raise KeyboardInterrupt
        step(game)

    monkeypatch.setattr(Contest, "step", killed_once)
    with pytest.raises(KeyboardInterrupt):
        generated(tmp_path, "resumed", Roi(80, 0, 80, 120), patches=False, colour=True)
    resumed, again = generated(tmp_path, "resumed", Roi(80, 0, 80, 120), patches=False, colour=True)
    assert (steps, resumed) == ([0, 1, 2, 2], whole)
    assert all((one.load() == other.load()).all() for one, other in zip(images, again, strict=True))
    assert {one.sources for one in images} == {frozenset(f"W+{n}" for n in range(10)) - set(whole["validation_groups"])}
    image = read_image(tmp_path / "whole/synthetic/0-00000.png", colour=True)
    assert (image.shape, image[:, :32].any(), (image[..., 0] != image[..., 1]).any()) == ((32, 64, 3), False, True)
    assert (tmp_path / "whole/gan-0.png").exists()


def test_small_defects_are_learned_as_patches_and_fused_and_copies_are_reported(tmp_path, monkeypatch, caplog):
    """A few steps draw nothing, so the samples are what a generator that has learned by heart would give."""
    monkeypatch.setattr(Contest, "samples", lambda game, count, seed: mixup.drawn(game._real, count, 0))
    summary, images = generated(tmp_path, "more", mixup="ocm0")
    assert (summary["classes"]["pore"]["patches"], "100% of the samples of pore are mere copies" in caplog.text) == (
        True,
        True,
    )
    for sample in images:
        assert sample.load()[read_mask(sample.mask) > 0].mean() == pytest.approx(85, abs=15)
