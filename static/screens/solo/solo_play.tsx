// A solo game on the screen: bar, board and tools, with the pause and the result over the board.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { scoreOf } from "../../../game/round/record.ts";
import { isOver } from "../../../game/round/round.ts";
import { goToMenu } from "../../core/navigation/history.ts";
import { Board } from "../play/board.tsx";
import { attempt } from "../../board/feedback.ts";
import { useKeys } from "../../ui/keys.ts";
import { Panel } from "../play/panel.tsx";
import { PlayBar } from "../play/play_bar.tsx";
import { disabledIf, ITEM_KEYS, itemTools, type Tool, Toolbar } from "../../board/toolbar.tsx";
import { Help } from "../play/help.tsx";
import { SettingsFields } from "../play/settings.tsx";
import { usePicture } from "../../pictures/sources.ts";
import { usePictureAids } from "../../puzzles/slide/use_picture_aids.tsx";
import { preferences } from "../../core/storage/preferences.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Confirm, Dialog } from "../../ui/dialog.tsx";
import { useChanges, useWindowEvent } from "../../ui/hooks.ts";
import { announce } from "../../ui/notices.tsx";
import { ShareDialog } from "../../ui/share.tsx";
import { describeSolo } from "../../core/wording/format.ts";
import { t } from "../../core/wording/mod.ts";
import { lessonStep } from "../../puzzles/link/lesson.ts";
import { SoloResult } from "./solo_result.tsx";
import type { SoloRun } from "./solo_run.ts";

type Props = { run: SoloRun; teaches: boolean; onRestart(): void; onNewGame(): void };
type Sheet = "help" | "settings" | "share" | "new" | "restart" | "demo";

export function SoloPlay({ run, teaches, onRestart, onNewGame }: Props): JSX.Element {
  useChanges(run);
  const { game } = run;
  const { status, position, spec } = game.round;
  const [turned, setTurned] = useState(false);
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const picture = usePicture(position.puzzle === "slide" ? run.start.picture : null);
  const aids = usePictureAids(spec.setup, picture);
  const playing = status === "playing";
  const title = describeSolo(run.route, spec);

  const learning = teaches && position.puzzle === "link" && !run.isDemo;
  const lesson = useMemo(() => learning ? lessonStep(position) : null, [position, learning]);
  useLayoutEffect(() => {
    if (lesson) announce(lesson.text);
    if (learning && position.left < position.total && !preferences.value.taught) {
      preferences.change({ taught: true });
    }
  }, [lesson?.text]);

  // A link may be opened in a background tab, which is hidden without ever having changed.
  const pauseIfHidden = (): void => void (document.hidden && run.pause());
  useLayoutEffect(pauseIfHidden, []);
  useWindowEvent("visibilitychange", pauseIfHidden);
  useWindowEvent("pagehide", () => run.pause());
  useWindowEvent("blur", () => position.puzzle === "slide" && run.pause());

  function open(next: Sheet): void {
    run.pause();
    setSheet(next);
  }
  const close = (): void => setSheet(null);
  const resume = (): void => attempt(game, { do: "resume" });
  const togglePause = (): void => playing ? run.pause() : resume();
  const startDemo = (): void =>
    run.route.to === "daily" && run.unranked === null ? open("demo") : run.startDemo();
  // N and R lie beside the items' keys and begin many names, so they ask before a game or a record is thrown away.
  const isAtStake = (): boolean =>
    isOver(game.round) ? run.awaitsName && preferences.value.name === null : scoreOf(game.round) > 0;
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
        end={<IconButton icon="pause" label={t.pause} disabled={!playing} onClick={() => run.pause()} />}
      />
      <div class="table">
        {aids.beside}
        <Board
          game={game}
          whose="own"
          covered={status === "paused"}
          pointAt={run.pointAt ?? lesson?.pair}
          picture={picture}
          numbers={aids.numbers}
          onInput={() => run.takeOver()}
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
        <span key={lesson?.text}>{playing && (lesson?.text ?? (run.isDemo && t.demoCaption)) || title}</span>
      </p>
      <Toolbar tools={disabledIf(!playing, soloTools(run, aids.tools, startDemo))} />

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
      {sheet === "share" && <ShareDialog title={t.shareDeal} hash={run.shareHash} onClose={close} />}
      {sheet === "demo" && (
        <Confirm
          title={t.demo}
          text={t.demoSpendsTry}
          action={t.demo}
          onConfirm={() => (close(), resume(), run.startDemo())}
          onClose={close}
        />
      )}
      {(sheet === "new" || sheet === "restart") && (
        <Confirm
          title={sheet === "new" ? t.newGame : t.restart}
          text={run.awaitsName ? t.abandonRecord : t.abandonGame}
          action={sheet === "new" ? t.newGame : t.restart}
          onConfirm={sheet === "new" ? onNewGame : onRestart}
          onClose={close}
        />
      )}
    </main>
  );
}

function soloTools(run: SoloRun, pictureTools: Tool[], startDemo: () => void): Tool[] {
  const { game } = run;
  const { spec, past, future } = game.round;
  const travel = (way: "undo" | "redo", said: string): void =>
    void (game.send({ do: way }) ?? announce(said));
  const history: Tool[] = [
    {
      icon: "undo",
      label: t.undo,
      key: "z",
      disabled: !past.length,
      run: () => travel("undo", t.undone),
    },
    {
      icon: "redo",
      label: t.redo,
      key: "y",
      disabled: !future.length,
      run: () => travel("redo", t.redone),
    },
  ];
  const hint: Tool = { icon: "hint", label: t.items.hint, key: ITEM_KEYS.hint, run: () => run.hintPiece() };
  return [
    ...spec.setup.puzzle === "slide" ? [hint, ...pictureTools] : itemTools(game),
    ...spec.terms === "relaxed" ? history : [],
    run.isDemo
      ? { icon: "hand", label: t.takeOver, key: "d", run: () => run.takeOver() }
      : { icon: "bot", label: t.demo, key: "d", run: startDemo },
  ];
}
