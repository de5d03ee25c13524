// Asks for a count, which is stepped with a thumb or typed.

import { button, el } from "../../shared/dom.js";
import { notify } from "../../shared/notices.js";
import { wholeNumber } from "../../shared/numbers.js";
import { gain } from "../../shared/words.js";
import { say } from "../../words/say.js";

/** Any dash is a minus, and an empty field is 0, as it shows. @param {string} typed */
export function readCount(typed) {
  const text = typed.normalize("NFKC").replace(/[\p{Cf}\s]/gu, "");
  const size = text ? wholeNumber(text.replace(/^[+−\p{Pd}]/u, "")) : 0;
  return size && /^[−\p{Pd}]/u.test(text) ? -size : size;
}

/** @param {Stage} stage @param {string} question @param {string} [spoken] @returns {Promise<number>} */
export function askCount(stage, question, spoken) {
  // A phone's own keypad would cover the buttons, and many have no minus.
  const field = el("input", {
    inputMode: "none",
    dir: "ltr",
    ariaLabel: question,
    placeholder: gain(0),
    autocomplete: "off",
  });

  /** @param {number} step */
  function add(step) {
    field.value = gain((readCount(field.value) ?? 0) + step);
    stage.speak(field.value);
  }

  /** @param {string} sign @param {string} ariaLabel @param {number} step */
  const stepper = (sign, ariaLabel, step) =>
    Object.assign(
      button(sign, () => add(step), "stepper"),
      { ariaLabel },
    );

  field.onkeydown = (event) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    add(event.key === "ArrowUp" ? 1 : -1);
    field.select();
  };

  // The steppers are lowest, so one tap too many at the last card checks nothing.
  const form = el(
    "form",
    "count-field",
    field,
    el("button", "primary", say("quiz-check")),
    stepper("−", say("quiz-less"), -1),
    stepper("+", say("quiz-more"), 1),
  );
  stage.pose(question, spoken);
  const answered = stage.take((answer) => {
    form.onsubmit = (event) => {
      event.preventDefault();
      const count = readCount(field.value);
      if (count !== null) return answer(count);
      notify(say("count-not-whole"));
      field.select();
    };
    return [form];
  });
  field.focus({ preventScroll: true });
  return answered;
}
