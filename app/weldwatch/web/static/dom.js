// Builds the page from nodes. No text is ever parsed as HTML, so a part id or a note stays text.

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  return put(node, ...children);
}

export const h = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export function put(node, ...children) {
  node.replaceChildren(...children.flat(2).filter((child) => child || child === 0));
  return node;
}

// Redraws only when `data` has changed, so that a button is not replaced under a finger.
export function redrawn(node, draw) {
  let last;
  return (...data) => {
    const now = JSON.stringify(data);
    if (now !== last) put(node, draw(...data));
    last = now;
  };
}

export const field = (name, control) => h("label", { class: "field" }, h("span", {}, name), control);

export const table = (headings, body) =>
  h("table", {}, h("thead", {}, h("tr", {}, headings.map((text) => h("th", {}, text)))), body);

export function toggle(text, pressed, changed) {
  const button = h("button", { type: "button", "aria-pressed": String(pressed) }, text);
  button.onclick = async () => {
    await changed(!pressed);
    button.setAttribute("aria-pressed", String((pressed = !pressed)));
  };
  return button;
}

// Calls `moved(from, to)` with points given as shares of the node's width and height.
export function onDrag(node, moved, began = () => {}) {
  const point = (event) => {
    const box = node.getBoundingClientRect();
    const share = (value) => Math.min(1, Math.max(0, value));
    return { x: share((event.clientX - box.left) / box.width), y: share((event.clientY - box.top) / box.height) };
  };
  let from;
  node.onpointerdown = (event) => {
    node.setPointerCapture(event.pointerId);
    began((from = point(event)));
    moved(from, from);
  };
  node.onpointermove = (event) => node.hasPointerCapture(event.pointerId) && moved(from, point(event));
}

export function toast(text) {
  const node = document.getElementById("toast");
  put(node, text).hidden = false;
  clearTimeout(toast.timer);
  toast.timer = setTimeout(() => (node.hidden = true), 6000);
}
