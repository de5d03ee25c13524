import { tableUrl } from "../shared/api.js";
import { button, el } from "../shared/dom.js";
import { field, openSheet } from "../shared/sheet.js";

/** @param {string} label @param {string} url */
function shareable(label, url) {
  const input = el("input", { value: url, readOnly: true, onfocus: () => input.select() });
  const copy = button("Copy", async () => {
    input.select();
    // A plain-HTTP address has no clipboard API, but the old command still works there.
    const copied = await navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    );
    copy.textContent = copied || document.execCommand("copy") ? "Copied" : "Copy by hand";
  });
  copy.ariaLive = "polite";
  const share =
    "share" in navigator && button("Share", () => navigator.share({ url }).catch(() => {}));
  return el("div", "row", field(label, input), copy, share);
}

/** @param {Links} links */
export function openInvitation({ key, url, watch_key, watch_url, source, local_only }) {
  // Only the page can see the sub-path that a proxy has put it under.
  const own = source === "request";
  const play = own && key ? tableUrl(key) : url;
  const watch = own ? tableUrl(watch_key) : watch_url;
  openSheet(
    "Invite friends",
    local_only &&
      el(
        "p",
        "warning",
        "Only this computer can open these links. To let friends in, start the server with ",
        el("code", "", "--host 0.0.0.0"),
        " for your network, or behind a tunnel with ",
        el("code", "", "--public-url"),
        ".",
      ),
    play && shareable("Link to play", play),
    shareable("Link to watch", watch),
  );
}
