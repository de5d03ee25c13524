// The strip above the felt, which the count and the advice share.

import { el, fill, find } from "../shared/dom.js";

export const countBox = el("div", { id: "count", hidden: true });
export const adviceBox = el("div", { id: "advice", role: "status" });

fill(find("#coach"), countBox, adviceBox);
