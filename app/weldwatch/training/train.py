"""`weldwatch train`: from a data set to a bundle and its report."""

import logging
import os
import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import TypeAdapter

from weldwatch.bundle import folder as bundles
from weldwatch.bundle.manifest import DEPARTURE, FORMAT_VERSION, Label, Manifest, Plan, Training, Trial
from weldwatch.config.judging import ArcSettings, Judging
from weldwatch.config.schema import EngineSettings
from weldwatch.datasets.cautions import BACKGROUNDS, background_of, few_welds, telltale_backgrounds
from weldwatch.datasets.classes import assign_alarms
from weldwatch.datasets.region import preprocessing_for
from weldwatch.datasets.samples import Dataset
from weldwatch.datasets.split import validation_groups
from weldwatch.datasets.workspace import NEW, fingerprint, replacing
from weldwatch.domain.errors import ConfigError
from weldwatch.domain.verdicts import Alarm
from weldwatch.imaging.health import Reference, fit_reference, measure
from weldwatch.inference.select import load_checked, open_engine
from weldwatch.offline.assessment import Assessment, accuracy_of, confusion_of, macro_f1_of
from weldwatch.offline.report import facts_of, report
from weldwatch.station.recipe import recipe_of
from weldwatch.training.confidence import calibrate, calibrate_departure
from weldwatch.training.deployed import Deployed
from weldwatch.training.fit import Run
from weldwatch.training.frames import Frames, load_frames
from weldwatch.training.hardware import keep_freed_memory
from weldwatch.training.options import Options
from weldwatch.training.package import package
from weldwatch.training.quiet import libraries_quiet
from weldwatch.training.search import Search, candidates
from weldwatch.training.synthetic import synthesise, teacher_of, with_synthesis
from weldwatch.training.workspace import workspace

log = logging.getLogger(__name__)

_CHOICE = TypeAdapter(tuple[Plan, list[Trial]])


def train(data: Dataset, out: Path, options: Options, began: float) -> tuple[Manifest, dict[str, Any]] | None:
    """The manifest and the report's figures; None on a machine that only helps. The budget runs from `began`."""
    samples, seed = data.samples, options.seed
    labels = assign_alarms(sorted({s.label for s in samples}), options.good, options.penetration, options.defect)
    held = validation_groups(samples, seed, data.synthetic)
    stated = options.stated_plan(sum(sample.group not in held for sample in samples))
    labels = _with_departure(labels, stated)
    good = [label.alarm is None for label in labels]
    good_names = {label.name for label in labels if not label.alarm}
    plans = [stated] if stated else candidates(samples, good_names, options.size)
    training = [sample for sample in samples if sample.group not in held]
    plans = with_synthesis(plans, options, data, training, good_names)

    with workspace(out, fingerprint(data, options)) as work, libraries_quiet():
        keep_freed_memory()
        how = preprocessing_for(samples[0], data.roi)
        names, sizes = [label.name for label in labels], {plan.size for plan in plans}
        run, paused = Run(good, seed, work, options.devices, options.nodes), time.monotonic()
        if slow := plans[0].synthesis and plans[0].synthesis.gan:
            load_frames(samples, names, how, sizes, options.bit_depth, work)  # A bad file must not wait for a GAN.
        made = synthesise(plans[0], training, good_names, how, run, options)
        if not stated and any(sample.mask is None for sample in (*data.synthetic, *made)):
            plans = [plan for plan in plans if plan.augmentation != "crops"]  # Those could not use them.
        if slow:
            began += time.monotonic() - paused  # A GAN alone can take longer than the whole budget.
        teacher = teacher_of(samples, [*data.synthetic, *made], held, names, how, sizes, options, run)
        frames = teacher.frames
        cautions = _cautions(data, frames)
        search = Search(teacher, options.latency_ms, began, 60 * options.minutes, options.steps)
        plan, trials = (plans[0], []) if stated else _choose(search, plans, work)
        log.info("Training %s at %d pixels", plan.network, plan.size)
        taught = teacher.teach(plan)
        if int(os.environ.get("NODE_RANK", 0)) and options.nodes > 1:
            return None

        scored, logits = taught.validation, taught.logits
        if plan.good_only:
            confidence = calibrate_departure(logits)
        else:
            confidence = calibrate(logits, scored.labels, scored.groups, good)
        scores = confidence.scores(logits).numpy()
        confusion = confusion_of(scored.labels, scores.argmax(1), len(labels))
        (folder := work / NEW / bundles.MODELS).mkdir()
        deployed = Deployed(taught.network, confidence).eval()
        # To a good-only bundle, the one reference is that of good frames already.
        goods = frames.at(plan.size)[np.array(good)[frames.labels] & (not plan.good_only)]
        models, threshold, closer = package(deployed, *teacher.sides(plan), goods, taught.learned_all, folder, seed)

        learned = frames.at(plan.size) if taught.learned_all else teacher.sides(plan)[0]
        defaults = data.defaults or Judging(arc=_arc_levels(learned, plan.good_only))
        manifest = Manifest(
            format=FORMAT_VERSION,
            architecture=plan.network,
            labels=labels,
            preprocessing=how.model_copy(update={"size": plan.size}),
            defaults=defaults,
            health=_health_reference(learned, defaults),
            novelty_threshold=threshold,
            good_threshold=closer,
            models=models,
            training=Training(
                data=data.name,
                simulated=data.simulated,
                seed=seed,
                images=len(learned),
                groups=sorted({samples[row].group for row in learned.rows}),
                validation_images=len(scored),
                validation_groups=sorted({samples[row].group for row in scored.rows}),
                accuracy=accuracy_of(confusion),
                macro_f1=macro_f1_of(confusion),
                synthetic_images=len(teacher.synthetic or ()),
                plan=plan,
                trials=trials,
                curve=taught.curve,
            ),
            sha256={path.name: bundles.sha256_of(path) for path in sorted(folder.iterdir())},
        )
        chosen, flaws = [samples[row] for row in scored.rows], [None] * len(scored)
        found = _tuned(Assessment(manifest, defaults, labels, chosen, scored.labels, scores, flaws, cautions))
        return found.manifest, _finish(work / NEW, data, found)


def _with_departure(labels: list[Label], stated: Plan | None) -> list[Label]:
    good_only = not any(label.alarm for label in labels)
    if stated and good_only != stated.good_only:
        if good_only:
            raise ConfigError(f"{stated.network} needs images of a fault.", "Add some, or leave out --arch and --plan.")
        raise ConfigError("That plan is for good welds alone.", "Leave out --plan.")
    return [*labels, Label(name=DEPARTURE, alarm=Alarm.DEFECT)] if good_only else labels


def _cautions(data: Dataset, frames: Frames) -> list[str]:
    some = frames.spread(BACKGROUNDS, np.random.default_rng(0))
    backgrounds = np.stack([background_of(image) for image in some])
    cautions = [*data.cautions, *few_welds(data.samples)]
    cautions += telltale_backgrounds(backgrounds, [data.samples[row] for row in some.rows])
    for line in (*data.notes, *cautions):
        log.warning("%s", line)
    return cautions


def _choose(search: Search, plans: Sequence[Plan], work: Path) -> tuple[Plan, list[Trial]]:
    """The choice depends on timing, so a resumed run takes over the one that was made."""
    kept = work / "choice.json"
    if not kept.exists():
        for trial in work.glob("*.pt"):
            trial.unlink()
        with replacing(kept) as file:
            file.write_bytes(_CHOICE.dump_json(search.choose(plans)))
    return _CHOICE.validate_json(kept.read_bytes())


def _tuned(found: Assessment) -> Assessment:
    raised = [alarm for alarm in Alarm if any(label.alarm is alarm for label in found.labels)]
    judging = found.judging.overridden_by(Judging(alarms=found.staging.best_thresholds(found.opinions, raised)))
    return replace(found, judging=judging, manifest=found.manifest.model_copy(update={"defaults": judging}))


def _finish(stage: Path, data: Dataset, found: Assessment) -> dict[str, Any]:
    (stage / bundles.MANIFEST).write_text(bundles.readable_json(found.manifest), encoding="utf-8")
    bundle = bundles.load(stage)
    load_checked(bundle, found.manifest.models[0], EngineSettings()).close()
    recipe, opened = recipe_of(bundle), open_engine(bundle, EngineSettings())
    with closing(opened.engine):
        facts = facts_of(recipe, opened, found)
        page = report(recipe, opened.engine, data, found, facts, validation=True)
    (stage / bundles.REPORT).write_text(page, encoding="utf-8", errors="replace")
    return facts


def _arc_levels(frames: Frames, good_only: bool) -> ArcSettings:
    """Training images all show a burning arc, so both levels go below nearly all of them."""
    dim = max(0.001, float(np.quantile(frames.levels, 0.02)))
    # To a good-only bundle a crater is a departure, so a few stills of one must not put off the end phase.
    welds = np.unique(frames.groups) if good_only else ()
    steady = max(dim, min((float(np.median(frames.levels[frames.groups == weld])) for weld in welds), default=0))
    return ArcSettings(on_level=round(0.4 * dim, 5), fade_level=round(0.75 * steady, 5))


def _health_reference(frames: Frames, defaults: Judging) -> Reference:
    """From every class, so that a defect raises its alarm and is not taken for a dirty glass."""
    steady = frames[frames.levels >= min(defaults.arc.fade_level, frames.levels.max())]
    chosen = steady[:: 1 + len(steady) // 5000]
    return fit_reference([measure(image, max(1e-4, level)) for image, level in zip(chosen, chosen.levels, strict=True)])
