"""The keys of config.yaml."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from weldwatch.config.judging import Judging
from weldwatch.config.keeping import HttpSettings, RecordsSettings
from weldwatch.config.plc import Key, PlcSettings
from weldwatch.config.section import AnyCase, CellPath, Section, Share
from weldwatch.domain.frames import Exposure, Roi

Impairment = Literal["blocked", "spattered", "defocused", "overexposed", "underexposed", "moved", "frozen"]
Fps = Annotated[float, Field(ge=10, le=2000)]
Pixels = Annotated[int, Field(ge=16, le=65536)]


class RoiSettings(Section):
    x: Annotated[int, Field(ge=0)]
    y: Annotated[int, Field(ge=0)]
    width: Pixels
    height: Pixels

    def roi(self) -> Roi:
        return Roi(self.x, self.y, self.width, self.height)


class SimulatorSettings(Section):
    type: Literal["simulator"]
    seed: Annotated[int, Field(ge=0)] = 0
    fps: Fps = 30
    impairment: Annotated[Impairment | None, AnyCase] = None
    impairment_strength: Share = 1


class BaslerSettings(Section):
    type: Literal["basler"]
    serial: str
    emulated: bool = False
    pfs: CellPath | None = None
    pixel_format: str | None = None
    exposure_us: Annotated[float, Field(gt=0)] | None = None
    gain: float | None = None
    fps: Fps = 30
    sensor_roi: RoiSettings | None = None


class UsbSettings(Section):
    type: Literal["usb"]
    device: str = "0"
    width: Pixels | None = None
    height: Pixels | None = None
    fps: Fps = 30


class RtspSettings(Section):
    type: Literal["rtsp"]
    url: Annotated[str, Field(pattern=r"^rtsps?://\S+$")]
    fps: Fps = 30


class ReplaySettings(Section):
    type: Literal["replay"]
    path: CellPath
    loop: bool = False
    fps: Fps = 30
    bit_depth: Annotated[int, Field(ge=9, le=16)] | None = None


CameraSettings = SimulatorSettings | BaslerSettings | UsbSettings | RtspSettings | ReplaySettings


class EngineSettings(Section):
    type: Annotated[Literal["openvino", "tensorrt"], AnyCase] = "openvino"
    precision: Annotated[Literal["auto", "fp32", "fp16", "int8"], AnyCase] = "auto"
    threads: Annotated[int, Field(ge=0, le=256)] = 0
    gpu: Annotated[int, Field(ge=0)] = 0


def _type_in_any_case(section: object) -> object:
    if isinstance(section, dict) and isinstance(section.get("type"), str):
        return section | {"type": section["type"].lower()}
    return section


class RecipeCamera(Section):
    exposure_us: Annotated[float, Field(gt=0)] | None = None
    gain: float | None = None


class PartSettings(Judging):
    """What can stand both in a recipe and at the top level, where it is every recipe's default."""

    bundle: CellPath | None = None
    defect_bundle: CellPath | None = None
    roi: RoiSettings | None = None
    calibration: CellPath | None = None
    travel_speed_mm_s: Annotated[float, Field(gt=0, le=10_000)] | None = None


class RecipeSettings(PartSettings):
    name: str = ""
    camera: RecipeCamera = RecipeCamera()


class Config(PartSettings):
    camera: Annotated[CameraSettings, Field(discriminator="type"), BeforeValidator(_type_in_any_case)]
    recipes: Annotated[dict[Annotated[int, Field(ge=1, le=65535)], RecipeSettings], Field(max_length=256)] = Field(
        default_factory=dict
    )
    shadow: bool = False
    engine: EngineSettings = EngineSettings()
    queue_ms: Annotated[float, Field(ge=0, le=150)] = 100
    plc: PlcSettings = PlcSettings()
    http: HttpSettings = HttpSettings()
    records: Annotated[RecordsSettings, Field(default_factory=dict, validate_default=True)]

    @property
    def simulated(self) -> bool:
        camera = self.camera
        return camera.emulated if camera.type == "basler" else camera.type in ("simulator", "replay")

    def all_recipes(self) -> dict[int, RecipeSettings]:
        """Without a `recipes` section, the top level is recipe 1."""
        return self.recipes or {1: RecipeSettings()}

    def exposure_of(self, recipe: RecipeSettings) -> Exposure:
        own, camera = recipe.camera, self.camera
        if camera.type != "basler":
            return Exposure(own.exposure_us, own.gain)
        return Exposure(own.exposure_us or camera.exposure_us, camera.gain if own.gain is None else own.gain)

    def conflicts(self) -> Iterator[tuple[Key, str, str]]:
        """The key, cause and remedy of each setting that contradicts another."""
        yield from self.plc.conflicts(self.simulated)
        server, basler = self.plc.modbus_server, self.camera.type == "basler"
        if self.plc.camera_lines is not None and not basler:
            yield ("plc", "camera_lines"), "only a Basler camera has lines", "Use another link."
        if self.http.key and not self.http.certificate:
            yield ("http", "key"), "there is no `certificate` to go with it", "Name both, or neither."
        if len(self.recipes) > 1 and not (server.enabled and (server.host.is_loopback or server.write_from)):
            yield ("recipes",), "the PLC has no way to choose one", "Enable the Modbus server, with its `write_from`."
        exposures = [self.exposure_of(recipe) for recipe in self.all_recipes().values()]
        for (number, recipe), exposure in zip(self.all_recipes().items(), exposures, strict=True):
            key = ("recipes", str(number)) if self.recipes else ()
            if recipe.bundle is None and self.bundle is None:
                yield (*key, "bundle"), "it is missing", "Name a folder that `weldwatch train` wrote."
            if exposure != Exposure() and not basler:
                yield (*key, "camera"), "only a Basler camera can be adjusted", "Remove it."
            for index, name in enumerate(RecipeCamera.model_fields):
                if exposure[index] is None and any(other[index] is not None for other in exposures):
                    yield (
                        (*key, "camera", name),
                        "another recipe sets it, so this one would run with whatever was set last",
                        f"Give `{name}` here, or under the top-level `camera`.",
                    )
