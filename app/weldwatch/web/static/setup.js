// A recipe's ROI and bundle.
import { call } from "./api.js";
import { field, h, onDrag, put, redrawn, toast, toggle } from "./dom.js";
import { livePicture } from "./picture.js";
import { may, recipeText, session, t, when } from "./session.js";
import { onStatus, watcher } from "./watch.js";

export async function setup(signal) {
  const bundles = h("section", { id: "bundles" });
  const progress = h("p", { id: "change", role: "status" });
  const locked = !may("engineer");

  async function change(path, method, body) {
    if (!confirm(t("confirm"))) return;
    await call(path, { method, body });
    toast(t("change.saved"));
    await list();
  }
  async function list() {
    const found = await call("setup", { signal });
    const last = found.last_change;
    put(bundles,
      h("h2", {}, t("bundle")),
      found.recipes.map((recipe) => {
        const options = found.bundles.map((name) => h("option", { selected: name.split("/").at(-1) === recipe.bundle }, name));
        const choice = h("select", { disabled: locked }, options);
        const apply = () => change(`recipes/${recipe.number}/bundle`, "PUT", { bundle: choice.value });
        return h("div", { class: "row" },
          field(`${t("recipe")} ${recipeText(recipe.number, recipe.name)}: ${recipe.bundle}`, choice),
          h("button", { disabled: locked || !options.length, onclick: apply }, t("bundle.apply")));
      }),
      last && h("div", { class: "row" },
        h("button", { disabled: locked, onclick: () => change("rollback", "POST") }, t("rollback")),
        h("p", {}, t("last_change", { time: when(last.at), author: last.author }), h("small", {}, Object.keys(last.after).join(", ")))));
  }
  await list();
  const showProgress = redrawn(progress, (state) => (state === "waiting" ? t("change.waiting") : state));
  onStatus(signal, (status) => showProgress(status.change));
  return h("div", { id: "setup", class: "sheet" },
    session.has_line && roiEditor(signal, locked, change),
    h("div", {}, locked && h("p", {}, t("needs.engineer")), bundles, progress));
}

function roiEditor(signal, locked, change) {
  const picture = livePicture();
  const inputs = Object.fromEntries(["x", "y", "width", "height"].map((name) =>
    [name, h("input", { type: "number", name, min: 0, disabled: locked, oninput: () => (edited = true) })]));
  const read = () => Object.fromEntries(Object.entries(inputs).map(([name, input]) => [name, Number(input.value)]));
  const write = (roi) => Object.entries(roi).forEach(([name, value]) => (inputs[name].value = Math.round(value)));
  let [edited, recipe, grabbed, held] = [false];
  // Between welds the picture is black.
  picture.node.append(toggle(t("roi.hold"), false, (on) => (held = on && watcher.status.picture)));
  const apply = h("button", { class: "main", onclick: async () => {
    await change(`recipes/${recipe}/roi`, "PUT", read());
    edited = false;
  } });

  const pixels = (point) => [point.x * watcher.status.picture.frame[0], point.y * watcher.status.picture.frame[1]];
  if (!locked) onDrag(picture.canvas, (from, to) => {
    const [[x0, y0], [x1, y1], [width, height]] = [pixels(from), pixels(to), watcher.status.picture.frame];
    if (from === to) return;
    edited = true;
    const within = (value, most) => Math.min(Math.max(0, value), most);
    write(grabbed
      ? { x: within(grabbed.x + x1 - x0, width - grabbed.width), y: within(grabbed.y + y1 - y0, height - grabbed.height) }
      : { x: Math.min(x0, x1), y: Math.min(y0, y1), width: Math.floor(Math.abs(x1 - x0)), height: Math.floor(Math.abs(y1 - y0)) });
  }, (from) => {
    const [[x, y], roi] = [pixels(from), read()];
    grabbed = x > roi.x && x < roi.x + roi.width && y > roi.y && y < roi.y + roi.height && roi;
  });

  watcher.withPicture = true;
  onStatus(signal, (status) => {
    // A ROI that was drawn for one recipe must not land on the next.
    if (status.recipe && status.recipe.number !== recipe) {
      [edited, recipe] = [false, status.recipe.number];
      put(apply, t("roi.apply", { number: recipe }));
    }
    if (!edited && status.picture) write(status.picture.roi);
    apply.disabled = !edited;
    apply.hidden = !recipe;
    picture.show(status.picture && (held || status.picture), { roi: read() });
  });
  return h("section", {}, h("h2", {}, t("roi")), h("p", {}, t("roi.intro")), picture.node,
    h("div", { class: "row" }, Object.entries(inputs).map(([name, input]) => field(t(`roi.${name}`), input)), apply));
}
