// The operator's view.
import { call } from "./api.js";
import { chart, extent } from "./chart.js";
import { h, redrawn, toggle } from "./dom.js";
import { livePicture } from "./picture.js";
import { clock, may, recipeText, t, where } from "./session.js";
import { shape } from "./shapes.js";
import { onStatus, watcher } from "./watch.js";

const SHIFT_EVERY_MS = 30_000;

export function live(signal) {
  const picture = livePicture();
  let heat = localStorage.getItem("heat") === "true";
  picture.node.append(toggle(t("heat"), heat, (on) => localStorage.setItem("heat", (heat = on))));
  const nodes = {
    state: h("section", { id: "state", role: "status" }),
    job: h("dl", { id: "job" }),
    notice: h("section", { id: "notice", role: "alert" }),
    chart: h("section", { id: "chart", class: "chart" }),
    shift: h("section", { id: "shift" }),
    health: h("ul", { id: "health" }),
  };
  const draw = {
    state: redrawn(nodes.state, state),
    job: redrawn(nodes.job, job),
    notice: redrawn(nodes.notice, notice),
    chart: redrawn(nodes.chart, (weld) => chart(weld, extent(weld, 6))),
    shift: redrawn(nodes.shift, shift),
    health: redrawn(nodes.health, health),
  };
  let counted;
  watcher.withPicture = true;
  onStatus(signal, (status) => {
    nodes.state.dataset.state = status.state;
    nodes.notice.dataset.state = status.notices?.[0]?.verdict ?? (status.warnings?.length ? "not_inspected" : "");
    draw.state(status.state, status.state === "fault" ? status.cause : null);
    draw.job(status.recipe, status.weld?.part_id);
    draw.notice(status.notices?.[0], status.unacknowledged, status.warnings?.[0]);
    draw.chart(status.weld);
    draw.health(status.health);
    picture.show(status.picture, { heat });

    const due = status.health && `${status.last_weld} ${Math.floor(performance.now() / SHIFT_EVERY_MS)}`;
    if (!due) draw.shift(null);
    else if (due !== counted) call("shift").then((found) => due === counted && draw.shift(found), () => {});
    counted = due;
  });
  return h("div", { id: "live" }, picture.node, Object.values(nodes));
}

const state = (name, cause) => [
  shape(name),
  h("strong", {}, t(`state.${name}`)),
  h("p", {}, t(`advice.${name}`), cause && h("small", {}, t(`cause.${cause}`))),
];

const job = (recipe, part) => [
  h("div", {}, h("dt", {}, t("recipe")), h("dd", {}, recipe ? recipeText(recipe.number, recipe.name) : "–")),
  h("div", {}, h("dt", {}, t("part")), h("dd", { id: "part" }, part || "–")),
];

function notice(found, count, warning) {
  if (!found) return warning && [shape("fault"), h("p", {}, h("strong", {}, t(`reason.${warning}`)), t(`remedy.${warning}`))];
  const what = found.verdict === "nok" ? found.alarms.map(where).join("; ") : t(`reason.${found.reason}`);
  const acknowledge = () => call("acknowledge", { method: "POST", body: { up_to: found.id } });
  return [
    shape(found.verdict),
    h("p", {},
      h("strong", {}, what),
      [clock(found.started), found.part_id, t(`advice.${found.verdict}`), t(`remedy.${found.reason}`)].filter(Boolean).join(" · ")),
    may("operator") && h("button", { onclick: acknowledge }, t(count > 1 ? "acknowledge.all" : "acknowledge", { count })),
  ];
}

const shift = (found) => found && [
  h("div", { id: "last" },
    h("h2", {}, t("last_welds")),
    h("div", {}, found.last.map((weld) =>
      h("a", { href: `#weld/${weld.id}`, "data-state": weld.verdict, "aria-label": t(`verdict.${weld.verdict}`) },
        shape(weld.verdict), clock(weld.started).slice(0, 5))))),
  h("div", { id: "counts" },
    h("h2", {}, t("shift", { time: clock(found.since).slice(0, 5) })),
    h("dl", {}, Object.entries(found.counts).map(([verdict, count]) =>
      h("div", {}, h("dd", { "data-count": verdict }, count), h("dt", {}, t(`verdict.${verdict}`)))))),
];

const health = (parts) =>
  ["camera", "engine", "plc", "disk"].map((name) => {
    const { state: found, detail } = parts?.[name] ?? {};
    const abnormal = { warning: "not_inspected", fault: "fault" }[found];
    return h("li", { "data-state": abnormal, "data-part": name },
      t(`health.${name}`), h("strong", {}, !found ? "?" : (!abnormal && detail) || t(`health.${found}`)));
  });
