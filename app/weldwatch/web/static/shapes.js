// Each state has an outline of its own, so that it can be told without its colour.
import { h, svg } from "./dom.js";
import { t } from "./session.js";

const CIRCLE = "M50 6a44 44 0 1 0 0 88a44 44 0 1 0 0-88z";
const SHAPES = {
  ready: "M10 10h80v80h-80z M32 50h36",
  welding: "M50 4v24 M50 72v24 M4 50h24 M72 50h24 M18 18l15 15 M67 67l15 15 M82 18l-15 15 M33 67l-15 15",
  ok: `${CIRCLE} M28 52l16 16l29-33`,
  nok: "M32 6h36l26 26v36l-26 26h-36l-26-26v-36z M34 34l32 32 M66 34l-32 32",
  not_inspected: "M50 4l46 46l-46 46l-46-46z M39 41a11 11 0 1 1 15 10q-4 2-4 6 M50 71v.1",
  fault: "M50 8l45 82h-90z M50 38v24 M50 76v.1",
  lost: "M4 50h22 M26 28v44h12v-44z M96 50h-22 M74 28v44h-12v-44z M56 10l-12 80",
};

export const shape = (state) =>
  svg("svg", { viewBox: "0 0 100 100", class: "shape", "aria-hidden": "true" }, svg("path", { d: SHAPES[state] }));

export const badge = (verdict) => h("span", { class: "badge", "data-state": verdict }, shape(verdict), t(`verdict.${verdict}`));
