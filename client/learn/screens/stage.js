// The frame in which every drill asks. drill.d.ts says what each method does.

import { Presses } from "../../input/presses.js";
import { button, el, fill, find, icon, write } from "../../shared/dom.js";
import { DOUBLE_TAP_MS } from "../../shared/double-tap.js";
import { notify } from "../../shared/notices.js";
import { actionLabel } from "../../shared/words.js";
import { sentences } from "../../words/joining.js";
import { say } from "../../words/say.js";
import { writeToFit } from "../../words/width.js";

/** @import { Child } from "../../shared/dom.js" */

/** @type {Record<string, string>} */
const KEYS = {
  hit: "H",
  stand: "S",
  double: "D",
  split: "P",
  surrender: "U",
  insure: "I",
  decline: "O",
};
const MOST_SPOKEN = 4;

const [felt, verdict, prompt, answers, spoken] = [
  "#felt",
  "#verdict",
  "#prompt",
  "#moves",
  "#spoken",
].map((selector) => find(selector));

let questions = 0;
const presses = new Presses(answers, showWhetherOpen);

function showWhetherOpen() {
  answers.ariaDisabled = `${!presses.open}`;
}

answers.addEventListener(
  "click",
  (click) => {
    if (presses.accepts(click)) return;
    click.preventDefault();
    click.stopPropagation();
  },
  { capture: true },
);
// A held Enter would answer one question after another.
answers.addEventListener(
  "keydown",
  (key) => key.repeat && key.key === "Enter" && key.preventDefault(),
);

/** @param {string} [key] */
const keyCap = (key) => key && el("kbd", { ariaHidden: "true" }, key);

/** Each is made once, so that it keeps the focus from one hand to the next.
 * @type {Record<string, HTMLButtonElement>} */
const moveButtons = {};

/** @param {string} move */
function moveButton(move) {
  const [label, key] = [el("span"), KEYS[move]];
  writeToFit(label, actionLabel(move));
  const made = el("button", { ariaKeyShortcuts: key }, icon(move), label, keyCap(key));
  made.dataset.do = move;
  return made;
}

/** @param {Child[]} controls */
function offer(controls) {
  const isSame = controls.length === answers.children.length;
  if (isSame && controls.every((control, index) => control === answers.children[index])) return;
  const hadFocus = answers.contains(document.activeElement);
  fill(answers, ...controls);
  if (hadFocus) answers.focus({ preventScroll: true });
}

/** @param {AbortSignal} signal that ends this visit to the stage @returns {Stage} */
export function openStage(signal) {
  for (const part of [felt, verdict, prompt, answers, spoken]) fill(part);

  /** @template Value @param {(done: (value: Value) => void) => void} start @returns {Promise<Value>} */
  const untilLeft = (start) =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const leave = () => reject(signal.reason);
      signal.addEventListener("abort", leave, { once: true });
      start((value) => {
        signal.removeEventListener("abort", leave);
        resolve(value);
      });
    });

  /** @param {number} ms @returns {Promise<void>} */
  const pass = (ms) =>
    untilLeft((done) => {
      const end = () =>
        document.hidden
          ? document.addEventListener("visibilitychange", () => setTimeout(end, ms), { once: true })
          : done();
      setTimeout(end, ms);
    });

  /** @type {Stage} */
  const stage = {
    felt,

    pose(line, heard = line) {
      verdict.classList.add("past");
      if (verdict.classList.contains("wrong")) fill(verdict);
      write(prompt, line);
      stage.speak(heard);
    },

    speak(text) {
      if (text) spoken.append(el("p", "", text));
      if (spoken.children.length > MOST_SPOKEN) spoken.firstChild?.remove();
    },

    take: (controls) =>
      untilLeft((answer) => {
        presses.ask(`${++questions}`);
        showWhetherOpen();
        offer(controls(answer));
      }),

    choose: (choices, columns = choices.length) =>
      stage.take((answer) => {
        const buttons = choices.map(({ value, label, key, primary }) => {
          const choice = button(label, () => answer(value), primary ? "primary" : "");
          choice.ariaKeyShortcuts = key ?? null;
          return choice;
        });
        const row = el("div", "plain", ...buttons);
        row.style.setProperty("--across", `${columns}`);
        return [row];
      }),

    move: (moves) =>
      stage.take((answer) =>
        moves.map(({ move, allowed, why = "" }) => {
          moveButtons[move] ??= moveButton(move);
          moveButtons[move].classList.toggle("unavailable", !allowed);
          return Object.assign(moveButtons[move], {
            title: allowed ? "" : why,
            ariaDisabled: allowed ? null : "true",
            onclick: () => (allowed ? answer(move) : notify(why)),
          });
        }),
      ),

    async judge({ right, headline, detail = "", waits = !right, offer: other }) {
      verdict.className = right ? "right" : "wrong";
      fill(verdict, el("b", "", headline), detail && el("span", "", detail));
      stage.speak(sentences(headline, detail));
      if (!waits && !other) return pass(DOUBLE_TAP_MS).then(() => false);
      fill(prompt);
      return goOn(say("learn-next"), other);
    },

    async teach(title, ...content) {
      const parts = content.map((part) => (typeof part === "string" ? el("p", "", part) : part));
      const lesson = el("div", { className: "lesson", tabIndex: 0 }, el("h2", "", title), ...parts);
      fill(felt, lesson);
      fill(verdict);
      stage.pose("", [...lesson.children].map((part) => part.textContent).join(" "));
      await goOn(say("learn-got-it"));
      fill(felt);
    },

    wait(ms) {
      offer([]);
      return pass(ms);
    },
  };

  /** @param {string} label @param {string} [other] the label of a second button */
  function goOn(label, other) {
    const next = { value: false, label, primary: true };
    const chosen = stage.choose(other ? [{ value: true, label: other }, next] : [next]);
    find(".primary", answers).focus({ preventScroll: true });
    return chosen;
  }

  return stage;
}
