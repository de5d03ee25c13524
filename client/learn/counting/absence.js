// Whoever was called away in mid-count has not failed.

let leftAt = -Infinity;

function noteLeaving() {
  leftAt = performance.now();
}

addEventListener("blur", noteLeaving);
document.addEventListener("visibilitychange", noteLeaving);

/** Whether the page has been hidden, or has lost the focus. @param {number} time by `performance.now` */
export const wasAwaySince = (time) => leftAt >= time;
