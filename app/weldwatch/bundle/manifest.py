"""manifest.json: what a bundle holds."""

from typing import Annotated, Final, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from weldwatch.config.judging import Judging
from weldwatch.domain.frames import Roi
from weldwatch.domain.verdicts import Alarm
from weldwatch.imaging.health import Reference

FORMAT_VERSION: Final = 3
"""Each format only adds entries, so an older one reads as it is."""
DEPARTURE = "departure"
"""The class that a bundle trained on good welds alone gives to anything else."""

EngineName = Literal["openvino", "tensorrt"]
Precision = Literal["fp32", "fp16", "int8"]
FileName = Annotated[str, Field(pattern=r"^\w[\w.-]*$")]


class Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Label(Entry):
    name: str
    alarm: Alarm | None
    """None for a good class."""


class Preprocessing(Entry):
    size: Annotated[int, Field(ge=32, le=2048)]
    roi: tuple[float, float, float, float] = (0, 0, 1, 1)
    """x, y, width and height as shares of the frame, for when the config names no ROI."""

    def roi_in(self, width: int, height: int) -> Roi:
        x, y = min(round(self.roi[0] * width), width - 1), min(round(self.roi[1] * height), height - 1)
        return Roi(
            x,
            y,
            max(1, min(round(self.roi[2] * width), width - x)),
            max(1, min(round(self.roi[3] * height), height - y)),
        )


class Model(Entry):
    engine: EngineName
    precision: Precision
    file: FileName
    correct: int
    """Validation images given their own label."""
    novel: int
    """Validation images taken for novel."""
    accepted: bool
    """Whether it passed the accuracy gate."""


class Gan(Entry):
    size: Literal[32, 64, 128, 256] = 64
    steps: Annotated[int, Field(ge=1)] = 4000
    mixup: Literal["none", "ocm0", "ocm1"] = "ocm1"
    patches: bool | None = None
    """Whether it learns the defect alone, for fusion to place. None: wherever the defects are marked and small."""
    colour: bool = False


class Synthesis(Entry):
    """How more images of the rare classes are made."""

    images: Annotated[int, Field(ge=1)] | None = None
    """For each class. None fills it to the size of the good one."""
    classes: tuple[str, ...] = ()
    """With none, every fault that allows it; for a GAN, only the rare ones."""
    crops: bool = False
    """Whether an image without a mask or a box is itself a crop around its defect."""
    gan: Gan | None = None
    """None for Poisson fusion of the real defects."""

    @property
    def method(self) -> str:
        return "gan" if self.gan else "poisson"


class Plan(Entry):
    """With the data and the seed, all that decides the weights."""

    network: str
    size: Annotated[int, Field(ge=32, le=2048, multiple_of=32)]
    pooling: Literal["own", "mean", "peak", "nearest"] = "own"
    plain: bool = False
    """Without the paper's changes to its backbone."""
    augmentation: Literal["none", "flip", "mirror", "mild", "strong", "crops"] = "mild"
    steps: Annotated[int, Field(ge=0)] = 0
    """With none, the last layer is solved on frozen features."""
    batch: Annotated[int, Field(ge=1)] = 32
    rate: float = 0
    decay: float = 0.01
    schedule: Literal["cosine", "constant", "plateau", "exponential"] = "cosine"
    checks: Annotated[int, Field(ge=1)] = 8
    """Validations in the run. For a paper's schedule, these are its epochs."""
    batch_statistics: bool = False
    """Whether batch norm follows the data, or stays as it was pretrained."""
    final_steps: Annotated[int, Field(ge=0)] = 0
    """Taken on all welds, once the validation welds have been scored."""
    head_rate: float | None = None
    """With one, a paper's last layer is not solved first but starts from zero, and the run's last weights stay."""
    balanced: bool = True
    """Whether classes are drawn equally often, or as often as they occur."""
    synthesis: Synthesis | None = None
    synthetic_share: Annotated[float, Field(ge=0, lt=1)] = 0.5
    """The most that synthetic images take of their class's draws."""
    transplants: bool = True
    """Whether training on crops moves small defects onto good parts as it goes."""

    @property
    def good_only(self) -> bool:
        return self.pooling == "nearest"


class Check(Entry):
    """A point of the learning curves."""

    step: int
    training_loss: float | None
    validation_loss: float
    accuracy: float


class Trial(Entry):
    """A plan that was considered."""

    plan: Plan
    latency_ms: float
    score: float | None
    """The mean of accuracy and macro F1 on validation welds. None if it was not tried."""


class Training(Entry):
    data: str
    simulated: bool
    seed: int
    images: int
    groups: list[str]
    """Every weld that the final weights have seen."""
    validation_images: int
    validation_groups: list[str]
    accuracy: float
    macro_f1: float
    synthetic_images: int = 0
    plan: Plan | None = None
    trials: list[Trial] = []
    curve: list[Check] = []


class Manifest(Entry):
    format: Literal[1, 2, 3]
    architecture: str
    labels: Annotated[list[Label], Field(min_length=2)]
    preprocessing: Preprocessing
    defaults: Judging
    novelty_threshold: Annotated[float, Field(gt=0)]
    good_threshold: Annotated[float, Field(gt=0)] | None = None
    """Of a closer reference, for frames that are called good."""
    health: Reference
    models: list[Model]
    training: Training
    sha256: dict[FileName, str]
    """Of every file in models/."""

    @property
    def good_only(self) -> bool:
        plan = self.training.plan
        return plan is not None and plan.good_only

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        if all(label.alarm is None for label in self.labels) or all(label.alarm for label in self.labels):
            raise ValueError("it needs a good label and one that raises an alarm")
        if any(model.file not in self.sha256 for model in self.models):
            raise ValueError("a model has no hash")
        return self
