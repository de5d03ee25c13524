import { button, el, find, write } from "../../shared/dom.js";
import { absorbSecondTap } from "../../shared/double-tap.js";
import { avatar, nameTag } from "../../shared/name.js";
import { callBack } from "../attention.js";

const REACTIONS = [..."👍👏😂😮😭🔥🍀"];
const LINES_KEPT = 150;
const ROOMY = matchMedia("(width >= 72rem)");

/** The conversation, in the panel beside the felt (or over it, on a small screen). */
export class Chat {
  #log = find("#chat");
  #panel = find("#company");
  #call = find("#company .call");
  #opener = find("#open-company");
  /** @type {Map<ChatLine["id"], HTMLElement>} */
  #lines = new Map();
  #unread = 0;

  /** @param {Send} send */
  constructor(send) {
    const input = /** @type {HTMLInputElement} */ (find("#say input"));
    find("#say").onsubmit = async (event) => {
      event.preventDefault();
      const text = input.value.trim();
      input.value = "";
      if (text && !(await send({ do: "chat", text }))) input.value ||= text;
    };
    const react = (/** @type {string} */ emoji) =>
      button(emoji, () => send({ do: "react", emoji }));
    find("#reactions").append(...REACTIONS.map(react));
    this.#opener.onclick = () => this.#open(!!this.#panel.hidden);
    this.#call.onclick = () => {
      this.#open(false);
      absorbSecondTap();
    };
    this.#panel.onkeydown = ({ key }) => {
      if (key !== "Escape") return;
      this.#open(false);
      this.#opener.focus();
    };
    ROOMY.onchange = () => this.#open(ROOMY.matches);
    this.#open(ROOMY.matches);
    // The panel must not hide whatever has the focus.
    find("#felt").addEventListener("focusin", () => this.uncoverFelt());
  }

  /** @param {Scene} scene */
  show(scene) {
    const { table, you } = scene;
    const call = ROOMY.matches ? "" : callBack(scene);
    this.#call.hidden = !call;
    write(this.#call, call);
    const muted = table.muted.includes(you.player?.id ?? "");
    const bar =
      (!you.may_sit && "A watch link cannot chat.") ||
      (!you.player && "Give your name to chat.") ||
      (muted && "The host has muted you.");
    for (const part of [find("#say"), find("#reactions")]) {
      for (const control of part.querySelectorAll("button, input"))
        control.toggleAttribute("disabled", !!bar);
    }
    write(find("#chat-bar"), bar || "");
  }

  /** On a small screen the panel hides the cards, so it closes, unless the player is typing. */
  uncoverFelt() {
    if (!ROOMY.matches && !this.#panel.querySelector("input:focus")) this.#open(false);
  }

  /** @param {ChatLine[]} lines @param {boolean} replace whether they are all that is left */
  hear(lines, replace) {
    for (const [id, shown] of this.#lines) {
      if (replace && !lines.some((line) => line.id === id)) shown.remove();
      if (!shown.isConnected) this.#lines.delete(id);
    }
    for (const { id, player, text } of lines) {
      if (!this.#lines.has(id)) this.#lines.set(id, this.quote(player, text));
    }
    if (!replace && this.#panel.hidden) this.#count(this.#unread + lines.length);
  }

  /** Always with an avatar and a name, so that no player can pass for the dealer.
   * @param {Player} player @param {string} text */
  quote(player, text) {
    return this.#add(el("p", "said", avatar(player), nameTag(player), el("bdi", "", text)));
  }

  /** @param {string} text */
  note(text) {
    this.#add(el("p", "noted", text));
  }

  /** @param {HTMLElement} line */
  #add(line) {
    const log = this.#log;
    const following = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
    log.append(line);
    if (log.children.length > LINES_KEPT) log.firstChild?.remove();
    if (following) log.scrollTop = log.scrollHeight;
    return line;
  }

  /** @param {boolean} open */
  #open(open) {
    this.#panel.hidden = !open;
    this.#opener.ariaExpanded = `${open}`;
    this.#log.scrollTop = this.#log.scrollHeight;
    this.#count(0);
  }

  /** @param {number} unread */
  #count(unread) {
    this.#unread = unread;
    write(find("#unread"), unread ? `${unread}` : "");
  }
}
