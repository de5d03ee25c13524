// The beginner's path.

/** @import { Course, Item, StepName } from "./types.js" */

/** In order. @type {StepName[]} */
export const STEPS = [
  "basics",
  "stiff",
  "doubles",
  "surrender",
  "soft",
  "pairs",
  "insurance",
  "open",
  "solo",
];

/** @param {Item} item @param {Course["variant"]} variant @returns {StepName} */
export function stepOf(item, variant) {
  const { kind, reason } = item;
  if (variant !== "standard") return variant;
  if (kind !== "hard") return kind === "pair" ? "pairs" : kind;
  if (reason.includes("surrender")) return "surrender";
  if (reason.includes("double") || reason === "no-peek") return "doubles";
  return reason === "hit-safe" || reason === "stand-high" ? "basics" : "stiff";
}
