// Keeps the screen from going dark. Browsers allow that only on HTTPS and localhost.

let wanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let held;

function renew() {
  held?.then((lock) => lock?.release());
  held = undefined;
  if (!wanted || document.hidden) return;
  // A phone that is saving its battery refuses.
  held = navigator.wakeLock?.request("screen").catch(() => undefined);
}

// The browser takes the lock away from a hidden tab.
document.addEventListener("visibilitychange", renew);

/** @param {boolean} on */
export function keepAwake(on) {
  if (on === wanted) return;
  wanted = on;
  renew();
}
