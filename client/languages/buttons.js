// A button for each language. A change loads the page again, with whatever was typed in it.

import { api } from "../shared/api.js";
import { button, el, find } from "../shared/dom.js";
import { forget, recall, remember } from "../shared/memory.js";

/** @param {string} selector */
const fields = (selector) =>
  /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(selector)]);

/** @type {Record<string, string>} */
const drafts = recall("drafts", {});
forget("drafts");
for (const field of fields("[data-draft]")) field.value ||= drafts[`${field.dataset.draft}`] ?? "";

/** @param {string} tag */
async function choose(tag) {
  await api("language", { tag });
  const typed = fields(":not([hidden]) > [data-draft]");
  remember("drafts", Object.fromEntries(typed.map(({ dataset, value }) => [dataset.draft, value])));
  location.reload();
}

/** Each is named in itself. @param {(failure: Error) => void} failed */
export function languageButtons(failed) {
  /** @type {Record<string, string>} */
  const names = JSON.parse(`${find("#language").dataset.names}`);
  const buttons = Object.entries(names).map(([lang, name]) =>
    Object.assign(
      button(name, () => choose(lang).catch(failed)),
      { lang, dir: "auto", ariaCurrent: `${lang === document.documentElement.lang}` },
    ),
  );
  return el("div", { id: "languages", translate: false }, ...buttons);
}
