// A knock-out on a player's page: its rules, my race, sealed bets and cuts. It is fetched for one.

import { mySeat, playsForTheWin } from "../../live/queries.js";
import { el, find, redraw, write } from "../../shared/dom.js";
import { say } from "../../words/say.js";
import { CutBanner } from "./cut.js";
import { quickBets } from "./quick-bets.js";
import { prizeOf, raceInWords } from "./race.js";

/** @typedef {NonNullable<Table["evening"]["stage"]>} Stage */

const BUTTONS = ["line", "all", "another", "smallest", "half"];

/** @param {Seat} mine @param {Table} table */
const isBroke = ({ chips, hands }, { phase }) =>
  (chips ?? 0) < 1 && (phase === "waiting" || !hands.length);

export class Knockout {
  #rules = el("ol", { id: "briefing" });
  #race = el("p", { id: "race", role: "status" });
  #cut = new CutBanner();
  /** The round for which I asked for another amount. */
  #typingIn = 0;

  /** @param {import("../dock/dock.js").Dock} dock @param {() => void} draw */
  constructor(dock, draw) {
    this.draw = draw;
    find("#strips").append(this.#race);
    for (const name of BUTTONS) dock.add(name, el("button", "sealed"));
    dock.knockout = this;
    document.addEventListener("visibilitychange", draw);
  }

  /** @param {Scene} scene */
  show(scene) {
    const { shown, you } = scene;
    const { stage, started, over } = shown.evening;
    const mine =
      mySeat(shown, you) ?? shown.former.find(({ player }) => player.id === you.player?.id);
    const racing = stage && started && !over && !scene.closed && mine;
    write(this.#race, racing ? raceInWords(mine, shown) : "");
    const race = racing ? mine.race : null;
    this.#race.className = race?.margin ? (race.through ? "ahead" : "behind") : "";
    this.#cut.show(scene, mine);

    const briefs = document.body.classList.toggle("briefing", !!stage && !started);
    if (!briefs) return this.#rules.remove();
    if (!this.#rules.isConnected) find("#progress").after(this.#rules);
    redraw(this.#rules, shown.stage_rounds, () => [
      el("li", "", say("knockout-rule-stages", { rounds: shown.stage_rounds })),
      el("li", "", say("knockout-rule-bets")),
      el("li", "", say("knockout-rule-comeback")),
    ]);
  }

  /** Nothing once I have asked for the rack.
   * @param {Scene} scene @param {Seat} mine @param {Stage} stage
   * @returns {Record<string, Offer> | undefined} */
  offers({ shown, you }, mine, stage) {
    const { round } = shown;
    if (this.#typingIn === round) return;
    const prize = prizeOf(mine, shown);
    const ready = mine.ready ? [] : [{ do: "ready", round }];
    const bets = Object.entries(quickBets(mine, stage.smallest_bet)).map(([name, chips]) => [
      name,
      {
        label: say(`sealed-${name}`, { chips, prize }),
        commands: [{ do: "bet", round, amount: chips }, ...ready],
        chosen: mine.ready && chips === you.bet,
      },
    ]);
    const openRack = () => {
      this.#typingIn = round;
      this.draw();
    };
    const another = { label: say("sealed-another"), commands: [], act: openRack };
    return { ...Object.fromEntries(bets), another };
  }

  /** The dock's two lines, where a knock-out has more to say than the usual ones.
   * @param {Scene} scene @param {Seat} mine @param {Stage} stage @param {string[]} usual */
  reword({ shown, you, reading }, mine, stage, usual) {
    const [headline, detail] = usual;
    if (reading && mine.hands.length) return usual;
    if (isBroke(mine, shown))
      return [
        say("prompt-broke"),
        say(playsForTheWin(shown) ? "broke-in-final" : "broke-in-stage"),
      ];
    const { smallest } = quickBets(mine, stage.smallest_bet);
    if (shown.phase !== "waiting" && mine.hands.length) return usual;
    if (mine.sitting_out) return [headline, say("sealed-forfeit", { chips: smallest })];
    if (shown.phase !== "waiting") return usual;
    if (mine.ready) return [headline, say("sealed-is-in", { chips: you.bet ?? smallest })];
    return [
      headline,
      shown.deadline || !detail ? say("sealed-default", { chips: you.bet ?? smallest }) : detail,
    ];
  }
}
