// Says when gamepads steer a board and when they work the screen's buttons.

/** Milliseconds. A player who is still tapping away as a round ends must not press what has come up. */
const AFTER_PLAY = 800;

let steeredAt = -Infinity;
/** The screen on which a player has stepped off the board, to reach the buttons round it. */
let steppedOff: Element | null = null;

function playingScreen(): Element | null {
  return document.querySelector("main:is([data-phase=playing], [data-phase=countdown])");
}

/** A card over the board, such as a pause or a result, ends the steering. */
export function isSteering(): boolean {
  const screen = playingScreen();
  return Boolean(
    screen !== steppedOff && screen?.querySelector(".accessible-grid.played") &&
      !document.querySelector("dialog, .table > .panel"),
  );
}

/** Returns whether anything has changed. */
export function stepOff(isOff: boolean): boolean {
  const wasSteering = isSteering();
  steppedOff = isOff ? playingScreen() : null;
  return isSteering() !== wasSteering;
}

export function noteSteering(): void {
  steeredAt = performance.now();
}

/** Whether a button went to a board only a moment ago. */
export function hasJustSteered(): boolean {
  return performance.now() - steeredAt < AFTER_PLAY;
}
