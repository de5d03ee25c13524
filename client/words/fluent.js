// Built once for all pages, so that a phone fetches it once.

export {
  FluentBundle,
  FluentResource,
} from "../../scripts/client-tools/node_modules/@fluent/bundle/esm/index.js";
