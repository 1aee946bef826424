// Keeps the line's state, and gives it up as soon as it is no longer known to be true.
import { call, pause } from "./api.js";

const EVERY_MS = 100;
const BELIEVED_MS = 800;
const LOST = { state: "lost", notices: [] };

export const watcher = { status: LOST, withPicture: false, events: new EventTarget() };

function tell(status) {
  watcher.status = status;
  watcher.events.dispatchEvent(new Event("status"));
}

export async function watch(loggedOut) {
  let expiry;
  // A hidden page's timers are held back, so what it last heard may be old.
  document.addEventListener("visibilitychange", () => tell(LOST));
  for (;;) {
    const asked = performance.now();
    try {
      const path = `status?picture=${watcher.withPicture && !document.hidden}`;
      const status = await call(path, { signal: AbortSignal.timeout(2000) });
      // Its age counts from the question: the answer may have been long on its way.
      const left = asked + BELIEVED_MS - performance.now();
      if (left > 0) {
        clearTimeout(expiry);
        expiry = setTimeout(() => tell(LOST), left);
        tell(status);
      }
    } catch (error) {
      tell(LOST);
      if (error.status === 401) return loggedOut();
      await pause(400);
    }
    await pause(asked + EVERY_MS - performance.now());
  }
}

export function onStatus(signal, listener) {
  watcher.events.addEventListener("status", () => listener(watcher.status), { signal });
  listener(watcher.status);
}
