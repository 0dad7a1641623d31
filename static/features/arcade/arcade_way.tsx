// One board of an arcade run on the screen, with the run's lives and score, and whatever comes after it.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { multiplierOf } from "../../../game/arcade/arcade.ts";
import { attempt } from "../../board/feedback.ts";
import { disabledIf, Toolbar } from "../../board/toolbar.tsx";
import { playSound } from "../../core/audio/mod.ts";
import { goToMenu } from "../../core/navigation/history.ts";
import { descriptorOf } from "../../puzzles/mod.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Confirm, Dialog } from "../../ui/dialog.tsx";
import { useKeys } from "../../ui/keys.ts";
import { toast } from "../../ui/notices.tsx";
import { Board } from "../play/board.tsx";
import { Help } from "../play/help.tsx";
import { Panel } from "../play/panel.tsx";
import { PlayBar } from "../play/play_bar.tsx";
import { SettingsFields } from "../play/settings.tsx";
import { usePauseWhenHidden } from "../solo/pausing.ts";
import { BoonChoice, BoonsTaken, LifeLost } from "./between_boards.tsx";
import { Lives } from "./lives.tsx";
import type { ArcadeSession } from "./arcade_keeper.ts";
import { t } from "../../core/language.ts";

/** `result` is shown once the run has ended. */
export function ArcadePlay(
  { session, result }: { session: ArcadeSession; result: JSX.Element },
): JSX.Element {
  const { game, before, now, hasEnded } = session;
  const { status, position } = game.round;
  const [turned, setTurned] = useState(false);
  const [sheet, setSheet] = useState<"help" | "settings" | "end" | null>(null);
  const aids = descriptorOf(position).board.useAids(game);
  const playing = status === "playing";
  const title = t.arcadeBoard(before.stage);
  usePauseWhenHidden(game);
  useDeadBoardNews(session);

  const close = (): void => setSheet(null);
  const resume = (): void => void (hasEnded || attempt(game, { do: "resume" }));
  const togglePause = (): void => playing ? game.pause() : resume();
  useKeys({ "p": togglePause, "escape": togglePause, "?": () => (game.pause(), setSheet("help")) });

  return (
    <main data-phase={hasEnded ? "lost" : status} class="play link arcade">
      <PlayBar
        game={game}
        title={title}
        turned={turned}
        score={[t.score, now.score]}
        start={<IconButton icon="leave" label={t.leave} onClick={goToMenu} />}
        end={<IconButton icon="pause" label={t.pause} disabled={!playing} onClick={() => game.pause()} />}
      />
      <div class="table">
        {aids.beside}
        <Board
          game={game}
          whose="own"
          covered={status === "paused" && !hasEnded}
          onBlocked={() => session.blocked.value++}
          onTurn={setTurned}
        />
        {hasEnded
          ? result
          : status === "won"
          ? <BoonChoice session={session} />
          : status === "lost"
          ? <LifeLost session={session} />
          : status === "paused" && (
            <Panel title={t.paused}>
              <p class="muted">{t.runIsKept}</p>
              <BoonsTaken boons={now.boons} />
              <Button look="primary" icon="play" onClick={resume}>{t.resume}</Button>
              <div class="button-grid">
                <Button icon="settings" onClick={() => setSheet("settings")}>{t.settings}</Button>
                <Button icon="help" onClick={() => setSheet("help")}>{t.help}</Button>
                <Button icon="flag" onClick={() => setSheet("end")}>{t.endRun}</Button>
                <Button icon="grid" onClick={goToMenu}>{t.menu}</Button>
              </div>
            </Panel>
          )}
      </div>
      <p class="caption run-strip">
        <Lives lives={now.lives} nets={now.nets} />
        <b>{t.boardN(before.stage)}</b>
        <b class="multiplier" title={t.multiplierHelp}>×{multiplierOf(before) / 100}</b>
      </p>
      <Toolbar tools={disabledIf(!playing, aids.tools)} />

      {(sheet === "help" || sheet === "settings") && (
        <Dialog title={t[sheet]} onClose={close}>
          {sheet === "help" ? <Help first={position.puzzle} /> : <SettingsFields />}
        </Dialog>
      )}
      {sheet === "end" && (
        <Confirm
          title={t.endRun}
          text={t.endRunHelp}
          action={t.endRun}
          onConfirm={() => (close(), session.giveUp())}
          onClose={close}
        />
      )}
    </main>
  );
}

/** Comes after the board's own word about the shuffle, and so takes its place. */
function useDeadBoardNews(session: ArcadeSession): void {
  useLayoutEffect(() => {
    let { lives } = session.now;
    return session.game.subscribe(({ effects }) => {
      if (!effects.some(({ is }) => is === "shuffled")) return;
      const isCaught = session.now.lives === lives;
      lives = session.now.lives;
      playSound(isCaught ? "chime" : "attack");
      queueMicrotask(() =>
        isCaught ? toast(t.netCaught, "gold") : toast(`${t.deadCostLife} ${t.livesLeft(lives)}`)
      );
    });
  }, []);
}
