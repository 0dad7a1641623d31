// The gamepads and keys of one screen: they take zones and give them up, and each press goes to its own zone.
import { effect, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { LIMITS } from "../../../../game/core/limits.ts";
import { pressTool, TOOL_KEYS } from "../../../board/gamepad.ts";
import { playSound } from "../../../core/audio/mod.ts";
import { t } from "../../../core/language.ts";
import { announce, toast } from "../../../ui/notices.tsx";
import { hasJustSteered, isSteering, noteSteering } from "../../../ui/pads/play.ts";
import { connectedPads, listenToPads, type Press } from "../../../ui/pads/poller.ts";
import { type Control, isWay } from "../../../ui/pads/presses.ts";
import type { HereRoom } from "../seats/here_room.ts";
import { newGuest } from "../seats/occupant.ts";
import type { Cursor } from "./cursor.ts";
import {
  type Device,
  follow,
  type Half,
  hold,
  type Holding,
  isSameDevice,
  type Standing,
  zoneFor,
  zoneOf,
} from "./holdings.ts";
import { keptHoldings } from "./kept_holdings.ts";
import { listenToHalves } from "./keyboard.ts";

/** Milliseconds. The second half of a double press must not start the game, or leave it. */
const DOUBLE_PRESS = 400;

const all = new WeakMap<HereRoom, Controls>();

export function controlsOf(here: HereRoom): Controls {
  if (!all.has(here)) all.set(here, new Controls(here));
  return all.get(here)!;
}

/** Pads and keys are heard for as long as any component uses this. */
export function useControls(here: HereRoom): Controls {
  const controls = controlsOf(here);
  useLayoutEffect(() => controls.use(), [controls]);
  return controls;
}

export function describeDevice(device: Device): string {
  return device.is === "pad" ? t.padN(device.index + 1) : t.keyHalves[device.half];
}

export class Controls {
  /** By zone, while it has a board to steer. */
  readonly cursors = new Map<number, Cursor>();
  readonly #holdings = signal<Holding[]>([]);
  /** The guests who came with the zones that devices added, and go with them. */
  readonly #added = new Set<string>();
  /** The device that last took a zone or gave one up. */
  #latest?: { device: Device; at: number };
  #users = 0;
  #stops: (() => void)[] = [];

  constructor(private readonly here: HereRoom) {
    const { room, holdings } = keptHoldings.peek();
    if (room === here.lead.id) this.#holdings.value = holdings;
  }

  /** A signal's value. */
  holdingOf(zone: number): Holding | undefined {
    return this.#holdings.value.find((holding) => holding.zone === zone);
  }

  /** A signal's value: whether the zone has keys, or a pad that is there. */
  isSteered(zone: number): boolean {
    const holding = this.holdingOf(zone);
    return Boolean(holding && !holding.isLost && isThere(holding.device));
  }

  give(zone: number, device: Device | null): void {
    this.#set(hold(this.#holdings.peek(), zone, device));
  }

  /** Returns the function that ends this use. */
  use(): () => void {
    if (this.#users++ === 0) {
      this.#stops = [
        this.#followZones(),
        this.#followPlugs(),
        listenToPads((press) => this.#hearPad(press)),
        listenToHalves((half, control, focused) => this.#hearKey(half, control, focused)),
      ];
    }
    return () => void (--this.#users === 0 && this.#stops.forEach((stop) => stop()));
  }

  #set(holdings: Holding[]): void {
    if (JSON.stringify(holdings) === JSON.stringify(this.#holdings.peek())) return;
    this.#holdings.value = holdings;
    keptHoldings.set({ room: this.here.lead.id, holdings });
  }

  #followZones(): () => void {
    let before: Standing[] = [];
    return effect(() => {
      const after = this.here.zones.map(({ number, occupant }) => ({ zone: number, token: occupant.token }));
      this.#set(follow(this.#holdings.peek(), before, after));
      before = after;
    });
  }

  #followPlugs(): () => void {
    let before: Device[] = [];
    return effect(() => {
      const gone = before.filter((device) => !isThere(device));
      before = padDevices();
      this.#set(
        this.#holdings.peek().map((holding) =>
          gone.some((device) => isSameDevice(device, holding.device)) ? { ...holding, isLost: true } : holding
        ),
      );
    });
  }

  #hearPad({ pad, control, wakes }: Press): boolean {
    const device: Device = { is: "pad", ...pad };
    if (wakes && zoneOf(this.#holdings.peek(), device)) return true;
    if (control === "Start" && isSteering()) return (this.here.lead.do({ do: "pause" }), true);
    return this.#hear(device, control) || isSteering();
  }

  #hearKey(half: Half, control: Control, focused: Element | null): boolean {
    const device: Device = { is: "keys", half };
    const hasZone = zoneOf(this.#holdings.peek(), device) !== undefined;
    if (focused && !(hasZone && focused.matches("[role=gridcell]"))) return false;
    if (!isSteering() && !isLobby()) return hasZone && control === "A" && hasJustSteered();
    return this.#hear(device, control) || (hasZone && control === "A");
  }

  /** Returns whether the press is spent. */
  #hear(device: Device, control: Control): boolean {
    const zone = zoneOf(this.#holdings.peek(), device);
    if (zone && isSteering()) return (this.#play(zone, control), true);
    if (control !== "A" && control !== "B") return false;
    const latest = this.#latest;
    const isDouble = latest && isSameDevice(latest.device, device) &&
      performance.now() - latest.at < DOUBLE_PRESS;
    if (control === "A" && !zone) return this.#take(device);
    if (control === "B" && zone && isLobby()) return (this.#giveUp(zone, device), true);
    return Boolean(isDouble);
  }

  #play(zone: number, control: Control): void {
    const cursor = this.cursors.get(zone);
    if (isWay(control)) return cursor?.steer(control);
    noteSteering();
    if (control === "A") return cursor?.choose();
    const tools = document.querySelector(`[data-zone="${zone}"]`);
    if (tools) pressTool(tools, TOOL_KEYS[control]);
  }

  /** Between rounds and in dialogs, a press only takes back a zone whose pad is missing. */
  #take(device: Device): boolean {
    const { zones } = this.here;
    const holdings = this.#holdings.peek();
    const isOpen = isLobby() || isSteering();
    const numbers = zones.map(({ number }) => number);
    const zone = zoneFor(holdings, isOpen ? numbers : [], device, isThere) ?? this.#addZone(numbers);
    if (!zone) {
      if (isSteering() && device.is === "pad") toast(t.noFreeZone);
      return false;
    }
    this.give(zone, device);
    this.#latest = { device, at: performance.now() };
    playSound("join");
    announce(t.zoneTaken(describeDevice(device), zone));
    return true;
  }

  /** A class has a zone for each of its groups, and gets no more. */
  #addZone(numbers: number[]): number | undefined {
    const isParty = this.here.lead.replica.room?.series?.kind === "party";
    if (!isLobby() || !isParty || numbers.length >= LIMITS.zones) return;
    let zone = 1;
    while (numbers.includes(zone)) zone++;
    const guest = newGuest();
    this.#added.add(guest.token);
    this.here.seat(zone, guest);
    return zone;
  }

  #giveUp(zone: number, device: Device): void {
    const last = this.here.zones[this.here.zones.length - 1];
    this.give(zone, null);
    if (last.number === zone && this.#added.has(last.occupant.token)) this.here.seat(zone, null);
    this.#latest = { device, at: performance.now() };
    playSound("deselect");
  }
}

/** A signal's value. */
export function padDevices(): Device[] {
  return connectedPads.value.map((pad) => ({ is: "pad", ...pad }));
}

function isThere(device: Device): boolean {
  return device.is === "keys" || padDevices().some((pad) => isSameDevice(pad, device));
}

function isLobby(): boolean {
  return Boolean(document.querySelector("main[data-phase=lobby]") && !document.querySelector("dialog"));
}
