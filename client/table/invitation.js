import { tableUrl } from "../shared/api.js";
import { localOnlyWarning, qrCode, shareableLink } from "../shared/share.js";
import { openSheet } from "../shared/sheet.js";

/** @param {Links} links */
export function addresses({ key, url, watch_key, watch_url, source }) {
  // Only the page can see the sub-path that a proxy has put it under.
  if (source !== "request") return { play: url, watch: watch_url };
  return { play: key && tableUrl(key), watch: tableUrl(watch_key) };
}

/** @param {Links} links */
export function openInvitation(links) {
  const { play, watch } = addresses(links);
  const { local_only } = links;
  openSheet(
    "Invite friends",
    local_only ? localOnlyWarning() : qrCode(play ?? watch),
    play && shareableLink("Link to play", play),
    shareableLink("Link to watch", watch),
  );
}
