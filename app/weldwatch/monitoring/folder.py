"""The `monitoring` folder of a cell."""

import shutil
import sys
from pathlib import Path

import yaml

from weldwatch.config.keeping import HttpSettings

FILES = Path(__file__).with_name("files")


def write_monitoring(folder: Path, cell: str) -> None:
    # Grafana's SDK is slow to import, and nothing else has a use for it.
    from weldwatch.monitoring.cell_dashboard import cell_dashboard
    from weldwatch.monitoring.panels import as_json
    from weldwatch.monitoring.plant_dashboard import plant_dashboard

    shutil.copytree(FILES, folder)
    scraping, http = folder / "prometheus/prometheus.yml", HttpSettings()
    text = scraping.read_text(encoding="utf-8").format(cell=_label(cell), address=f"{http.host}:{http.port}")
    scraping.write_text(text, encoding="utf-8")
    (dashboards := folder / "grafana/dashboards").mkdir()
    for name, dashboard in ("cell", cell_dashboard()), ("plant", plant_dashboard()):
        (dashboards / f"{name}.json").write_text(as_json(dashboard), encoding="utf-8")


def _label(name: str) -> str:
    """As one YAML scalar. Queries put a cell's name between backticks, where no other character has a meaning."""
    text = name.encode(errors="backslashreplace").decode().replace("`", "'")
    return yaml.safe_dump(text, default_style='"', allow_unicode=True, width=sys.maxsize).strip()
