// Lets another feature put a question to the owner before their tap starts the game.

type Check = (goOn: () => void) => void;

let check: Check | null = null;

/** Returns the way to take the check back. */
export function checkBeforeStart(added: Check): () => void {
  check = added;
  return () => void (check === added && (check = null));
}

export function whenChecked(goOn: () => void): void {
  if (check) check(goOn);
  else goOn();
}
