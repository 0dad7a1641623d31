// Ties players to rooms. A room knows only secrets, so each device's token is exchanged for its player's at the door.
import type { StrandedSeat } from "../../game/players/player.ts";
import type { RoomRegistry } from "../../game/room/registry.ts";
import type { Room } from "../../game/room/room.ts";
import type { Hello } from "../../game/room/messages.ts";
import { memberOf } from "../../game/room/state.ts";
import { nameKey } from "../../game/core/text.ts";
import type { PlayerStore } from "./store.ts";
import { isProved, type StoredPlayer } from "./stored_player.ts";
import { sha256 } from "../sha256.ts";
import type { Door, Entry } from "../live/connections.ts";

const ROOMS_REMEMBERED = 10;
/** A connection is found dead this long after it was lost, at most, so its phone may be back by then. */
const DETECTION = 10_000;

export class Seats implements Door {
  /** For each room, by secret. A restart forgets them. */
  readonly #entries = new WeakMap<Room, Map<string, Entry>>();

  constructor(private readonly players: PlayerStore, private readonly registry: RoomRegistry) {}

  /** A seat in a class belongs to a name on its list, so there a player's token counts only where it has to. */
  introduce(hello: Hello, isHost: boolean): Hello {
    const room = this.registry.rooms.get(hello.room);
    if (!room) return hello;
    if (hello.as === "screen") {
      const voucher = isHost ? room.saved.maker : hello.voucher && this.secretIn(hello.room, hello.voucher);
      return { ...hello, voucher: voucher ?? undefined };
    }
    if (hello.zone && hello.voucher) {
      const voucher = this.secretIn(hello.room, hello.voucher);
      if (voucher === room.saved.maker) return { ...hello, voucher };
    }
    if (room.state.series?.kind !== "class") return hello;
    const player = this.players.withToken(hello.token);
    const secret = player ? secretAt(room, player) : this.players.secretOf(hello.token);
    const member = memberOf(room.state, room.memberWith(secret) ?? null);
    if (secret === room.saved.maker) {
      // The teacher's phone must not put out the screen that her class is playing on.
      const isBeside = member?.lead && hello.seat &&
        (member.away === null || this.isSeated(hello.room, hello.seat));
      return isBeside ? { ...hello, token: hello.seat!, unnamed: true } : hello;
    }
    const isHolder = !player || holderAt(room, player) === hello.token;
    if (hello.seat) {
      const isBack = member && (isHolder || member.away !== null) && !this.isSeated(hello.room, hello.seat);
      // A guest keeps their animal until the seat has a pupil's.
      const avatar = hello.unnamed && !this.isSeated(hello.room, hello.seat) ? hello.avatar : undefined;
      return isBack ? hello : { ...hello, token: hello.seat, unnamed: true, avatar };
    }
    // The seat that another device took as this player may since have been put under another pupil.
    const token = sha256(hello.token + hello.room).slice(0, 32);
    const isAnothers = !isHolder && member && room.state.series.rules.roster.includes(member.name) &&
      nameKey(member.name) !== nameKey(player.name);
    return isAnothers || this.isSeated(hello.room, token) ? { ...hello, token } : hello;
  }

  /**
   * The secret that this token has in the room. Null if that would take over what it has not proved a right to.
   * A device keeps its own ban, and the seat that it had while it was signed out.
   */
  secretIn(roomId: string, token: string): string | null {
    const player = this.players.withToken(token);
    const room = this.registry.rooms.get(roomId);
    if (!player || !room) return this.players.secretOf(token);
    const alone = this.players.secretAlone(token);
    const own = [token, alone].find((secret) => room.saved.banned.includes(secret));
    if (own || room.memberWith(alone)) return own ?? alone;
    return !isProved(player, token) && takesOver(room, player, token) ? null : secretAt(room, player);
  }

  /** Only the device that has a seat gives it up: another's wish to leave is older than this one's entry. */
  secretToLeave(roomId: string, token: string): string | null {
    const player = this.players.withToken(token);
    const room = this.registry.rooms.get(roomId);
    if (!player || !room) return this.players.secretOf(token);
    const alone = this.players.secretAlone(token);
    if (room.memberWith(alone)) return alone;
    return holderAt(room, player) === token ? secretAt(room, player) : null;
  }

  isSeated(roomId: string, secret: string): boolean {
    return this.registry.rooms.get(roomId)?.memberWith(secret) !== undefined;
  }

  isTeacher(token: string): boolean {
    return this.players.isTeacher(token);
  }

  entryOf(roomId: string, member: string): Entry | undefined {
    const room = this.registry.rooms.get(roomId);
    return room && this.#entries.get(room)?.get(room.saved.tokens[member]);
  }

  /** Notes which device has a seat, and how it reached the host. */
  noteEntry(roomId: string, secret: string, entry: Entry): void {
    const { token, joinedAt } = entry;
    const room = this.registry.rooms.get(roomId);
    if (!room?.memberWith(secret)) return;
    const entries = new Map([...this.#entries.get(room) ?? []].filter(([known]) => room.memberWith(known)));
    entries.set(secret, { ...entry, joinedAt: joinedAt ?? entries.get(secret)?.joinedAt });
    this.#entries.set(room, entries);
    const player = this.players.withToken(token);
    if (!player?.secrets.includes(secret) || holderAt(room, player) === token) return;
    const note = ({ entered }: StoredPlayer): Pick<StoredPlayer, "entered"> => ({
      entered: [{ room: roomId, token }, ...entered.filter(({ room }) => room !== roomId)]
        .slice(0, ROOMS_REMEMBERED),
    });
    // The next greeting may come before the write is done.
    Object.assign(player, note(player));
    this.players.update(player.id, note);
  }

  /** Whether another device is connected as the player, or owns a room as them. `wanted` is where this one is going. */
  isInUse(player: StoredPlayer, token: string, wanted?: string): boolean {
    return [...this.registry.rooms.values()].some((room) =>
      (room.state.id === wanted || room.memberWith(secretAt(room, player))) && takesOver(room, player, token)
    );
  }

  /** A room in which the player has a seat and no connection. A screen that several play on returns by itself. */
  heldFor(player: StoredPlayer): string | undefined {
    return [...this.registry.rooms.values()].find(({ state, saved }) =>
      state.members.some(({ id, away, zone, lead, player: pupil }) =>
        away !== null && !zone && !lead &&
        (pupil ? pupil === player.id : player.secrets.includes(saved.tokens[id]))
      )
    )?.state.id;
  }

  /**
   * The seats that may be the caller's. A phone that comes back at the same address still has its token, and whoever
   * was in the room before a seat was lost can't be the one who lost it. A pupil of a class list gets theirs back by
   * tapping their name.
   */
  stranded(roomId: string, address: string, token: string): (StrandedSeat & { secret: string })[] {
    const room = this.registry.rooms.get(roomId);
    if (!room) return [];
    const entries = this.#entries.get(room);
    const own = this.players.secretOf(token);
    const since = room.memberWith(own) ? entries?.get(own)?.joinedAt ?? -Infinity : Infinity;
    return room.state.members.flatMap(({ id, name, colour, avatar, away, role, player, zone, lead }) => {
      const secret = room.saved.tokens[id];
      const isLost = away !== null && away - DETECTION <= since && entries?.get(secret)?.address !== address;
      const isByName = player && player !== this.players.withSecret(secret)?.id;
      return isLost && !isByName && secret !== own && role !== "screen" && !zone && !lead
        ? [{ member: id, name, colour, avatar, secret }]
        : [];
    });
  }
}

/**
 * A ban holds against the player if it names their first secret or a proved device: any other may have come by a tap.
 * Otherwise the secret with a seat counts, then the room's maker.
 */
function secretAt(room: Room, player: StoredPlayer): string {
  const [{ secrets }, { banned, maker }] = [player, room.saved];
  return banned.find((secret) => secret === secrets[0] || isProved(player, secret)) ??
    secrets.find((secret) => room.memberWith(secret)) ??
    secrets.find((secret) => secret === maker && !banned.includes(secret)) ?? secrets[0];
}

function holderAt(room: Room, player: StoredPlayer): string {
  return player.entered.find((entry) => entry.room === room.state.id)?.token ?? secretAt(room, player);
}

function takesOver(room: Room, player: StoredPlayer, token: string): boolean {
  if (holderAt(room, player) === token) return false;
  const secret = secretAt(room, player);
  const member = memberOf(room.state, room.memberWith(secret) ?? null);
  return room.saved.maker === secret ||
    (member !== undefined && (member.away === null || member.id === room.state.owner));
}
