// Animal faces outside the board: as tiles for decoration, and as the players' avatars.
import type { JSX } from "preact";
import type { Persona } from "../../game/room/match.ts";
import { FIRST_THEME, svgUrl } from "../core/built_in.ts";
import { playerColour } from "./canvas/paint.ts";
import { Icon } from "./icon.tsx";

const urls: string[] = [];

export function animalUrl(index: number): string {
  const face = index % FIRST_THEME.length;
  return urls[face] ??= svgUrl(FIRST_THEME[face].svg);
}

export function Animal({ index }: { index: number }): JSX.Element {
  return (
    <span class="tile">
      <img src={animalUrl(index)} alt="" />
    </span>
  );
}

export function Avatar({ who }: { who: Persona }): JSX.Element {
  return (
    <span class="avatar" style={{ "--player": playerColour(who.colour) }}>
      {who.bot ? <Icon name="bot" /> : <img src={animalUrl(who.avatar ?? who.colour)} alt="" />}
    </span>
  );
}

/** A player outside any room, where nobody has a colour of their own. */
export function PlayerAvatar({ avatar }: { avatar: number }): JSX.Element {
  return <Avatar who={{ id: "", name: "", colour: avatar, bot: null }} />;
}
