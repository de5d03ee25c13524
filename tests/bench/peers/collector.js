import { createInterface } from "node:readline";

/**
 * Collects all garbage for each line of input, and answers with a line. The benchmark asks before
 * it reads a peer's memory, so as not to charge it for what V8 merely has not got round to.
 */
export async function collectOnRequest() {
  for await (const _ of createInterface({ input: process.stdin })) {
    globalThis.gc?.({ type: "major", execution: "sync", flavor: "last-resort" });
    console.log("collected");
  }
  process.exit();
}
