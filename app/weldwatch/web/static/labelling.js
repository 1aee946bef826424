// Saying what a weld, or a span of it, really was.
import { call } from "./api.js";
import { field, h, put, table } from "./dom.js";
import { labelName, may, t, when } from "./session.js";

const spanText = ({ start_s: start, end_s: end }) =>
  start == null ? t("label.whole") : t("label.span", { start: start.toFixed(2), end: end.toFixed(2) });

// `changed` gets the labels and the span that is chosen.
export async function labelling(path, record, cursor, changed) {
  const [list, chosen, buttons] = [h("div"), h("strong", { id: "span" }), h("div", { class: "row" })];
  const [other, note] = [h("input", { maxlength: 64 }), h("input", { maxlength: 2000 })];
  const taught = record.settings?.bundles.flatMap((bundle) => Object.entries(bundle.classes)) ?? [];
  // The bundle's own names, so that training does not get two classes for one thing.
  const named = (alarm, usual) => {
    const names = taught.filter(([name, raises]) => raises === alarm && name !== "departure").map(([name]) => name);
    return names.length ? names : [usual];
  };
  const classes = [...named(null, "good"), ...named("penetration", "incomplete_penetration"), ...named("defect", "defect")];
  let [details, span] = [record.label_details, null];

  function choose(...ends) {
    const [start, end] = ends.sort((a, b) => a - b);
    span = end > start ? { start_s: start, end_s: end } : null;
    put(chosen, spanText(span ?? {}));
    changed(details, span);
  }
  async function show() {
    const row = (label) =>
      h("tr", {}, [labelName(label.label), spanText(label), label.note, `${label.author}, ${when(label.at)}`].map((text) => h("td", { class: "text" }, text)),
        h("td", {}, may("engineer") && h("button", { onclick: () => send(`/${label.id}`, "DELETE") }, t("remove"))));
    put(list, details.length > 0 && table([t("labels"), t("time"), t("note"), t("author"), ""], h("tbody", {}, details.map(row))));
    const names = new Set([...classes, ...(await call("labels"))]);
    put(buttons, [...names].map((name) => h("button", { class: "main", onclick: () => add(name) }, labelName(name))));
  }
  async function send(suffix, method, body) {
    await call(`${path}/labels${suffix}`, { method, body });
    details = (await call(path)).label_details;
    choose();
    await show();
  }
  async function add(label) {
    await send("", "POST", { label, ...span, note: note.value });
    other.value = note.value = "";
  }

  choose();
  await show();
  const form = h("div", { class: "unprinted" },
    h("h2", {}, t("label.title")),
    h("p", {}, t("label.intro")),
    h("div", { class: "row" },
      h("button", { onclick: () => choose(cursor(), Math.max(cursor(), span?.end_s ?? record.duration_s)) }, t("label.from")),
      h("button", { onclick: () => choose(Math.min(cursor(), span?.start_s ?? 0), cursor()) }, t("label.to")),
      h("button", { onclick: () => choose() }, t("label.whole")),
      chosen),
    h("div", { class: "row" }, field(t("note"), note), field(t("label.other"), other),
      h("button", { onclick: () => other.value.trim() && add(other.value) }, t("label.add"))),
    buttons);
  return { choose, node: h("section", { class: "labels" }, may("engineer") ? form : h("p", { class: "unprinted" }, t("needs.engineer")), list) };
}
