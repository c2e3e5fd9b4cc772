// Hands Python's plan of alerts to sw.js, and wakes sw.js while the page is hidden.

import { absolute, config } from "./config.js";
import { emit } from "./events.js";
import { isOwner } from "./lock.js";
import { activeRegistration } from "./offline.js";

const SYNC_TAG = "alerts";
const SYNC_EVERY_MS = 3_600_000;
const PING_EVERY_MS = 60_000;

/** @type {ServiceWorkerRegistration | null} */
let registration = null;
/** @type {unknown[] | null | undefined} undefined until Python has spoken */
let plan;

const supported = "Notification" in globalThis && "serviceWorker" in navigator;
const permission = () => (supported ? Notification.permission : "unsupported");

export function alertFacts() {
  return {
    alerts_permission: permission(),
    periodic_sync: supported && "periodicSync" in ServiceWorkerRegistration.prototype,
  };
}

export async function askAlerts() {
  if (supported) await Notification.requestPermission().catch(() => {});
  emit({ type: "alerts_permission", permission: permission() });
}

/** @param {unknown[] | null} alerts null switches them off */
export function planAlerts(alerts) {
  plan = alerts;
  sendPlan();
}

/** Nothing is awaited before the message, because this also runs as the page closes. */
function sendPlan() {
  if (!registration || plan === undefined || !isOwner()) return;
  registration.active?.postMessage({ type: "plan", plan, icon: absolute(config.iconUrl) });
  const sync = registration.periodicSync;
  const change = plan
    ? sync?.register(SYNC_TAG, { minInterval: SYNC_EVERY_MS })
    : sync?.unregister(SYNC_TAG);
  change?.catch(() => {}); // granted to installed apps only
}

activeRegistration.then((ours) => {
  registration = ours;
  sendPlan();
  setInterval(() => {
    if (document.hidden && plan?.length) ours.active?.postMessage({ type: "ping" });
  }, PING_EVERY_MS);
});
