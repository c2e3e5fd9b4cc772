// Sends frames at the rate Python asks for, and a tick each second.

import { emit } from "./events.js";

const TICK_MS = 1000;
const HIDDEN_TICK_MS = 60_000;
const REFRESH_MS = 1000 / 60;
const UNSYNCED_FPS = 4;

let running = false;
let fps = 0;
let dueMs = 0;
let tickTimer = 0;
let sleepTimer = 0;
let frameRequest = 0;

export function startClock() {
  running = true;
  restart();
}

export function stopClock() {
  running = false;
  restart();
}

/** @param {number} rate frames a second; 0 for none */
export function setFps(rate) {
  if (rate === fps) return;
  if (rate > fps) dueMs = Math.min(dueMs, performance.now());
  fps = rate;
  awaitFrame();
}

function restart() {
  clearInterval(tickTimer);
  const everyMs = document.hidden ? HIDDEN_TICK_MS : TICK_MS;
  if (running) tickTimer = setInterval(() => emit({ type: "tick" }), everyMs);
  awaitFrame();
}

/**
 * Between slow frames it sleeps on a timer, which lets the browser's compositor rest too. The
 * slowest do not wait for the screen, so one that changes no pixel never wakes the compositor.
 */
function awaitFrame() {
  clearTimeout(sleepTimer);
  cancelAnimationFrame(frameRequest);
  if (!running || fps <= 0 || document.hidden) return;
  const request = () => (frameRequest = requestAnimationFrame(onFrame));
  const spareMs = dueMs - performance.now() - REFRESH_MS / 2;
  const frameNow = () => onFrame(performance.now());
  if (fps <= UNSYNCED_FPS) sleepTimer = setTimeout(frameNow, dueMs - performance.now());
  else if (spareMs > REFRESH_MS) sleepTimer = setTimeout(request, spareMs);
  else request();
}

/** @param {number} t */
function onFrame(t) {
  const due = t >= dueMs - REFRESH_MS / 2;
  if (due) dueMs = (t - dueMs > REFRESH_MS ? t : dueMs) + 1000 / fps;
  awaitFrame();
  if (due) emit({ type: "frame", t });
}

document.addEventListener("visibilitychange", restart);
