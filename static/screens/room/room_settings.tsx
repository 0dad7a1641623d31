// The owner's choices: the game and its mode, the board, and the room itself.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { puzzleOf } from "../../../game/puzzles.ts";
import { sharesBoard } from "../../../game/room/mode.ts";
import { GAMES, modeOf, type Settings, setupOf } from "../../../game/room/settings.ts";
import { liveMatch, seatedIn } from "../../../game/room/state.ts";
import { ask } from "../../core/net/api.ts";
import { PictureField } from "../../pictures/picture_field.tsx";
import { encodeJpeg } from "../../pictures/picture_file.ts";
import { descriptorOf } from "../../puzzles/mod.ts";
import { Choice, ChoiceGroup, Switch } from "../../ui/choice.tsx";
import { Icon } from "../../ui/icon.tsx";
import { describeMode } from "../play/describe.ts";
import type { InRoom, Presence } from "./presence.ts";
import { t } from "./wording/mod.ts";

const UPLOAD_PATIENCE = 30_000;

const changer = (presence: Presence) => (changes: Partial<Settings>): void =>
  presence.session.do({ do: "settings", changes });

export function ModeField({ presence }: InRoom): JSX.Element {
  const { settings } = presence.room;
  return (
    <ChoiceGroup legend={t.mode} layout="row">
      {GAMES.map((game) => (
        <Choice
          key={`${game.puzzle}/${game.mode}`}
          group="mode"
          checked={settings.puzzle === game.puzzle && settings.mode === game.mode}
          onPick={() => changer(presence)(game)}
        >
          <Icon name={describeMode(game).icon} />
          <small>{describeMode(game).label}</small>
        </Choice>
      ))}
    </ChoiceGroup>
  );
}

export function BoardFields({ presence }: InRoom): JSX.Element {
  const { session, room } = presence;
  const { settings } = room;
  const change = changer(presence);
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

  const { SetupFields } = descriptorOf(settings);
  return (
    <>
      <SetupFields setup={setupOf(settings)} shared={sharesBoard(modeOf(settings))} onChange={change} />
      {puzzleOf(settings).hasPicture && (
        <PictureField
          picture={settings.picture.startsWith("room:") ? source : settings.picture}
          onPick={pick}
        />
      )}
      {problem && <p class="problem" role="alert">{problem}</p>}
    </>
  );
}

export function RoomFields({ presence }: InRoom): JSX.Element {
  const { room } = presence;
  const { seats, chat, listed } = room.settings;
  const change = changer(presence);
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
            { length: modeOf(room.settings).mostSeats - fewest + 1 },
            (_, i) => <option key={i} value={fewest + i}>{fewest + i}</option>,
          )}
        </select>
      </label>
      <Switch label={t.allowChat} on={chat} onChange={(chat) => change({ chat })} />
      <Switch label={t.listRoom} on={listed} onChange={(listed) => change({ listed })} />
    </>
  );
}
