// Lets one tab at a time own the pet.

const { scoped } = pypetWatchdog;
const LOCK = scoped("lock");
const OWNER_KEY = scoped("owner");
const RETRIES = 2;
const RETRY_MS = 100;
const YIELD_WAIT_MS = 2000;

const token = String(Math.random());
/** @type {BroadcastChannel | null} */
let channel = null;
let held = false;
let letGo = () => {};
/** @type {{onAsked(): void, onLost(): void}} */
let handlers = { onAsked() {}, onLost() {} };

/**
 * @param {typeof handlers} given `onAsked`: another tab wants the pet, and there is time to save.
 *   `onLost`: it has the pet already.
 */
export function onContest(given) {
  handlers = given;
}

/** Takes the lock if it is free. The retries give a reloaded page's last self time to let go. */
export async function acquire() {
  for (let retry = 0; retry < RETRIES; retry++) {
    if (await request({ ifAvailable: true })) return true;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  return request({ ifAvailable: true });
}

/** Asks the owner to save and let go, and takes the lock from one that does not answer. */
export async function takeOver() {
  const asking = new BroadcastChannel(LOCK);
  asking.postMessage("yield");
  asking.close();
  if (!(await request({ signal: AbortSignal.timeout(YIELD_WAIT_MS) }))) {
    await request({ steal: true });
  }
}

/** A frozen tab runs again before it hears that its lock was stolen, so writers ask here first. */
export function isOwner() {
  if (held && (localStorage.getItem(OWNER_KEY) ?? token) !== token) lose();
  return held;
}

export function release() {
  held = false;
  letGo();
  channel?.close();
}

function lose() {
  if (!held) return;
  release();
  handlers.onLost();
}

/**
 * @param {LockOptions} options
 * @returns {Promise<boolean>} whether this tab now holds the lock
 */
function request(options) {
  return new Promise((resolve) => {
    /** @param {unknown} granted */
    const hold = (granted) => {
      if (granted) own();
      resolve(Boolean(granted));
      return granted && new Promise((done) => (letGo = () => done(null)));
    };
    // With no Web Locks, the newest tab wins by its token alone.
    if (!navigator.locks) return void hold(true);
    navigator.locks.request(LOCK, options, hold).catch(() => {
      lose();
      resolve(false);
    });
  });
}

function own() {
  held = true;
  localStorage.removeItem(OWNER_KEY);
  try {
    localStorage.setItem(OWNER_KEY, token);
  } catch {
    // Storage is full. The lock itself still holds.
  }
  channel = new BroadcastChannel(LOCK);
  channel.onmessage = () => handlers.onAsked();
}
