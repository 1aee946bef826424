// Who is looking, and in which language.
import { call } from "./api.js";

export const session = {};

export async function openSession() {
  Object.assign(session, await call("session"));
  session.language = localStorage.getItem("language") ?? session.language;
  document.documentElement.lang = session.language === "zh" ? "zh-Hans" : "en";
}

const ROLES = ["viewer", "operator", "engineer"];
export const may = (role) => ROLES.indexOf(session.role) >= ROLES.indexOf(role);

export const t = (key, values = {}) =>
  (session.strings[key]?.[session.language] ?? key).replaceAll("`", "").replace(/\{(\w+)\}/g, (_, name) => values[name]);

// A class that the user named has no entry in the table.
export const labelName = (name) => (["good", "incomplete_penetration", "defect"].includes(name) ? t(`label.${name}`) : name);

const two = (number) => String(number).padStart(2, "0");

export function clock(iso) {
  const at = new Date(iso);
  return `${two(at.getHours())}:${two(at.getMinutes())}:${two(at.getSeconds())}`;
}

export function when(iso) {
  const at = new Date(iso);
  return `${at.getFullYear()}-${two(at.getMonth() + 1)}-${two(at.getDate())} ${clock(iso)}`;
}

export const where = (alarm) =>
  t(alarm.at_mm == null ? "where.s" : "where.mm", {
    what: t(`alarm.${alarm.alarm}`),
    mm: alarm.at_mm?.toFixed(0),
    s: alarm.at_s.toFixed(1),
  });

export const recipeText = (number, name) => (name ? `${number} · ${name}` : `${number}`);
