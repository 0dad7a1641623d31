// A solo game on the screen: bar, board and tools, with the pause and the result over the board.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { scoreOf } from "../../../game/round/record.ts";
import { isOver } from "../../../game/round/round.ts";
import { attempt } from "../../board/feedback.ts";
import { disabledIf, Toolbar } from "../../board/toolbar.tsx";
import { goToMenu } from "../../core/navigation/history.ts";
import { preferences } from "../../core/storage/preferences.ts";
import { usePicture } from "../../pictures/sources.ts";
import { descriptorOf } from "../../puzzles/mod.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Confirm, Dialog } from "../../ui/dialog.tsx";
import { useWindowEvent } from "../../ui/hooks.ts";
import { useKeys } from "../../ui/keys.ts";
import { announce } from "../../ui/notices.tsx";
import { ShareDialog } from "../../ui/share.tsx";
import { Board } from "../play/board.tsx";
import { describeSolo } from "../play/describe.ts";
import { Help } from "../play/help.tsx";
import { Panel } from "../play/panel.tsx";
import { PlayBar } from "../play/play_bar.tsx";
import { SettingsFields } from "../play/settings.tsx";
import { awaitsName, whyUnranked } from "./ranking.ts";
import { type Run, shareLinkOf } from "./run.ts";
import { SoloResult } from "./solo_result.tsx";
import { soloTools } from "./solo_tools.ts";
import { t } from "./wording/mod.ts";

type Props = { run: Run; teaches: boolean; onRestart(): void; onNewGame(): void };
type Sheet = "help" | "settings" | "share" | "new" | "restart" | "demo";

export function SoloPlay({ run, teaches, onRestart, onNewGame }: Props): JSX.Element {
  const { game, demo } = run;
  const { status, position, spec } = game.round;
  const [turned, setTurned] = useState(false);
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const descriptor = descriptorOf(position);
  const picture = usePicture(spec, run.start.picture);
  const aids = descriptor.useAids(game, picture);
  const playing = status === "playing";
  const title = describeSolo(run.route, spec);

  const learning = teaches && descriptor.lesson !== undefined && !demo.isPlaying;
  const lesson = useMemo(() => learning ? descriptor.lesson!(position) : null, [position, learning]);
  useLayoutEffect(() => {
    if (lesson) announce(lesson.text);
    if (learning && position.left < position.total && !preferences.value.taught) {
      preferences.change({ taught: true });
    }
  }, [lesson?.text]);

  // A link may be opened in a background tab, which is hidden without ever having changed.
  const pauseIfHidden = (): void => void (document.hidden && game.pause());
  useLayoutEffect(pauseIfHidden, []);
  useWindowEvent("visibilitychange", pauseIfHidden);
  useWindowEvent("pagehide", () => game.pause());
  useWindowEvent("blur", () => descriptor.pausesOnBlur && game.pause());

  function open(next: Sheet): void {
    game.pause();
    setSheet(next);
  }
  const close = (): void => setSheet(null);
  const resume = (): void => attempt(game, { do: "resume" });
  const togglePause = (): void => playing ? game.pause() : resume();
  const startDemo = (): void =>
    run.route.to === "daily" && whyUnranked(run) === null ? open("demo") : demo.start();
  // N and R lie beside the items' keys and begin many names, so they ask before a game or a record is thrown away.
  const isAtStake = (): boolean =>
    isOver(game.round) ? awaitsName(run) && preferences.value.name === null : scoreOf(game.round) > 0;
  useKeys({
    "p": togglePause,
    "escape": togglePause,
    "?": () => open("help"),
    "n": () => isAtStake() ? open("new") : onNewGame(),
    "r": () => isAtStake() ? open("restart") : onRestart(),
  });

  return (
    <main data-phase={status} class={`play ${position.puzzle}`}>
      <PlayBar
        game={game}
        title={title}
        turned={turned}
        start={<IconButton icon="leave" label={t.leave} onClick={goToMenu} />}
        end={<IconButton icon="pause" label={t.pause} disabled={!playing} onClick={() => game.pause()} />}
      />
      <div class="table">
        {aids.beside}
        <Board
          game={game}
          whose="own"
          covered={status === "paused"}
          {...aids.options}
          pointAt={demo.pointAt.value ?? aids.options?.pointAt ?? lesson?.pointAt}
          picture={picture}
          onInput={() => demo.stop()}
          onTurn={setTurned}
        />
        {playing && aids.over}
        {status === "paused" && (
          <Panel title={t.paused}>
            <p class="muted">{title}</p>
            <Button look="primary" icon="play" onClick={resume}>{t.resume}</Button>
            <div class="button-grid">
              <Button icon="restart" onClick={onRestart}>{t.restart}</Button>
              <Button icon="plus" onClick={onNewGame}>{t.newGame}</Button>
              <Button icon="share" onClick={() => open("share")}>{t.share}</Button>
              <Button icon="settings" onClick={() => open("settings")}>{t.settings}</Button>
              <Button icon="help" onClick={() => open("help")}>{t.help}</Button>
              <Button icon="grid" onClick={goToMenu}>{t.menu}</Button>
            </div>
          </Panel>
        )}
        {isOver(game.round) && (
          <SoloResult
            run={run}
            picture={picture}
            onRestart={onRestart}
            onNewGame={onNewGame}
            onShare={() => open("share")}
          />
        )}
      </div>
      <p class={lesson && playing ? "caption lesson" : "caption"}>
        <span key={lesson?.text}>
          {playing && (lesson?.text ?? (demo.isPlaying && t.demoCaption)) || title}
        </span>
      </p>
      <Toolbar tools={disabledIf(!playing, [...aids.tools, ...soloTools(run, startDemo)])} />

      {sheet === "help" && (
        <Dialog title={t.help} onClose={close}>
          <Help first={position.puzzle} />
        </Dialog>
      )}
      {sheet === "settings" && (
        <Dialog title={t.settings} onClose={close}>
          <SettingsFields />
        </Dialog>
      )}
      {sheet === "share" && <ShareDialog title={t.shareDeal} hash={shareLinkOf(run)} onClose={close} />}
      {sheet === "demo" && (
        <Confirm
          title={t.demo}
          text={t.demoSpendsTry}
          action={t.demo}
          onConfirm={() => (close(), resume(), demo.start())}
          onClose={close}
        />
      )}
      {(sheet === "new" || sheet === "restart") && (
        <Confirm
          title={sheet === "new" ? t.newGame : t.restart}
          text={awaitsName(run) ? t.abandonRecord : t.abandonGame}
          action={sheet === "new" ? t.newGame : t.restart}
          onConfirm={sheet === "new" ? onNewGame : onRestart}
          onClose={close}
        />
      )}
    </main>
  );
}
