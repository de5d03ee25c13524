// The server's time, carried on by a steady timer: the device's date may be wrong.

let serverEpoch = 0;

/** @param {number} now in seconds, as a frame gave it */
export function setServerTime(now) {
  serverEpoch = now - performance.now() / 1000;
}

export const serverTime = () => serverEpoch + performance.now() / 1000;

/** No turn runs out while the server cannot save. */
export const clocks = { stopped: false };
