import { tableUrl } from "../shared/api.js";
import { el } from "../shared/dom.js";
import { qrCode, shareableLink } from "../shared/share.js";
import { openSheet } from "../shared/sheet.js";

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
    !local_only && qrCode(play ?? watch),
    play && shareableLink("Link to play", play),
    shareableLink("Link to watch", watch),
  );
}
