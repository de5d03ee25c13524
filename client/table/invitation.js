import { tableUrl } from "../shared/api.js";
import { localOnlyWarning, qrCode, shareableLink } from "../shared/share.js";

/** @param {Links} links */
export function addresses({ key, url, watch_key, watch_url, source }) {
  // Only the page can see the sub-path that a proxy has put it under.
  if (source !== "request") return { play: url, watch: watch_url };
  return { play: key && tableUrl(key), watch: tableUrl(watch_key) };
}

/** @param {Links} links */
function invitation(links) {
  const { play, watch } = addresses(links);
  return [
    links.local_only ? localOnlyWarning() : qrCode(play ?? watch),
    play && shareableLink("Link to play", play),
    shareableLink("Link to watch", watch),
  ];
}

/** @param {import("./controls.js").Controls} controls */
export const openInvitation = (controls) =>
  controls.openLive(
    "Invite friends",
    ({ you }) => you.links,
    ({ you }) => invitation(you.links),
  );
