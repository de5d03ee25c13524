// An ESLint rule: what a player reads comes from the catalogue, with the arguments that it takes.

import { readdirSync, readFileSync } from "node:fs";

const ENGLISH = new URL("../../server/upcard/words/en/", import.meta.url);
const MESSAGES = new Map(
  readdirSync(ENGLISH)
    .flatMap((name) => readFileSync(new URL(name, ENGLISH), "utf8").split(/^(?=[a-z#])/m))
    .map((entry) => [entry.split(" ")[0], entry]),
);

/** A capitalised word, or three words in a row. */
const PROSE = /(^|[ .!?])[A-Z][a-z]+([ .,!?:…]|$)|(^| )[a-z]+ [a-z]+ [a-z]+( |$)/;
/** The product, the keyboard's keys, a font, and a fault in the page's own code. */
const NOT_PROSE = ["Upcard", "Enter", "Escape", "Key", "Georgia, serif", "The page has no "];

const keysIn = (node) =>
  node.type === "ConditionalExpression"
    ? [node.consequent, node.alternate].flatMap(keysIn)
    : node.type === "Literal"
      ? [node.value]
      : [];

function objection(key, facts) {
  if (!MESSAGES.has(key)) return `The catalogue has no ${key}.`;
  // Only a plain object shows what it holds.
  const given = facts ? facts.properties?.map((property) => property.key?.name) : [];
  if (!given?.every(Boolean)) return;
  const needed = [...MESSAGES.get(key).matchAll(/[{(] ?\$(\w+)/g)].map(([, name]) => name);
  const missing = needed.find((name) => !given.includes(name));
  return missing && `${key} needs ${missing}.`;
}

export const inTheCatalogue = {
  create: ({ report }) => ({
    "Literal, TemplateElement"(node) {
      const text = node.value?.cooked ?? node.value;
      if (typeof text === "string" && PROSE.test(text) && !NOT_PROSE.includes(text))
        report({ node, message: "Put this in server/upcard/words/en, and `say` its key." });
    },
    "CallExpression[callee.name=/^say(With)?$/]"(node) {
      const [key, facts] = node.arguments;
      for (const message of keysIn(key).map((one) => objection(one, facts)))
        if (message) report({ node, message });
    },
    "CallExpression[callee.name=say]:not(:function *, PropertyDefinition *)"(node) {
      report({ node, message: "Say it where it is shown: a module may load before its words." });
    },
  }),
};
