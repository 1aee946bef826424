// A weld's scores along its length, with the thresholds, the blanked phases and the frames that were not seen.
import { h, svg } from "./dom.js";
import { t } from "./session.js";

export function extent(weld, leastSeconds = 0) {
  const times = weld?.trace.t ?? [];
  return [Math.min(0, times[0] ?? 0), Math.max(leastSeconds, times.at(-1) ?? 1)];
}

// Drawn in percentages, so that it takes whatever room it is given, on the screen and on paper.
export function chart(weld, [first, last], spans = []) {
  const x = (seconds) => Math.min(100, Math.max(0, (100 * (seconds - first)) / (last - first)));
  const band = (from, to, kind, text) =>
    x(to) > x(from) && svg("svg", { x: `${x(from)}%`, width: `${x(to) - x(from)}%`, class: kind },
      svg("rect", { width: "100%", height: "100%" }),
      x(to) - x(from) > 7 && svg("text", { x: "50%", y: "100%", dy: "-0.5em" }, text));
  const trace = weld?.trace ?? { t: [], flaw: [] };

  function lane(name) {
    const isScore = name !== "level";
    const top = isScore ? 1 : Math.max(0.01, ...trace.level);
    const y = (value) => 94 - (88 * Math.min(1, value ?? 0)) / top;
    const threshold = weld?.settings?.alarms[name]?.threshold;
    const [from, until] = [weld?.phases[`${name}_from_s`], weld?.phases.steady_until_s];
    const end = trace.t.at(-1) ?? 0;
    return h("div", { class: "lane", "data-lane": name },
      h("span", {}, t(isScore ? `alarm.${name}` : "brightness")),
      svg("svg", {},
        blindRuns(trace).map(([start, stop]) => band(start, stop, "blind", t("blind"))),
        weld && isScore && band(first, Math.min(from ?? end, end), "blanked", t("blanked")),
        weld && isScore && end - until > 0.2 && band(until ?? end, end, "blanked", t("blanked")),
        spans.map((span) => band(span.start_s, span.end_s, span.kind, span.text)),
        threshold && svg("line", { class: "threshold", x2: "100%", y1: `${y(threshold)}%`, y2: `${y(threshold)}%` }),
        svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
          svg("polyline", { points: trace.t.map((at, index) => `${x(at)},${y(trace[name][index])}`).join(" ") })),
        weld?.alarms.filter((alarm) => alarm.alarm === name).map((alarm) =>
          svg("line", { class: "alarm", x1: `${x(alarm.at_s)}%`, x2: `${x(alarm.at_s)}%`, y2: "100%" }))));
  }

  const speed = weld?.settings?.travel_speed_mm_s;
  const [origin, perSecond, unit] = speed ? [weld.phases.struck_s ?? 0, speed, "mm"] : [0, 1, "s"];
  const ticks = ticksUpTo((last - origin) * perSecond).map((value) => [value, x(origin + value / perSecond)]);
  return [
    (weld && !weld.settings ? ["level"] : ["penetration", "defect"]).map(lane),
    svg("svg", { class: "axis" }, ticks.filter(([, at]) => at < 97).map(([value, at]) =>
      svg("text", { x: `${at}%`, y: "80%", "text-anchor": at < 2 ? "start" : "middle" }, `${value} ${unit}`))),
  ];
}

function ticksUpTo(most) {
  const power = 10 ** Math.floor(Math.log10(Math.max(most, 0.1) / 8));
  const step = [1, 2, 5, 10].map((factor) => factor * power).find((size) => most / size <= 8);
  return Array.from({ length: Math.max(0, Math.floor(most / step)) + 1 }, (_, index) => +(index * step).toPrecision(6));
}

// Frames with a flaw, and gaps where frames were lost.
function blindRuns({ t: times, flaw }) {
  const steps = times.slice(1).map((at, index) => at - times[index]);
  const usual = [...steps].sort((a, b) => a - b)[Math.floor(0.9 * steps.length)];
  const runs = [];
  steps.forEach((step, index) => {
    if (!flaw[index + 1] && step <= 2.5 * usual) return;
    if (runs.at(-1)?.[1] === times[index]) runs.at(-1)[1] = times[index + 1];
    else runs.push([times[index], times[index + 1]]);
  });
  return runs;
}
