import { el, find } from "../shared/dom.js";
import { notify } from "../shared/notices.js";
import { openSheet } from "../shared/sheet.js";
import { say } from "../words/say.js";
import { languageButtons } from "./buttons.js";

/** Makes the page's globe open the choice of language. */
export function offerLanguages() {
  find("#language").onclick = () =>
    openSheet(say("language-pick"), languageButtons(notify), el("small", "", say("picker-note")));
}
