// History, the queue for review, and the event log.
import { API, call } from "./api.js";
import { field, h, put, table } from "./dom.js";
import { labelName, recipeText, t, when } from "./session.js";
import { badge } from "./shapes.js";

const PAGE = 50;

const weldRow = (weld, last) =>
  h("tr", { class: "link", onclick: () => (location.hash = `weld/${weld.id}`) },
    h("td", {}, h("a", { href: `#weld/${weld.id}` }, when(weld.started))),
    h("td", { class: "text" }, weld.part_id),
    h("td", { class: "text" }, recipeText(weld.recipe, weld.recipe_name)),
    h("td", {}, badge(weld.verdict), weld.simulated && h("small", {}, t("mode.simulated.short"))),
    h("td", {}, t(`reason.${weld.reason}`)),
    h("td", { class: "text" }, last));

const weldHeadings = (last) => ["time", "part_id", "recipe", "verdict", "reason", last].map((key) => t(key));

async function paged(path, query, headings, row, signal) {
  const [body, end] = [h("tbody"), h("p")];
  async function more(before) {
    const asked = new URLSearchParams([...query, ["limit", PAGE], ...(before ? [["before", before]] : [])]);
    const items = await call(`${path}?${asked}`, { signal });
    body.append(...items.map(row));
    const older = h("button", { onclick: () => { put(end); more(items.at(-1).id); } }, t("older"));
    put(end, items.length === PAGE ? older : !body.children.length && t("nothing"));
  }
  await more();
  return [table(headings, body), end];
}

export async function history(signal, search) {
  const given = new URLSearchParams(search);
  const input = (name, type) => h("input", { name, type, value: given.get(name), min: type === "number" && 1 });
  const verdicts = ["", "ok", "nok", "not_inspected"].map((value) =>
    h("option", { value, selected: value === given.get("verdict") }, t(value ? `verdict.${value}` : "any")));
  // The form's times are the browser's own, and the cell may stand in another time zone.
  const query = [...given].map(([key, value]) => [key, ["since", "until"].includes(key) ? new Date(value).toISOString() : value]);
  function submit(event) {
    event.preventDefault();
    const filled = [...new FormData(event.target)].map(([key, value]) => [key, value.trim()]).filter(([, value]) => value);
    const [was, hash] = [location.hash, `#history/${new URLSearchParams(filled)}`];
    location.hash = hash;
    if (was === hash) dispatchEvent(new Event("hashchange"));
  }
  return h("div", { class: "sheet" },
    h("form", { class: "row", onsubmit: submit },
      field(t("part_id"), input("search", "search")),
      field(t("verdict"), h("select", { name: "verdict" }, verdicts)),
      field(t("recipe"), input("recipe", "number")),
      field(t("since"), input("since", "datetime-local")),
      field(t("until"), input("until", "datetime-local")),
      h("button", { class: "main" }, t("search"))),
    await paged("welds", query, weldHeadings("labels"), (weld) => weldRow(weld, weld.labels.map(labelName).join(", ")), signal),
    h("p", { class: "row" }, ["csv", "json"].map((form) =>
      h("a", { class: "button", href: `${API}export.${form}?${new URLSearchParams(query)}`, download: true },
        t("export", { form: form.toUpperCase() })))));
}

export async function review(signal) {
  const welds = await call("review", { signal });
  const why = ({ doubt }) => t(doubt > 2 ? "why.recorded" : doubt > 1 ? "why.novel" : "why.unsure", { percent: Math.round(100 * doubt) });
  return h("div", { class: "sheet" },
    h("p", {}, t("review.intro")),
    table(weldHeadings("why"), h("tbody", {}, welds.map((weld) => weldRow(weld, why(weld))))),
    !welds.length && h("p", {}, t("nothing")));
}

export async function events(signal) {
  const row = (event) =>
    h("tr", {}, h("td", {}, when(event.at)), h("td", {}, t(`event.${event.kind}`)),
      h("td", { class: "text" }, event.detail), h("td", { class: "text" }, event.author));
  return h("div", { class: "sheet" }, await paged("events", [], ["time", "event", "detail", "author"].map((key) => t(key)), row, signal));
}
