import { betDrill } from "./bet-drill.js";
import { countdownDrill } from "./countdown-drill.js";
import { runningDrill } from "./running-drill.js";

/** @param {import("../strategy/types.js").Course} course */
export const countingDrills = (course) => [
  runningDrill(course),
  countdownDrill(course),
  betDrill(course),
];
