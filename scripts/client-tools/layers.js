// An ESLint rule: the client's folders import one way.

import { dirname, relative, resolve } from "node:path";
import { CLIENT } from "./bundles.js";

/** A folder may import those of later rows, and no other of its own row. */
const LAYERS = [
  ["admin", "learn", "lobby", "table", "tv"],
  ["learn/screens"],
  ["learn/counting"],
  ["learn/strategy"],
  ["learn/progress"],
  ["table/host", "tv/device"],
  ["table/panels", "table/knockout"],
  ["table/dock"],
  ["table/felt"],
  ["table/party"],
  ["history", "moments"],
  ["coach", "evening", "club", "hosting"],
  ["account", "charts", "fairness", "input", "languages", "seats"],
  ["live"],
  ["shared"],
  ["words"],
];

const folderOf = (path) => relative(CLIENT, dirname(path));
const rowOf = (folder) => LAYERS.findIndex((row) => row.includes(folder));
const pageOf = (folder) => LAYERS[0].find((page) => page === folder.split("/")[0]);

function objection(from, to) {
  if (from === to) return;
  const unlisted = [from, to].find((folder) => rowOf(folder) < 0);
  if (unlisted !== undefined) return `Give ${unlisted}/ a row in scripts/client-tools/layers.js.`;
  if (pageOf(to) && pageOf(to) !== pageOf(from)) return `${to}/ belongs to one page.`;
  if (rowOf(to) <= rowOf(from)) return `${from}/ may not import ${to}/, which is not below it.`;
}

export const oneWay = {
  create: ({ filename, report }) => ({
    "[source.type='Literal']"({ source }) {
      const imported = resolve(dirname(filename), source.value);
      const isOurs = source.value[0] === "." && !source.value.includes("/node_modules/");
      const message = isOurs && objection(folderOf(filename), folderOf(imported));
      if (message) report({ node: source, message });
    },
  }),
};
