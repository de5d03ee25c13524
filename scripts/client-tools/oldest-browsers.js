// What the oldest browsers of client/package.json lack, by MDN's compatibility data.
// BROWSERSLIST_ENV=tv chooses those of the TV.

import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import browserslist from "browserslist";

export const features = createRequire(import.meta.url)("@mdn/browser-compat-data");

export const queries = browserslist.loadConfig({
  path: fileURLToPath(new URL("../../client", import.meta.url)),
});

const MDN_NAMES = { ios_saf: "safari_ios" };
const browsers = browserslist(queries).map((browser) => browser.split(" "));

const hasFeature = ([name, version], { __compat: { support } }) =>
  [support[MDN_NAMES[name] ?? name]]
    .flat()
    .some(
      ({ version_added: added, flags, prefix, alternative_name: alias }) =>
        added &&
        !(flags || prefix || alias) &&
        Number.parseFloat(added.replace("≤", "")) <= Number.parseFloat(version),
    );

/** The names that, in all of these groups where they occur, some supported browser lacks. */
export function tooNew(...groups) {
  const entries = groups.flatMap(Object.entries).filter(([, feature]) => feature.__compat);
  const safe = entries.filter(([, feature]) => browsers.every((each) => hasFeature(each, feature)));
  const safeNames = new Set(safe.map(([name]) => name));
  return [...new Set(entries.map(([name]) => name))].filter((name) => !safeNames.has(name));
}
