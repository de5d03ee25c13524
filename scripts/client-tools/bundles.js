// How esbuild makes each page's scripts and style sheets.

import { basename, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export const CLIENT = fileURLToPath(new URL("../../client", import.meta.url));

const OPTIONS = {
  absWorkingDir: CLIENT,
  outdir: ".",
  allowOverwrite: true,
  write: false,
  metafile: true,
  bundle: true,
  minify: true,
  charset: "utf8",
};

/** @param {string} name of a page */
const targetOf = (name) => [name === "tv" ? "chrome87" : "chrome112", "safari16.5", "firefox125"];

const texts = ({ outputFiles }) =>
  outputFiles.map(({ path, text }) => [relative(CLIENT, path), text]);

/** A style sheet or a classic script with all that it imports, as a list of one [path, text]. */
export async function bundle(path) {
  const target = targetOf(basename(path, ".css"));
  return texts(await build({ ...OPTIONS, target, entryPoints: [path], outbase: "." }));
}

/**
 * A page's main.js, a file for each `import()` that it leads to, and the chunks that those share.
 * Each page is split alone: chunks for every mix of pages would cost the table a round trip.
 */
export async function bundleModules(page) {
  const result = await build({
    ...OPTIONS,
    entryPoints: [`${page}/main.js`],
    target: targetOf(page),
    outdir: page,
    format: "esm",
    splitting: true,
  });
  const { outputs } = result.metafile;
  const neededBy = (path) =>
    outputs[path].imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => path);
  const entries = Object.keys(outputs).filter((path) => outputs[path].entryPoint);

  // A file is named after the entries that need it, as in main.extras.js. A hash would rename it
  // at each edit, and the server puts a version in every address anyway.
  const nameOf = (path) =>
    entries
      .filter((entry) => entry === path || neededBy(entry).includes(path))
      .map((entry) => basename(outputs[entry].entryPoint, ".js"))
      .join(".");
  const renamed = (text) =>
    Object.keys(outputs).reduce(
      (text, path) => text.replaceAll(basename(path), `${nameOf(path)}.js`),
      text,
    );
  const files = texts(result).map((file) => file.map(renamed));
  if (new Map(files).size < files.length)
    throw new Error(`Two modules that ${page}/main.js loads with import() have the same name`);
  return { files, chunks: neededBy(`${page}/main.js`).map(renamed) };
}
