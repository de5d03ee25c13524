// Tells the styles how much room each hand has, since a TV's engine has no container queries.

const observer = new ResizeObserver((entries) => {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  for (const { target, contentRect } of entries) {
    const [width, height] = [contentRect.width / rem, contentRect.height / rem];
    const { style, classList } = /** @type {HTMLElement} */ (target);
    style.setProperty("--width", `${width}rem`);
    style.setProperty("--height", `${height}rem`);
    classList.toggle("low", height < 4.6);
    classList.toggle("tight", height < 3.3 || width < 9.3);
    classList.toggle("one-line", height < 1.65);
  }
});

/** Each has its size before it is next painted. */
export function measureHands() {
  for (const hand of document.querySelectorAll(".hand")) observer.observe(hand);
}
