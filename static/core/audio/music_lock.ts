// Agrees among the open tabs which one plays the music: of those that are willing, the one touched last.

const CHANNEL = "lianliankan-music";

/** A claim is the time of its sender's last touch. Null says that the holder has let go. */
type Message = number | null;

/**
 * A willing tab takes the musicLock at once and says so. It yields to a later touch and answers an earlier one
 * with its own, so crossed claims settle on one tab. Nobody waits for a reply, so a crashed tab blocks nothing.
 */
export class MusicLock {
  private readonly channel = typeof BroadcastChannel === "undefined"
    ? undefined
    : new BroadcastChannel(CHANNEL);
  private willing = false;
  private held = false;
  private touchedAt = 0;
  private latestHeard = 0;

  constructor(private readonly onChange: (held: boolean) => void) {
    this.channel?.addEventListener("message", ({ data }: MessageEvent<Message>) => this.hear(data));
  }

  touch(): void {
    // Later than every claim heard even if the clock was set back. The fraction breaks ties.
    this.touchedAt = Math.max(Date.now(), this.latestHeard + 1) + Math.random();
    this.claim();
  }

  setWilling(willing: boolean): void {
    if (willing === this.willing) return;
    this.willing = willing;
    if (willing) return this.claim();
    if (this.held) this.channel?.postMessage(null);
    this.hold(false);
  }

  private hear(message: Message): void {
    if (message === null) return this.claim();
    this.latestHeard = Math.max(this.latestHeard, message);
    if (message > this.touchedAt) this.hold(false);
    else if (this.held && message < this.touchedAt) this.claim();
  }

  private claim(): void {
    if (!this.willing) return;
    this.channel?.postMessage(this.touchedAt);
    this.hold(true);
  }

  private hold(held: boolean): void {
    this.held = held;
    this.onChange(held);
  }
}
