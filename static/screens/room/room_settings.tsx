// The owner's choices: the game and its mode, the board, and the room itself.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sharesBoard } from "../../../game/room/mode.ts";
import { modeOf, modesFor, type Settings } from "../../../game/room/settings.ts";
import { liveMatch, seatedIn } from "../../../game/room/state.ts";
import { ask } from "../../core/net/api.ts";
import { t } from "../../core/wording/mod.ts";
import { PictureField, SizeField } from "../../pictures/picture_field.tsx";
import { encodeJpeg } from "../../pictures/picture_file.ts";
import { LinkSetupFields } from "../../puzzles/link/setup_fields.tsx";
import { Choice, ChoiceGroup, Switch } from "../../ui/choice.tsx";
import { Icon, type IconName } from "../../ui/icon.tsx";
import type { RoomSession } from "./room_session.ts";

const MODE_ICONS: Record<Settings["mode"], IconName> = {
  race: "flag",
  battle: "bolt",
  grab: "hand",
  together: "people",
};
const UPLOAD_PATIENCE = 30_000;

type Props = { session: RoomSession };

const changer = (session: RoomSession) => (changes: Partial<Settings>): void =>
  session.do({ do: "settings", changes });

export function iconOf({ puzzle, mode }: Settings): IconName {
  return puzzle === "slide" ? "picture" : MODE_ICONS[mode];
}

export function ModeField({ session }: Props): JSX.Element {
  const { puzzle, mode } = session.room!.settings;
  const change = changer(session);
  return (
    <ChoiceGroup legend={t.mode} layout="row">
      {modesFor("link").map((each) => (
        <Choice
          key={each}
          group="mode"
          checked={puzzle === "link" && mode === each}
          onPick={() => change({ puzzle: "link", mode: each })}
        >
          <Icon name={MODE_ICONS[each]} />
          <small>{t.modes[each]}</small>
        </Choice>
      ))}
      <Choice group="mode" checked={puzzle === "slide"} onPick={() => change({ puzzle: "slide" })}>
        <Icon name="picture" />
        <small>{t.picture}</small>
      </Choice>
    </ChoiceGroup>
  );
}

export function BoardFields({ session }: Props): JSX.Element {
  const { settings } = session.room!;
  const change = changer(session);
  /** Which of this device's pictures the room's photo was made from. */
  const [source, setSource] = useState("");
  const [problem, setProblem] = useState("");

  // Any picture but a scene goes up as a small fresh JPEG, so that all get the same square and nothing else.
  async function pick(picture: string, square: HTMLCanvasElement): Promise<void> {
    setProblem("");
    if (picture.startsWith("scene:")) return change({ picture });
    const body = Uint8Array.from(atob(encodeJpeg(square).split(",")[1]), (byte) => byte.charCodeAt(0));
    const headers = { "authorization": `Bearer ${session.token}`, "content-type": "image/jpeg" };
    const init = { method: "POST", headers, body };
    const answer = await ask<{ picture: string }>(`rooms/${session.id}/photo`, init, UPLOAD_PATIENCE);
    if ("refused" in answer) return setProblem(t.refusals[answer.refused]);
    setSource(picture);
    change({ picture: answer.picture });
  }

  if (settings.puzzle === "link") {
    return (
      <LinkSetupFields setup={settings} onChange={change} withoutGravity={sharesBoard(modeOf(settings))} />
    );
  }
  return (
    <>
      <SizeField size={settings.size} onPick={(size) => change({ size })} />
      <PictureField
        picture={settings.picture.startsWith("room:") ? source : settings.picture}
        onPick={pick}
      />
      {problem && <p class="problem" role="alert">{problem}</p>}
    </>
  );
}

export function RoomFields({ session }: Props): JSX.Element {
  const room = session.room!;
  const { seats, mode, chat, listed } = room.settings;
  const change = changer(session);
  const fewest = Math.max(2, seatedIn(room).length);
  return (
    <>
      <label class="switch">
        {t.seats}
        <select
          value={seats}
          disabled={liveMatch(room) !== null}
          onChange={({ currentTarget }) => change({ seats: Number(currentTarget.value) })}
        >
          {Array.from(
            { length: modeOf({ mode }).mostSeats - fewest + 1 },
            (_, i) => <option key={i} value={fewest + i}>{fewest + i}</option>,
          )}
        </select>
      </label>
      <Switch label={t.allowChat} on={chat} onChange={(chat) => change({ chat })} />
      <Switch label={t.listRoom} on={listed} onChange={(listed) => change({ listed })} />
    </>
  );
}
