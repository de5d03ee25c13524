// A word is as long as its language makes it, so a style sheet may have to set it smaller.

/** @type {CanvasRenderingContext2D | undefined} */
let pen;

/** In ems of bold text. It causes no layout. @param {string} text */
export function emsOf(text) {
  if (!pen) {
    pen = /** @type {CanvasRenderingContext2D} */ (
      document.createElement("canvas").getContext("2d")
    );
    pen.font = `600 100px ${getComputedStyle(document.body).fontFamily}`;
  }
  return pen.measureText(text).width / 100;
}

/** Sets `--widest-word`. @param {HTMLElement} element @param {string} text */
export function noteWidestWord(element, text) {
  const ems = text.split(/ |(?<=-)/).map(emsOf);
  element.style.setProperty("--widest-word", `${Math.max(...ems)}`);
}

/** Like `write`, for a label that its style sheet fits by `--widest-word`.
 * @param {HTMLElement} element @param {string} text */
export function writeToFit(element, text) {
  if (element.textContent === text) return;
  element.textContent = text;
  noteWidestWord(element, text);
}
