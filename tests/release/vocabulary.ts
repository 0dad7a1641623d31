// What protocol 1 can say, learnt from recorded messages: each object's fields, their types, and their values.
import assert from "node:assert/strict";

const words = (text) => text.trim().split(/\s+/);
const TEXT_REFUSALS = "empty-text name-too-long chat-too-long";

/** Every value that the release knew, by field or by object and field. No recording could show them all. */
const VALUES = {
  "puzzle": words("link slide"),
  "mode": words("race battle grab together"),
  "terms": words("race grab team"),
  "rules": [1],
  "level": [1, 2, 3, 4, 5, 6, 7, 8, 9],
  "size": [3, 4, 5],
  "shape": words(`full hollow heart diamond cross pyramid islands chequers butterfly spiral hourglass fortress
    fish lantern`),
  "gravity": words(`none up down left right centre corner outward together-vertical together-horizontal
    apart-vertical apart-horizontal shear-horizontal shear-vertical`),
  "role": words("seated queued watching screen"),
  "bot": [null, 1, 2, 3],
  "phrase": words("hello luck hurry wait nice oops close again thanks"),
  "status": words("playing paused won lost"),
  "attack.kind": words("fog mirror freeze"),
  "verdict.why": words("cleared time forfeit"),
  "events(left).why": words("left removed timeout"),
  "message(refused).code": words(`${TEXT_REFUSALS} not-allowed gone different blocked none-left hint-showing
    stuck-piece over paused time-up out-of-order nothing-to-undo nothing-to-redo not-playing not-started frozen
    shuffle-coming not-seated not-owner under-way full too-few too-many-seated no-such-player chat-off
    chat-too-fast`),
  "message(bye).why": words(`${TEXT_REFUSALS} left no-such-room full under-way no-room-to-watch too-many-rooms
    removed replaced room-broke other-version too-many-connections bad-message message-too-long
    too-many-messages quit`),
};

/** An object is named after the field that holds it. These fields hold the same thing as another. */
const SAME_AS = { members: "member", chat: "line" };

const typeOf = (value) => value === null ? "null" : Array.isArray(value) ? "array" : typeof value;

/** Such as `member`, or `events(joined)` for one of several kinds. */
function nameOf(object, field) {
  const kind = object.t ?? object.is ?? object.do ?? (["setup", "position"].includes(field) && object.puzzle);
  return (SAME_AS[field] ?? field) + (kind ? `(${kind})` : "");
}

export class Vocabulary {
  /** By an object's name: how often it was seen, and how often each of its fields was. */
  #objects = new Map();
  /** The types seen at each place, such as `member.away` or `board.cells[]`. */
  #types = new Map();

  constructor(messages) {
    for (const message of messages) this.#learn(message, "message", "message");
  }

  /** A copy with only the recorded fields. Throws on whatever a client of the release could not follow. */
  read(message) {
    return this.#read(message, "message", "message");
  }

  /** Equal for two vocabularies that allow the same. */
  describe() {
    const required = [...this.#objects].flatMap(([name, { seen, fields }]) =>
      [...fields].filter(([, count]) => count === seen).map(([field]) => `${name}.${field} is required`)
    );
    const types = [...this.#types].map(([place, seen]) => `${place}: ${[...seen].sort().join(" or ")}`);
    return [...required, ...types].sort().join("\n");
  }

  #learn(value, field, place) {
    const type = typeOf(value);
    this.#types.set(place, (this.#types.get(place) ?? new Set()).add(type));
    if (type === "array") value.forEach((item) => this.#learn(item, field, `${place}[]`));
    if (type !== "object") return;
    const name = nameOf(value, field);
    const object = this.#objects.get(name) ?? { seen: 0, fields: new Map() };
    this.#objects.set(name, object);
    object.seen++;
    for (const [key, inner] of Object.entries(value)) {
      object.fields.set(key, (object.fields.get(key) ?? 0) + 1);
      this.#learn(inner, key, `${name}.${key}`);
    }
  }

  #read(value, field, place) {
    const type = typeOf(value);
    assert.ok(this.#types.get(place)?.has(type), `In protocol 1, ${place} is never of type ${type}`);
    if (type === "array") return value.map((item) => this.#read(item, field, `${place}[]`));
    if (type !== "object") {
      const values = VALUES[place] ?? VALUES[field];
      assert.ok(values?.includes(value) ?? true, `In protocol 1, ${place} is never ${JSON.stringify(value)}`);
      return value;
    }
    const name = nameOf(value, field);
    const object = this.#objects.get(name);
    assert.ok(object, `Protocol 1 has no ${name}`);
    const copy = {};
    for (const [key, count] of object.fields) {
      if (value[key] !== undefined) copy[key] = this.#read(value[key], key, `${name}.${key}`);
      else assert.ok(count < object.seen, `Protocol 1 needs ${name}.${key}, which is missing`);
    }
    return copy;
  }
}
