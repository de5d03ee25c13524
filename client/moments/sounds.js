// Every sound, made from tones and filtered noise.

/** Where a sound goes, and when it starts on that context's clock.
 * @typedef {{out: AudioNode, at: number}} Cue */

const [G3, C4, E4, G4, C5, E5, G5, C6, E6] = [196, 262, 330, 392, 523, 659, 784, 1047, 1319];
const NOISE_SECONDS = 0.2;

/** Plays a source with a quick rise and a natural decay.
 * @param {Cue} cue @param {AudioScheduledSourceNode} source @param {AudioNode} last of its chain
 * @param {number} after @param {number} seconds @param {number} level */
function strike({ out, at }, source, last, after, seconds, level, rise = 0.004) {
  const start = at + after;
  const volume = new GainNode(out.context, { gain: 0 });
  volume.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(level, start + rise)
    .exponentialRampToValueAtTime(0.0005, start + seconds);
  last.connect(volume).connect(out);
  source.start(start);
  source.stop(start + seconds);
}

/** @param {Cue} cue @param {number} frequency @param {number} after @param {number} seconds
 * @param {number} level @param {OscillatorType} type */
function tone(cue, frequency, after, seconds, level, type = "sine") {
  const source = new OscillatorNode(cue.out.context, { frequency, type });
  strike(cue, source, source, after, seconds, level);
}

/** @type {AudioBuffer | undefined} */
let hiss;

/** @param {Cue} cue @param {number} frequency @param {number} after @param {number} seconds
 * @param {number} level @param {number} [rise] */
function noise(cue, frequency, after, seconds, level, rise) {
  const { context } = cue.out;
  if (!hiss) {
    hiss = context.createBuffer(1, context.sampleRate * NOISE_SECONDS, context.sampleRate);
    hiss.copyToChannel(
      Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(context, { buffer: hiss });
  // No two cards sound quite alike.
  const filter = new BiquadFilterNode(context, {
    type: "bandpass",
    frequency: frequency * (0.9 + Math.random() / 5),
  });
  strike(cue, source, source.connect(filter), after, seconds, level, rise);
}

/** Notes of a mallet on metal, one after another.
 * @param {Cue} cue @param {number[]} notes @param {number} gap @param {number} ring */
function bells(cue, notes, gap, ring, level = 0.13, after = 0) {
  notes.forEach((note, index) => {
    tone(cue, note, after + index * gap, ring, level);
    tone(cue, note * 4, after + index * gap, ring / 4, level / 6);
  });
}

/** It slides, and lands. @param {Cue} cue */
function card(cue, after = 0) {
  noise(cue, 3200, after, 0.11, 0.22, 0.035);
  noise(cue, 900, after + 0.06, 0.05, 0.3);
}

/** @param {Cue} cue @param {number[]} times at which a chip lands */
function chips(cue, times) {
  times.forEach((after, index) => {
    tone(cue, 2300 + (index % 3) * 240, after, 0.05, 0.1);
    noise(cue, 5200, after, 0.03, 0.2, 0.001);
  });
}

/** @satisfies {Record<string, (cue: Cue) => void>} */
export const SOUNDS = {
  card,
  cards(cue) {
    for (const after of [0, 0.07, 0.13, 0.2]) card(cue, after);
  },
  bet: (cue) => chips(cue, [0, 0.06]),
  payout: (cue) => chips(cue, [0, 0.07, 0.12, 0.2, 0.25, 0.29]),
  turn(cue) {
    tone(cue, 660, 0, 0.6, 0.2);
    tone(cue, 880, 0.13, 0.6, 0.2);
  },
  arrive: (cue) => bells(cue, [G5], 0, 0.3),
  win: (cue) => bells(cue, [C5, G5], 0.08, 0.45, 0.11),
  bust(cue) {
    // A phone's speaker has no bass, so these have overtones.
    tone(cue, 311, 0.1, 0.3, 0.2, "triangle");
    tone(cue, 233, 0.26, 0.55, 0.22, "triangle");
  },
  dealer_bust: (cue) => bells(cue, [G4, C5, E5], 0.09, 0.7, 0.15, 0.1),
  blackjack: (cue) => bells(cue, [C5, E5, G5, C6], 0.075, 0.9, 0.13, 0.1),
  long_21: (cue) => bells(cue, [G4, C5, E5, G5, C6, E6], 0.085, 1.1, 0.12, 0.1),
  streak: (cue) => bells(cue, [E5, G5, C6], 0.06, 0.4, 0.1),
  lead: (cue) => bells(cue, [G5, C6], 0.14, 0.7, 0.12),
  last_round(cue) {
    bells(cue, [G4, G4, G4], 0.3, 0.9);
  },
  finale(cue) {
    bells(cue, [G4, C5, E5, G5], 0.15, 0.5);
    bells(cue, [E5, G5], 0.15, 0.5, 0.13, 0.75);
    bells(cue, [C5, E5, G5, C6], 0.03, 2.2, 0.08, 1.2);
    for (const note of [G3, C4, E4]) tone(cue, note, 1.2, 2.2, 0.05, "triangle");
  },
};

/** @typedef {keyof typeof SOUNDS} Sound */
