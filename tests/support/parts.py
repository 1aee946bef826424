"""Bright parts on a dark table, some with a dark pore, as files."""

import cv2
import numpy as np

PART = np.s_[20:100, 30:130]


def part(seed, pore=False, level=160, dtype=np.uint8):
    """The image and its mask."""
    rng = np.random.default_rng(seed)
    image, mask = np.full((120, 160), 0.1), np.zeros((120, 160), np.uint8)
    image[PART] = 1 + rng.normal(0, 0.01, (80, 100))
    if pore:
        cv2.circle(mask, (int(rng.integers(60, 100)), int(rng.integers(45, 75))), 5, 255, -1)
    return (level * image * np.where(mask, 0.5, 1)).astype(dtype), mask


def write_parts(folder, welds=10, pores=None):
    """Each weld has two good images, and the first `pores` have one with a pore. Returns the labels file."""
    folder.mkdir(parents=True, exist_ok=True)
    rows = ["path,label,group,mask"]
    for number in range(3 * welds):
        weld, pore = number // 3, number % 3 == 2
        if pore and weld >= (pores or welds):
            continue
        image, mask = part(number, pore)
        cv2.imwrite(str(folder / f"{number}.png"), image)
        if pore:
            cv2.imwrite(str(folder / f"{number}_mask.png"), mask)
        rows.append(f"{number}.png,{'pore' if pore else 'good'},W+{weld},{f'{number}_mask.png' * pore}")
    (folder / "labels.csv").write_text("\n".join(rows))
    return folder / "labels.csv"
