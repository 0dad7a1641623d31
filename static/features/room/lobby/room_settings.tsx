// The owner's choices: the game and its mode, the board, and the room itself.
import type { JSX } from "preact";
import { puzzleOf } from "../../../../game/puzzles.ts";
import { sharesBoard } from "../../../../game/room/mode.ts";
import { GAMES, modeOf, type Settings, setupOf } from "../../../../game/room/settings.ts";
import { liveMatch, seatedIn } from "../../../../game/room/state.ts";
import { descriptorOf } from "../../../puzzles/mod.ts";
import { Choice, ChoiceGroup, Switch } from "../../../ui/choice.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { range, Select } from "../../../ui/select.tsx";
import { describeMode } from "../../play/describe.ts";
import type { InRoom } from "../session/presence.ts";
import { pickedIn, pickPicture } from "./room_picture.ts";
import { isHostless } from "../../../core/net/hostless.ts";
import { t } from "../../../core/language.ts";
import { PictureChoices } from "../../pictures/picture_choices.tsx";

/** The game that the fields show, which need not be the room's next. */
type GameProps = { settings: Settings; onChange(changes: Partial<Settings>): void };

export function ModeField({ settings, onChange }: GameProps): JSX.Element {
  return (
    <ChoiceGroup legend={t.mode} layout="row">
      {GAMES.map((game) => (
        <Choice
          key={`${game.puzzle}/${game.mode}`}
          group="mode"
          checked={settings.puzzle === game.puzzle && settings.mode === game.mode}
          onPick={() => onChange(game)}
        >
          <Icon name={describeMode(game).icon} />
          <small>{describeMode(game).label}</small>
        </Choice>
      ))}
    </ChoiceGroup>
  );
}

export function BoardFields({ presence, settings, onChange }: InRoom & GameProps): JSX.Element {
  const SetupFields = (describeMode(settings).setups ?? descriptorOf(settings).setups).Fields;
  return (
    <>
      <SetupFields setup={setupOf(settings)} shared={sharesBoard(modeOf(settings))} onChange={onChange} />
      {puzzleOf(settings).setups.hasPicture && (
        <PictureChoices
          {...pickedIn(presence, settings)}
          isShared={!isHostless()}
          onPick={(picture) => pickPicture(presence, picture, onChange)}
        />
      )}
    </>
  );
}

export function RoomFields({ presence }: InRoom): JSX.Element {
  const { session, room } = presence;
  const { seats, chat, listed } = room.settings;
  const change = (changes: Partial<Settings>): void => session.do({ do: "settings", changes });
  const fewest = Math.max(2, seatedIn(room).length);
  return (
    <>
      <Select
        label={t.seats}
        value={seats}
        options={range(fewest, modeOf(room.settings).mostSeats)}
        disabled={liveMatch(room) !== null}
        onPick={(seats) => change({ seats })}
      />
      <Switch label={t.allowChat} on={chat} onChange={(chat) => change({ chat })} />
      <Switch label={t.listRoom} on={listed} onChange={(listed) => change({ listed })} />
    </>
  );
}
