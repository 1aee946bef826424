// One weld: its clip, trace and heat map on one time cursor. Printed, it is the weld's report.
import { API, call } from "./api.js";
import { chart, extent } from "./chart.js";
import { h, onDrag, put, toggle } from "./dom.js";
import { labelling } from "./labelling.js";
import { drawHeat } from "./picture.js";
import { labelName, may, recipeText, session, t, when, where } from "./session.js";
import { badge } from "./shapes.js";

export async function weld(signal, id) {
  const path = `welds/${encodeURIComponent(id)}`;
  const record = await call(path, { signal });
  const [first, last] = extent(record);
  const lanes = h("div", { class: "chart" });
  const cursor = h("div", { class: "cursor" });
  const readout = h("output");
  const slider = h("input", { type: "range", min: first, max: last, step: "any", "aria-label": t("cursor") });
  let now = 0;

  function showTime(seconds) {
    slider.value = now = Math.min(last, Math.max(first, seconds));
    cursor.style.left = `${(100 * (now - first)) / (last - first)}%`;
    const index = record.trace.t.findLastIndex((at) => at <= now + 1e-3);
    const flaw = record.trace.flaw[index];
    const scores = ["penetration", "defect"].map((name) => `${t(`alarm.${name}`)} ${(record.trace[name][index] ?? 0).toFixed(2)}`);
    put(readout, [`${now.toFixed(2)} s`, ...(flaw ? [t(`reason.${session.reasons[flaw]}`)] : record.settings ? scores : [])].join(" · "));
  }
  const clip = record.clip && (await player(path, record.clip, showTime, signal));
  const seek = (seconds) => { showTime(seconds); clip?.seek(now); };
  slider.oninput = () => seek(Number(slider.value));

  const labels = await labelling(path, record, () => now, (details, span) => {
    const spans = details.filter((label) => label.start_s != null).map((label) => ({ ...label, kind: "labelled", text: labelName(label.label) }));
    put(lanes, chart(record, [first, last], span ? [...spans, { ...span, kind: "chosen" }] : spans), cursor);
  });
  const timeAt = (point) => first + point.x * (last - first);
  onDrag(lanes, (from, to) => {
    seek(timeAt(to));
    if (Math.abs(to.x - from.x) > 0.01) labels.choose(timeAt(from), timeAt(to));
  });
  seek(record.alarms[0]?.at_s ?? record.duration_s / 2);

  const pin = (pinned) => call(`${path}/pin`, { method: "PUT", body: { pinned } });
  return h("article", { id: "weld", class: "sheet" },
    h("p", { class: "printed" }, `weldwatch · ${t("report")}`),
    h("div", { class: "row title" },
      h("h1", {}, t("weld.number", { id: record.id })), badge(record.verdict),
      ["simulated", "shadow"].map((mode) => record[mode] && h("span", { class: `mode ${mode}` }, t(`mode.${mode}.short`))),
      h("span", { class: "fill" }),
      h("button", { onclick: () => print() }, t("print")),
      h("button", { onclick: () => next(record.id) }, t("next"))),
    h("div", { class: "picture" }, clip ? clip.node : h("p", {}, t("no_clip"))),
    facts(record),
    h("div", { class: "timeline" }, lanes, slider,
      h("div", { class: "row" }, clip?.controls, readout, h("span", { class: "fill" }),
        clip && may("engineer") && toggle(t("pin"), record.clip.pinned, pin),
        clip && h("a", { class: "button", href: `${API}${path}/clip.mkv`, download: true }, t("download")))),
    labels.node);
}

async function next(id) {
  const found = (await call("review?limit=2")).find((other) => other.id !== id);
  location.hash = found ? `weld/${found.id}` : "review";
}

function facts(record) {
  const rows = [
    ["reason", [t(`reason.${record.reason}`), ...record.alarms.map(where), record.overrun && t("overrun")].filter(Boolean).join("\n")],
    ["remedy", record.verdict !== "ok" && t(`remedy.${record.reason}`)],
    ["part_id", record.part_id || "–"],
    ["time", when(record.started)],
    ["recipe", recipeText(record.recipe, record.recipe_name)],
    ["duration", `${record.duration_s.toFixed(1)} s`],
    ["coverage", record.settings && `${Math.floor(1000 * record.coverage) / 10}%`],
    ["latency", record.latency_p50_ms && `${record.latency_p50_ms.toFixed(1)} ms, ${record.latency_max_ms.toFixed(1)} ms`],
    ["bundle", record.settings?.bundles.map((bundle) => `${bundle.name} (${bundle.sha256.slice(0, 12)})`).join("\n")],
    ["settings", record.settings_hash?.slice(0, 12)],
  ];
  return h("dl", { class: "facts" }, rows.filter(([, value]) => value).map(([key, value]) => [h("dt", {}, t(key)), h("dd", {}, value)]));
}

// Drawn on a canvas, which takes the heat map and prints. The video itself stays out of sight.
async function player(path, clip, played, signal) {
  const video = h("video", { src: `${API}${path}/clip.mp4`, preload: "auto", playsinline: true, hidden: true });
  const canvas = h("canvas");
  const maps = new Uint8Array(await (await fetch(`${API}${path}/heat`, { signal })).arrayBuffer());
  const area = clip.heat_side ** 2;
  let heat = false;

  function draw() {
    if (video.readyState < video.HAVE_CURRENT_DATA) return;
    [canvas.width, canvas.height] = [video.videoWidth, video.videoHeight];
    canvas.style.setProperty("--ratio", canvas.width / canvas.height);
    const context = canvas.getContext("2d");
    context.drawImage(video, 0, 0);
    const index = Math.min(Math.round(video.currentTime * clip.heat_fps), maps.length / area - 1);
    if (heat) drawHeat(context, maps.subarray(index * area, (index + 1) * area), 0, 0, canvas.width, canvas.height);
  }
  function follow() {
    draw();
    played(video.currentTime + clip.start_s);
    if (!video.paused) requestAnimationFrame(follow);
  }
  const play = h("button", { onclick: () => (video.paused ? video.play() : video.pause()) }, t("play"));
  video.muted = true;
  video.onseeked = video.onloadeddata = draw;
  video.onplay = () => { put(play, t("pause")); follow(); };
  video.onpause = () => put(play, t("play"));
  signal.addEventListener("abort", () => video.pause());
  return {
    node: [video, canvas],
    controls: [play, area > 0 && toggle(t("heat"), heat, (on) => { heat = on; draw(); })],
    // A score's time is that of its frame's end.
    seek: (seconds) => (video.currentTime = Math.max(0, seconds - clip.start_s - 0.5 / clip.fps)),
  };
}
