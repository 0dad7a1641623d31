// Plays a recorded round back, with the controls to pause, seek and speed it up.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { DEFAULT_PICTURE } from "../../../game/pictures/picture.ts";
import type { Replay } from "../../../game/round/replay.ts";
import type { Round } from "../../../game/round/round.ts";
import { formatTime } from "../../core/format.ts";
import { usePicture } from "../pictures/sources.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { useKeys } from "../../ui/keys.ts";
import { Board } from "../play/board.tsx";
import { PlayBar } from "../play/play_bar.tsx";
import { ReplayGame } from "./replay_game.ts";
import { t } from "../../core/language.ts";

const SPEEDS = [1, 2, 4, 0.5];
/** Milliseconds between one board and the next. */
const REST = 1200;

/** A replay that is one board of several has a way to choose another, and their running score. */
type Course = { chooser: JSX.Element; score(round: Round): [string, number]; onEnd(): void };
type Props = { replay: Replay; title: string; picture?: string; course?: Course; onBack(): void };

export function Playback({ replay, title, picture: played, course, onBack }: Props): JSX.Element {
  const game = useMemo(() => new ReplayGame(replay), [replay]);
  useLayoutEffect(() => {
    game.play();
    return () => game.pause();
  }, [game]);
  const [speed, setSpeed] = useState(1);
  useLayoutEffect(() => void (game.speed.value = speed), [game, speed]);
  const hasEnded = game.time() >= game.length;
  useLayoutEffect(() => {
    const timer = hasEnded && course ? setTimeout(course.onEnd, REST) : undefined;
    return () => clearTimeout(timer);
  }, [game, hasEnded]);
  const [turned, setTurned] = useState(false);
  const { puzzle } = replay.spec.setup;
  // A player's own photo never left their device.
  const picture = usePicture(
    replay.spec,
    /^(scene|host):/.test(played ?? "") ? played! : DEFAULT_PICTURE,
  );
  const toggle = (): void => game.isPlaying ? game.pause() : game.play();
  useKeys({ p: toggle });

  return (
    <main data-phase="watching" class={`play replay ${puzzle}`}>
      <PlayBar
        game={game}
        title={title}
        turned={turned}
        score={course?.score(game.round)}
        start={<IconButton icon="back" label={t.back} onClick={onBack} />}
      />
      <div class="table">
        <Board game={game} whose="replay" picture={picture} onTurn={setTurned} />
      </div>
      <p class="caption">
        <span>{title}</span>
      </p>
      <div class="transport">
        {course?.chooser}
        <IconButton
          icon={game.isPlaying ? "pause" : "play"}
          label={game.isPlaying ? t.pause : t.play}
          onClick={toggle}
        />
        <input
          type="range"
          aria-label={t.replayPosition}
          aria-valuetext={formatTime(game.time())}
          max={Math.ceil(game.length / 100) * 100}
          step={100}
          value={game.time()}
          onInput={({ currentTarget }) => game.seek(Math.min(game.length, currentTarget.valueAsNumber))}
        />
        <Button onClick={() => setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length])}>
          <span class="unseen">{t.speed}</span> {speed}×
        </Button>
      </div>
    </main>
  );
}
