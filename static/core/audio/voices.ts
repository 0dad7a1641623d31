// The instruments that music and effects share, each a filtered oscillator tuned to one pentatonic scale.
import { createRandom } from "../../../game/core/random.ts";

export type Voice = "zither" | "flute" | "bass" | "bell" | "wood" | "breath";

export interface Note {
  voice: Voice;
  /** Seconds from the start of the section or effect. */
  at: number;
  /** Steps along the scale from the tonic; five make an octave. */
  degree: number;
  /** Seconds until the note has died away. */
  length: number;
  /** Peak amplitude, from 0 to 1. */
  level: number;
  /** A degree to glide to. */
  to?: number;
}

interface Timbre {
  /** Strengths of the harmonics. Without them the voice is noise around its pitch. */
  harmonics?: number[];
  /** Seconds to full level. */
  attack: number;
  /** The filter's opening at the attack, in multiples of the pitch. It closes as a string's overtones die. */
  brightness?: number;
  /** Whether the note is held, with vibrato, rather than struck. */
  blown?: boolean;
}

const TIMBRES: Record<Voice, Timbre> = {
  zither: { harmonics: [1, 0.55, 0.4, 0.2, 0.06, 0.1, 0.06, 0.03], attack: 0.004, brightness: 9 },
  flute: { harmonics: [1, 0.2, 0.09, 0.02], attack: 0.11, blown: true },
  bass: { harmonics: [1, 0.4, 0.15, 0.05], attack: 0.025 },
  bell: { harmonics: [1, 0.12, 0, 0.16], attack: 0.003, brightness: 5 },
  wood: { harmonics: [1, 0.3, 0.25, 0.1], attack: 0.002 },
  breath: { attack: 0.015 },
};

/** D major pentatonic: D, E, F sharp, A and B, from the D above middle C. */
const TONIC_HZ = 293.66;
const SEMITONES = [0, 2, 4, 7, 9];

/** A struck note falls by this many time constants over its length, to about -48 dB. */
const DECAYS = 5.5;
const MELLOW = 2;
const MAX_CUTOFF_HZ = 7000;
const VIBRATO_HZ = 4.8;
const VIBRATO_CENTS = 11;
/** The share of a blown note that is held before it fades, and of a glide that is spent moving. */
const HELD = 0.7;
const MOVING = 0.5;
const NOISE_SAMPLES = 1 << 15;

export function frequency(degree: number): number {
  const octave = Math.floor(degree / 5);
  return TONIC_HZ * 2 ** (octave + SEMITONES[degree - octave * 5] / 12);
}

/** Schedules a note into `output`, counting its `at` from `origin` on the context's clock. */
export type PlayNote = (output: AudioNode, origin: number, note: Note) => void;

/** Builds the waves and the noise up front, so that playing a note only wires a few nodes. */
export function createVoices(context: BaseAudioContext): PlayNote {
  const waves = new Map<string, PeriodicWave>();
  for (const [voice, { harmonics }] of Object.entries(TIMBRES)) {
    if (!harmonics) continue;
    const sines = Float32Array.of(0, ...harmonics);
    waves.set(voice, context.createPeriodicWave(new Float32Array(sines.length), sines));
  }
  const noise = context.createBuffer(1, NOISE_SAMPLES, context.sampleRate);
  // Seeded, so that a short sound is as loud on one visit as on the next.
  const random = createRandom(1);
  noise.getChannelData(0).forEach((_, i, samples) => samples[i] = random() * 2 - 1);

  return (output, origin, { voice, at, degree, length, level, to }) => {
    const { attack, brightness, blown } = TIMBRES[voice];
    const wave = waves.get(voice);
    const hz = frequency(degree);
    const start = origin + at;
    const end = start + length;
    const run = (source: AudioScheduledSourceNode): void => {
      source.start(start);
      source.stop(end);
    };
    const tune = (pitch: AudioParam): void => {
      pitch.value = hz;
      if (to === undefined) return;
      pitch.setValueAtTime(hz, start).exponentialRampToValueAtTime(frequency(to), start + length * MOVING);
    };

    const envelope = context.createGain();
    const fade = blown ? start + length * HELD : start + attack;
    envelope.gain.value = 0;
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(level, start + attack)
      .setTargetAtTime(0, fade, (end - fade) / DECAYS);
    envelope.connect(output);

    if (!wave) {
      const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
      const band = new BiquadFilterNode(context, { type: "bandpass", Q: 2 });
      tune(band.frequency);
      source.connect(band).connect(envelope);
      return run(source);
    }

    const source = context.createOscillator();
    source.setPeriodicWave(wave);
    tune(source.frequency);
    if (brightness) {
      const filter = context.createBiquadFilter();
      filter.frequency.setValueAtTime(Math.min(hz * brightness, MAX_CUTOFF_HZ), start)
        .exponentialRampToValueAtTime(hz * MELLOW, start + length * MOVING);
      source.connect(filter).connect(envelope);
    } else source.connect(envelope);
    if (blown) {
      const vibrato = new OscillatorNode(context, { frequency: VIBRATO_HZ });
      const depth = context.createGain();
      depth.gain.setValueAtTime(0, start).linearRampToValueAtTime(VIBRATO_CENTS, fade);
      vibrato.connect(depth).connect(source.detune);
      run(vibrato);
    }
    run(source);
  };
}
