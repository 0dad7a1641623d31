// Shows what each zone is played with: in the lobby and in a pause, where it can be changed, and during a round.
import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import { nameOf } from "../../../core/format.ts";
import { t } from "../../../core/language.ts";
import { Icon } from "../../../ui/icon.tsx";
import { connectedPads, readPads } from "../../../ui/pads/poller.ts";
import type { HereRoom, Zone } from "../seats/here_room.ts";
import { controlsOf, describeDevice, padDevices } from "./controls.ts";
import { type Device, HALVES, isSameDevice } from "./holdings.ts";

const ICONS = { pad: "gamepad", keys: "keyboard" } as const;

type Props = { here: HereRoom; zone: Zone };

export function SeatControls({ here, zone }: Props): JSX.Element {
  const { number } = zone;
  const controls = controlsOf(here);
  const own = controls.holdingOf(number)?.device;
  const offered = [...padDevices(), ...HALVES.map((half): Device => ({ is: "keys", half }))];
  const isOwn = (device: Device | null): boolean => Boolean(own && device && isSameDevice(own, device));
  const devices = [null, ...own && !offered.some(isOwn) ? [own] : [], ...offered];
  return (
    <>
      <label class={own ? "seat-device held" : "seat-device"}>
        <Icon name={own ? ICONS[own.is] : "hand"} />
        <select
          aria-label={t.deviceOfZone(number)}
          value={Math.max(0, devices.findIndex(isOwn))}
          onChange={({ currentTarget }) => controls.give(number, devices[currentTarget.selectedIndex])}
        >
          {devices.map((device, index) => (
            <option key={index} value={index}>{device ? describeDevice(device) : t.touchOrMouse}</option>
          ))}
        </select>
      </label>
      <MissingPad here={here} zone={zone} />
    </>
  );
}

/** A stray press can take a zone in mid-round, and this gives it back. Players who only touch don't need it. */
export function ZoneDevices({ here }: Pick<Props, "here">): JSX.Element | null {
  const [isNeeded] = useState(() => here.zones.some(({ number }) => controlsOf(here).holdingOf(number)));
  if (!isNeeded) return null;
  return (
    <div class="zone-devices">
      {here.zones.map((zone) => (
        <Fragment key={zone.number}>
          <bdi class="name">{zone.session.presence.value && nameOf(zone.session.presence.value.me)}</bdi>
          <SeatControls here={here} zone={zone} />
        </Fragment>
      ))}
    </div>
  );
}

/** Promises gamepads only where the browser has them. */
export function HowToJoin(): JSX.Element {
  const hasPads = connectedPads.value.length > 0 || ("Gamepad" in globalThis && readPads() !== null);
  return (
    <p class="how-to-join">
      {hasPads && (
        <span>
          <Icon name="gamepad" /> {t.joinByPad}
        </span>
      )}
      <span class="by-keys">
        <Icon name="keyboard" /> {t.joinByKeys}
      </span>
    </p>
  );
}

/** The number that the zone's cursor carries. */
export function CursorNumber({ here, zone: { number } }: Props): JSX.Element | null {
  const device = controlsOf(here).holdingOf(number)?.device;
  return device ? <span class="cursor-number" title={describeDevice(device)} data-pin={number} /> : null;
}

export function MissingPad({ here, zone: { number } }: Props): JSX.Element | null {
  const controls = controlsOf(here);
  const holding = controls.holdingOf(number);
  if (!holding || controls.isSteered(number)) return null;
  return <p class="missing-pad" role="status">{holding.isLost ? t.padUnplugged : t.padAsleep}</p>;
}
