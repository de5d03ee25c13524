// A result to pass on, as a picture and as text. Neither holds a link.

import { button, el } from "../shared/dom.js";
import { copyButton } from "../shared/share.js";
import { field, openSheet } from "../shared/sheet.js";
import { say } from "../words/say.js";
import { picture } from "./picture.js";
import { asText } from "./wording.js";

/** @param {EveningResult} result @param {string} table its name */
export async function openSharing(result, table) {
  const text = asText(result, table);
  const canvas = picture(result, table);
  const src = canvas.toDataURL();
  const fileName = `upcard-evening-${result.number}.png`;
  // Made before the press, since Safari shares only straight from one.
  const png = await new Promise((made) => canvas.toBlob(made));
  const files = [new File([png], fileName, { type: "image/png" })];
  const send = () =>
    navigator.share(navigator.canShare?.({ files }) ? { text, files } : { text }).catch(() => {});
  const words = el("textarea", { value: text, readOnly: true, rows: 6 });
  openSheet(
    say("share-title"),
    el(
      "div",
      "sharing",
      "share" in navigator && button(say("share-send"), send, "primary"),
      el("a", { className: "button", href: src, download: fileName }, say("share-save")),
      copyButton(say("share-copy"), words),
    ),
    el("img", { src, className: "keepsake", alt: say("share-picture") }),
    field(say("share-text"), words),
  );
}
