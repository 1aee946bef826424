// The frame around every view, and the way between them.
import { call, pause } from "./api.js";
import { field, h, put, redrawn, toast } from "./dom.js";
import { events, history, review } from "./lists.js";
import { live } from "./live.js";
import { openSession, session, t } from "./session.js";
import { setup } from "./setup.js";
import { shape } from "./shapes.js";
import { onStatus, watch, watcher } from "./watch.js";
import { weld } from "./weld.js";

const VIEWS = new Map(Object.entries({ live, history, review, setup, events, weld, login }));
let leaving = new AbortController();

function login() {
  const token = h("input", { type: "password", name: "token", autocomplete: "current-password", required: true });
  async function submit(event) {
    event.preventDefault();
    await call("session", { method: "POST", body: { token: token.value } });
    if (location.hash === "#login") location.hash = "";
    location.reload();
  }
  return h("form", { class: "sheet", onsubmit: submit }, h("p", {}, t("login.intro")),
    h("div", { class: "row" }, field(t("token"), token), h("button", { class: "main" }, t("login"))));
}

function header(current, signal) {
  const tabs = [...(session.has_line ? ["live"] : []), "history", "review", "setup", "events"];
  const state = h("a", { href: "#live", class: "badge" });
  const showState = redrawn(state, (name) => [shape(name), t(`state.${name}`)]);
  const showModes = redrawn(document.getElementById("modes"), (modes) =>
    modes.map((mode) => h("p", { class: `mode ${mode}` }, t(`mode.${mode}`))));
  onStatus(signal, (status) => {
    showState((state.dataset.state = status.state));
    if (status.state !== "lost") showModes(["simulated", "shadow"].filter((mode) => status[mode]));
  });
  const translate = () => {
    localStorage.setItem("language", session.language === "en" ? "zh" : "en");
    location.reload();
  };
  const logOut = () => call("session", { method: "DELETE" }).then(() => location.reload());
  put(document.querySelector("header"),
    h("b", {}, "weldwatch"),
    session.role && h("nav", {}, tabs.map((name) => h("a", { href: `#${name}`, "aria-current": name === current && "page" }, t(`nav.${name}`)))),
    h("span", { class: "fill" }),
    session.role && session.has_line && current !== "live" && state,
    session.has_token ? h("button", { onclick: logOut }, t("logout")) : session.role === "operator" && h("a", { class: "button", href: "#login" }, t("login")),
    h("button", { onclick: translate }, t("language.other")));
}

async function route() {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  const [, asked, rest] = location.hash.match(/^#?([^/]*)\/?(.*)$/);
  const name = !session.role ? "login" : VIEWS.has(asked) ? asked : session.has_line ? "live" : "review";
  const main = put(document.querySelector("main"));
  watcher.withPicture = false;
  header(name, signal);
  const view = await VIEWS.get(name)(signal, rest);
  if (!signal.aborted) put(main, view);
}

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  if (event.reason.name !== "AbortError") toast(event.reason.message);
});
while (!(await openSession().then(() => true, () => false))) await pause(1000);
addEventListener("hashchange", route);
if (session.role) watch(() => location.reload());
route();
