// The page's sound: unlocks audio on a gesture, follows the two switches and plays the effects.
import { MusicLock } from "./music_lock.ts";
import { effectNotes, type Sound } from "./effects.ts";
import { createMixer, type Mixer } from "./mixer.ts";
import { Music } from "./music.ts";
import type { Note } from "./voices.ts";

export type { Sound };

/** Seconds within which a sound isn't repeated on one side, so that twenty tiles landing together make one knock. */
const MIN_REPEAT = 0.04;
/** Seconds from now to an effect's start. An attack scheduled in the past would click. */
const EFFECT_LEAD = 0.008;
/** A note takes about 0.15 ms to wire, so longer effects wait until the caller has finished. */
const MAX_NOTES_IN_TAP = 2;
/** Seconds left for the music to fade before the device is put to sleep. */
const SLEEP_DELAY = 0.5;

let switches = { music: false, effects: false };
let touched = false;
let leaving = false;
let musicLock: MusicLock | undefined;
let audio: { context: AudioContext; mixer: Mixer; music: Music } | undefined;
const lastPlayed = new Map<string, number>();

/** Call once. The listeners stay, so the first gesture after a call or a screen lock brings the sound back. */
export function startAudio(): void {
  musicLock = new MusicLock((held) => audio?.music.setPlaying(held));
  const onGesture = (): void => {
    touched = true;
    musicLock?.touch();
    update();
  };
  const onPageChange = ({ type }: Event): void => {
    leaving = type === "pagehide";
    update();
  };
  // Capturing puts these ahead of the page's own handlers. A finger's pointerdown unlocks nothing.
  addEventListener("pointerup", onGesture, true);
  addEventListener("keydown", onGesture, true);
  addEventListener("padpress", onGesture);
  addEventListener("pagehide", onPageChange);
  addEventListener("pageshow", onPageChange);
  document.addEventListener("visibilitychange", update);
}

export function setAudio({ music, effects }: { music: boolean; effects: boolean }): void {
  switches = { music, effects };
  update();
}

/** For "match", `step` is the combo count, which raises the pitch. `pan` runs from -1 at the left to 1 at the right. */
export function playSound(sound: Sound, step = 0, pan = 0): void {
  if (!switches.effects || audio?.context.state !== "running" || !isShown()) return;
  const { mixer, context: { currentTime } } = audio;
  const key = sound + pan;
  if (currentTime - (lastPlayed.get(key) ?? -Infinity) < MIN_REPEAT) return;
  lastPlayed.set(key, currentTime);
  const notes = effectNotes(sound, step);
  if (notes.length > MAX_NOTES_IN_TAP) setTimeout(() => playEffect(mixer, notes, pan));
  else playEffect(mixer, notes, pan);
}

function playEffect({ context, play, effectsAt }: Mixer, notes: Note[], pan: number): void {
  const start = context.currentTime + EFFECT_LEAD;
  try {
    for (const note of notes) play(effectsAt(pan), start, note);
  } catch {
    // A lost sound must not cost the player the move.
  }
}

function isShown(): boolean {
  return !leaving && !document.hidden;
}

function isWanted(): boolean {
  return touched && (switches.music || switches.effects) && isShown();
}

function update(): void {
  try {
    if (isWanted()) wake();
    else if (audio?.context.state === "running") sleepSoon(audio.context);
  } catch {
    // No Web Audio, or no device to be had: the game is silent, and the next gesture tries again.
  }
  offerMusic();
}

function offerMusic(): void {
  musicLock?.setWilling(switches.music && isShown() && audio?.context.state === "running");
}

function wake(): void {
  if (!audio) {
    const context = new AudioContext();
    const mixer = createMixer(context);
    audio = { context, mixer, music: new Music(mixer, Date.now()) };
    context.addEventListener("statechange", offerMusic);
  }
  // While audio is locked or interrupted this promise may never settle.
  if (audio.context.state !== "running") audio.context.resume().catch(() => {});
}

/** A running context drains a battery even in silence. The wait is on its clock, as hidden tabs slow timers. */
function sleepSoon(context: AudioContext): void {
  const silence = new ConstantSourceNode(context, { offset: 0 });
  silence.onended = () => {
    if (!isWanted()) context.suspend().catch(() => {});
  };
  silence.connect(context.destination);
  silence.start();
  silence.stop(context.currentTime + SLEEP_DELAY);
}
