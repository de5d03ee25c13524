// Dialogs, the forms in them, and passing notices.

import { button, DECK, el, find, svg } from "./dom.js";

/** @import { Child } from "./dom.js" */

const NOTICE_MS = 6000;

/** @param {string} title @param {Child[]} content */
export function openSheet(title, ...content) {
  const cross = svg("svg", { viewBox: "0 0 24 24" }, svg("use", { href: `${DECK}#close` }));
  const close = button(cross, () => sheet.close(), "icon");
  close.ariaLabel = "Close";
  const sheet = el(
    "dialog",
    { ariaLabel: title, onclose: () => sheet.remove() },
    el("div", "sheet-title", el("h2", "", title), close),
    ...content,
  );
  sheet.setAttribute("closedby", "any");
  closeSheet();
  document.body.append(sheet);
  sheet.showModal();
  return sheet;
}

export function closeSheet() {
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
}

/** Makes buttons that put the sheet away and send a command. @param {Send} send */
export const commandButton =
  (send) => (/** @type {string} */ label, /** @type {Command} */ command) =>
    button(label, () => {
      closeSheet();
      send(command);
    });

/** @param {string} label @param {HTMLElement} control */
export const field = (label, control) => el("label", "field", el("span", "", label), control);

/** @param {string} label @param {boolean} checked @param {(on: boolean) => void} change */
export function toggle(label, checked, change) {
  const box = el("input", { type: "checkbox", checked, onchange: () => change(box.checked) });
  return el("label", "toggle", box, label);
}

/** @param {string[][]} options pairs of value and label @param {unknown} chosen */
export const choice = (options, chosen) =>
  el(
    "select",
    {},
    ...options.map(([value, label]) => new Option(label, value, false, value === `${chosen}`)),
  );

/**
 * A form that submits once at a time, and shows why it failed.
 * @param {string} label of its button @param {() => Promise<unknown>} submit @param {Child[]} fields
 */
export function form(label, submit, ...fields) {
  const problem = el("p", { className: "problem", role: "alert" });
  const confirm = el("button", "primary", label);
  const element = el("form", {}, ...fields, problem, confirm);
  element.onsubmit = async (event) => {
    event.preventDefault();
    if (confirm.ariaDisabled) return;
    confirm.ariaDisabled = "true";
    problem.textContent = "";
    await submit().catch((error) => problem.append(error.message));
    confirm.ariaDisabled = null;
  };
  return element;
}

/** An open sheet would cover the notice, so it goes inside. @param {string | Error} news */
export function notify(news) {
  const notice = el("span", "", news instanceof Error ? news.message : news);
  (document.querySelector("dialog[open] .problem") ?? find("#notices")).replaceChildren(notice);
  setTimeout(() => notice.remove(), NOTICE_MS);
}
