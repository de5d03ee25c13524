import { api, ROOT, tableUrl } from "../../shared/api.js";
import { el, fill } from "../../shared/dom.js";
import { recall, remember } from "../../shared/memory.js";
import { localOnlyWarning, qrCode, shareableLink } from "../../shared/share.js";
import { choice, field } from "../../shared/sheet.js";

/** The address that the host picked, for as long as the machine has it.
 * @param {Links["choices"]} choices */
const picked = (choices) => choices?.find((root) => root === recall("address", ""));

/** @param {Links} links */
export function addresses({ key, url, watch_key, watch_url, source, choices }) {
  const root = picked(choices);
  if (root) return { play: key && `${root}/t/${key}`, watch: `${root}/t/${watch_key}` };
  // Only the page can see the sub-path that a proxy has put it under.
  if (source !== "request") return { play: url, watch: watch_url };
  return { play: key && tableUrl(key), watch: tableUrl(watch_key) };
}

/** Asking again gives the same code, and renews it.
 * @param {string} key to play @returns {Promise<{code: string, seconds: number}>} */
export const askForCode = (key) => api(`tables/${key}/code`, {});

/** @param {string} code */
export const inTwoGroups = (code) => `${code.slice(0, 3)} ${code.slice(3)}`;

/** The front page, where a code goes, as one would type it. @param {string} link to a table */
export const addressToType = (link) => link.replace(/^https?:\/\/|\/t\/[^/]*$/g, "");

/** Its space is kept while it loads, so that nothing moves.
 * @param {string} key @param {string} link to play */
function joinCode(key, link) {
  const code = el("b", "", "··· ···");
  const where = el("small", "", `Enter this code at ${addressToType(link)}`);
  askForCode(key).then(
    (answer) => fill(code, inTwoGroups(answer.code)),
    (error) => fill(where, error.message),
  );
  return el("p", "join-code", code, where);
}

/** @param {Links} links */
function codeAndLinks(links) {
  const { play, watch } = addresses(links);
  const tv = new URL(`tv/${links.key ?? links.watch_key}`, ROOT).href;
  return [
    links.local_only ? localOnlyWarning(links.needs_public_url) : qrCode(play ?? watch),
    links.key && play && joinCode(links.key, play),
    play && shareableLink("Link to play", play),
    shareableLink("Link to watch", watch),
    el("a", { className: "button", href: tv, target: "_blank" }, "Open the TV"),
  ];
}

/** @param {Links} links */
function invitation(links) {
  const { choices } = links;
  if (!choices) return codeAndLinks(links);
  const shown = el("div", "live", ...codeAndLinks(links));
  const options = choices.map((root) => [root, new URL(root).hostname]);
  const picker = choice(options, picked(choices));
  picker.onchange = () => {
    remember("address", picker.value);
    fill(shown, ...codeAndLinks(links));
  };
  return [shown, field("Friends cannot connect? Try another", picker)];
}

/** @param {import("./controls.js").Controls} controls */
export const openInvitation = (controls) =>
  controls.openLive(
    "Invite friends",
    ({ you }) => you.links,
    ({ you }) => invitation(you.links),
  );
