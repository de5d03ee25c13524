// Importing this gives the client's modules their words, as a page would.

import { readdirSync, readFileSync } from "node:fs";
import { learn } from "../../client/words/say.js";

const folder = new URL("../../server/upcard/words/en/", import.meta.url);
for (const name of readdirSync(folder)) learn(readFileSync(new URL(name, folder), "utf8"));
