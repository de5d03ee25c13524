// Keeps the screen from going dark. Browsers allow that only on HTTPS and localhost.

let wanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let held;
/** @type {WakeLockSentinel | undefined} */
let granted;

function renew() {
  held?.then((lock) => lock?.release());
  held = granted = undefined;
  if (!wanted || document.hidden) return;
  // A phone that is saving its battery refuses.
  held = navigator.wakeLock?.request("screen").catch(() => undefined);
  held?.then((lock) => (granted = lock));
}

// The browser takes the lock away from a hidden tab.
document.addEventListener("visibilitychange", renew);
// Safari grants the first lock only during a tap or a key press.
for (const gesture of ["pointerup", "keydown"])
  addEventListener(gesture, () => (granted && !granted.released) || renew(), { capture: true });

/** @param {boolean} on */
export function keepAwake(on) {
  if (on === wanted) return;
  wanted = on;
  renew();
}
