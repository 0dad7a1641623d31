// Feeds the score to the audio clock a little ahead of time, from a timer that runs only while it plays.
import type { Mixer } from "./mixer.ts";
import { composeSection } from "./score.ts";
import type { Note } from "./voices.ts";

const TIMER_MS = 250;
/** Seconds scheduled ahead, and so the longest stall of the page that the music rides out. */
const LOOK_AHEAD = 1.2;
/** Seconds before the first note, in which the tab that played before fades out. */
const LEAD_IN = 0.4;
const FADE_TIME_CONSTANT = 0.05;

export class Music {
  private timer: ReturnType<typeof setInterval> | undefined;
  private nextSection = 0;
  /** What is left of the current section, and where it starts and ends on the audio clock. */
  private notes: Note[] = [];
  private start = 0;
  private end = 0;

  constructor(private readonly mixer: Mixer, private readonly seed: number) {}

  /** Starting again opens the next section, so the music never comes in halfway through a phrase. */
  setPlaying(playing: boolean): void {
    if (playing === (this.timer !== undefined)) return;
    const { context, musicFader } = this.mixer;
    musicFader.setTargetAtTime(Number(playing), context.currentTime, FADE_TIME_CONSTANT);
    clearInterval(this.timer);
    this.timer = playing ? setInterval(() => this.schedule(), TIMER_MS) : undefined;
    this.notes = [];
    this.end = 0;
  }

  private schedule(): void {
    const { context, play, music } = this.mixer;
    const now = context.currentTime;
    if (!this.notes.length && this.end < now + LOOK_AHEAD) {
      const { notes, seconds } = composeSection(this.seed, this.nextSection++);
      this.notes = notes;
      this.start = Math.max(this.end, now + LEAD_IN);
      this.end = this.start + seconds;
    }
    while (this.notes.length && this.start + this.notes[0].at < now + LOOK_AHEAD) {
      const note = this.notes.shift()!;
      // Notes missed in a stall are dropped; played late, they would all sound at once.
      if (this.start + note.at >= now) play(music, this.start, note);
    }
  }
}
