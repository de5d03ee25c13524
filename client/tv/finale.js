// The end of an evening, on one screen.

import { awards } from "../evening/awards.js";
import { chart } from "../evening/chart.js";
import { podium } from "../evening/podium.js";
import { headline, occasion } from "../evening/wording.js";
import { el, find, redraw } from "../shared/dom.js";

const CONFETTI = 40;
/** The letters that fit on one line at the full size. */
const SHORT_HEADLINE = 24;

function confetti() {
  const scraps = Array.from({ length: CONFETTI }, (_, index) => {
    const scrap = el("i");
    scrap.style.left = `${(100 * index) / CONFETTI}%`;
    scrap.style.animationDelay = `${1.2 + 3 * Math.random()}s`;
    return scrap;
  });
  return el("div", "confetti", ...scraps);
}

/** @param {EveningResult} result */
export function showFinale(result) {
  const words = headline(result);
  const heading = el("h2", words.length > SHORT_HEADLINE ? "long" : "", words);
  redraw(find("#finale"), result, () => [
    el("hgroup", "", heading, el("p", "", occasion(result))),
    podium(result),
    chart(result),
    awards(result),
    confetti(),
  ]);
  find("#finale .podium").classList.toggle("with-ties", !!document.querySelector(".tied"));
}
