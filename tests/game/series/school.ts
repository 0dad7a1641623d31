// The host's classes, for rooms that are tested without a host. A player's id is their first name in lower case.
export class School {
  players = [];
  /** Who was merged into whom. */
  merged = {};
  isLed = true;

  add(group, ...names) {
    for (const name of names) this.players.push({ id: name.toLowerCase(), name, group });
  }

  mayLead() {
    return this.isLed;
  }

  pupilsOf(wanted) {
    return this.players.filter(({ group }) => group === wanted)
      .map(({ id, name, token }) => ({ id, name, avatar: 0, hasPin: Boolean(token) }));
  }

  follow(wanted) {
    return this.players.find(({ id }) => id === (this.merged[wanted] ?? wanted)) ?? null;
  }

  /** A player has a PIN if they have a `token`, which is that of the device that gave it. */
  needsPin(_, wanted, asker) {
    return this.players.some(({ name, token }) => name === wanted && token && token !== asker.token);
  }
}
