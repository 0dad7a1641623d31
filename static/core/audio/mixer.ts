// Routes the music through its echo and fader, and everything through a limiter to the speakers.
import { createVoices, type PlayNote } from "./voices.ts";

export interface Mixer {
  context: BaseAudioContext;
  play: PlayNote;
  effects: AudioNode;
  /** The way in for effects that come from one side. */
  effectsAt(pan: number): AudioNode;
  music: AudioNode;
  /** From 0 to 1, at first 0. It comes after the echo, so that it silences that too. */
  musicFader: AudioParam;
}

/** One echo on each side. The delays are unrelated, so the repeats blur into a room rather than a beat. */
const ECHOES = [{ seconds: 0.31, pan: -0.7 }, { seconds: 0.47, pan: 0.7 }];
const ECHO_FEEDBACK = 0.28;
const ECHO_CUTOFF_HZ = 1800;

/** The limiter passes amplitudes up to the knee untouched, and bends those up to the range under the ceiling. */
const KNEE = 0.7;
const CEILING = 0.95;
const RANGE = 4;
const CURVE_POINTS = 1025;

export function createMixer(context: BaseAudioContext): Mixer {
  const effects = createLimiter(context);
  const music = context.createGain();
  const fader = new GainNode(context, { gain: 0 });
  music.connect(fader).connect(effects);
  for (const { seconds, pan } of ECHOES) {
    const delay = new DelayNode(context, { delayTime: seconds });
    const repeat = music.connect(delay)
      .connect(new BiquadFilterNode(context, { frequency: ECHO_CUTOFF_HZ, Q: -3 }))
      .connect(new GainNode(context, { gain: ECHO_FEEDBACK }));
    repeat.connect(delay);
    repeat.connect(new StereoPannerNode(context, { pan })).connect(fader);
  }
  const sides = new Map([[0, effects]]);
  function effectsAt(pan: number): AudioNode {
    if (!sides.has(pan)) sides.set(pan, new StereoPannerNode(context, { pan })).get(pan)!.connect(effects);
    return sides.get(pan)!;
  }
  return { context, play: createVoices(context), effects, effectsAt, music, musicFader: fader.gain };
}

/** A curve rather than a compressor, which would delay every tap's sound and let peaks through. */
function createLimiter(context: BaseAudioContext): AudioNode {
  const room = CEILING - KNEE;
  const curve = Float32Array.from({ length: CURVE_POINTS }, (_, i) => {
    const x = (2 * i / (CURVE_POINTS - 1) - 1) * RANGE;
    const excess = Math.abs(x) - KNEE;
    return excess <= 0 ? x : Math.sign(x) * (KNEE + room * Math.tanh(excess / room));
  });
  const input = new GainNode(context, { gain: 1 / RANGE });
  input.connect(new WaveShaperNode(context, { curve })).connect(context.destination);
  return input;
}
