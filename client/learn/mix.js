// Which drill Today's ten minutes asks next.

/** Counting and playing take different thinking, so a drill keeps its turn for a while. */
const TURN_SECONDS = 45;

/** @param {Drill} drill */
const shareOf = (drill) => (drill.isOpen() ? drill.due() : 0);

/** Gives each open drill time in proportion to what is due in it. The first drill begins. */
export class Mix {
  #drills;
  #current;
  #turnSeconds = 0;
  /** @type {Map<Drill, number>} */
  #seconds = new Map();

  /** @param {Drill[]} drills */
  constructor(drills) {
    this.#drills = drills;
    this.#current = drills[0];
  }

  next() {
    if (this.#turnSeconds < TURN_SECONDS && shareOf(this.#current)) return this.#current;
    const loads = this.#drills.map(
      (drill) => ((this.#seconds.get(drill) ?? 0) + TURN_SECONDS / 2) / shareOf(drill),
    );
    this.#turnSeconds = 0;
    this.#current = this.#drills[loads.indexOf(Math.min(...loads))];
    return this.#current;
  }

  /** @param {number} seconds that the last question took */
  spend(seconds) {
    this.#turnSeconds += seconds;
    this.#seconds.set(this.#current, (this.#seconds.get(this.#current) ?? 0) + seconds);
  }
}
