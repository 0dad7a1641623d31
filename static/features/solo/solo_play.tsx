// A solo game on the screen: bar, board and tools, with the pause and the result over the board.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { isOver } from "../../../game/round/round.ts";
import { attempt } from "../../board/feedback.ts";
import { disabledIf, Toolbar } from "../../board/toolbar.tsx";
import { goToMenu } from "../../core/navigation/history.ts";
import { me } from "../../core/storage/players.ts";
import { preferences } from "../../core/storage/preferences.ts";
import { hasBegun } from "../../core/storage/saves.ts";
import { missingPhotoNote, usePicture } from "../pictures/sources.ts";
import { descriptorOf } from "../../puzzles/mod.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Confirm, Dialog } from "../../ui/dialog.tsx";
import { useWindowEvent } from "../../ui/hooks.ts";
import { useKeys } from "../../ui/keys.ts";
import { announce } from "../../ui/notices.tsx";
import { ShareDialog } from "../../ui/share.tsx";
import { Board } from "../play/board.tsx";
import { Help } from "../play/help.tsx";
import { Panel } from "../play/panel.tsx";
import { PlayBar } from "../play/play_bar.tsx";
import { SettingsFields } from "../play/settings.tsx";
import { usePauseWhenHidden } from "./pausing.ts";
import { awaitsName, nameInField, unrankedNote } from "./ranking.ts";
import { type Run, shareLinkOf } from "./run.ts";
import { SoloResult } from "./solo_result.tsx";
import { soloTools } from "./solo_tools.ts";
import { type Risk, warningFor } from "./risks.ts";
import { endTrial, isTrial } from "./trial.ts";
import { t } from "../../core/language.ts";

/** A game that is one board of several goes by their title and link, and ends on their result. */
type Course = { title: string; link: string; result: JSX.Element };
type Props = { run: Run; teaches: boolean; course?: Course; onRestart(): void; onNewGame(): void };
type Sheet = "help" | "settings" | "share" | { risk: Risk; warning: string };

export function SoloPlay({ run, teaches, course, onRestart, onNewGame }: Props): JSX.Element {
  const { game, demo, way } = run;
  const { Status, Backdrop, Result = SoloResult } = way;
  const { status, position, spec } = game.round;
  const [turned, setTurned] = useState(false);
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const descriptor = descriptorOf(position);
  const picture = usePicture(spec, run.start.picture);
  const aids = descriptor.board.useAids(game, picture);
  const playing = status === "playing";
  const title = course?.title ?? way.title(run.route, spec);
  const note = unrankedNote(run);
  const photoNote = picture && missingPhotoNote(run.start.picture);
  const caption = !note ? title : playing && !hasBegun(game.replay) ? note : `${title} · ${t.notRanked}`;

  const learning = teaches && descriptor.solo.lesson !== undefined && !demo.isPlaying;
  const lesson = useMemo(() => learning ? descriptor.solo.lesson!(position) : null, [position, learning]);
  useLayoutEffect(() => {
    if (lesson) announce(lesson.text);
    if (learning && position.left < position.total && !preferences.value.taught) {
      preferences.change({ taught: true });
    }
  }, [lesson?.text]);

  usePauseWhenHidden(game);
  useWindowEvent("blur", () => descriptor.solo.pausesOnBlur && game.pause());

  function open(next: Sheet): void {
    game.pause();
    setSheet(next);
  }
  const close = (): void => setSheet(null);
  const resume = (): void => attempt(game, { do: "resume" });
  const togglePause = (): void => playing ? game.pause() : resume();
  const risks: Record<Risk, { label: string; take(): void }> = {
    new: { label: t.newGame, take: onNewGame },
    restart: { label: t.restart, take: onRestart },
    demo: { label: t.demo, take: () => (close(), playing || resume(), demo.start()) },
  };
  const ask = (risk: Risk, warning = warningFor(risk, run)): void =>
    warning ? open({ risk, warning }) : risks[risk].take();
  // N and R begin many names, so one that is typed beside the field must not enter the record under a made-up one.
  const askByKey = (risk: Risk): void =>
    awaitsName(run) && me().name === null ? ask(risk, t.savedAs(nameInField(run))) : ask(risk);
  useKeys({
    "p": togglePause,
    "escape": togglePause,
    "?": () => open("help"),
    "n": () => askByKey("new"),
    "r": () => askByKey("restart"),
  });

  return (
    <main data-phase={status} class={`play ${position.puzzle}`}>
      {Backdrop && <Backdrop run={run} />}
      <PlayBar
        game={game}
        title={title}
        turned={turned}
        status={Status && <Status run={run} />}
        start={
          <IconButton
            icon="leave"
            label={t.leave}
            onClick={isTrial(run) ? () => endTrial(run) : goToMenu}
          />
        }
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
          onBlocked={() => run.blocked.value++}
          onTurn={setTurned}
        />
        {playing && aids.over}
        {status === "paused" && (
          <Panel title={t.paused}>
            <p class="muted">{title}</p>
            {note && <p class="muted">{note}</p>}
            {photoNote && <p class="muted">{photoNote}</p>}
            <Button look="primary" icon="play" onClick={resume}>{t.resume}</Button>
            <div class="button-grid">
              <Button icon="restart" onClick={() => ask("restart")}>{t.restart}</Button>
              <Button icon="plus" onClick={() => ask("new")}>{t.newGame}</Button>
              <Button icon="share" onClick={() => open("share")}>{t.share}</Button>
              <Button icon="settings" onClick={() => open("settings")}>{t.settings}</Button>
              <Button icon="help" onClick={() => open("help")}>{t.help}</Button>
              <Button icon="grid" onClick={goToMenu}>{t.menu}</Button>
            </div>
          </Panel>
        )}
        {isOver(game.round) && (course?.result ??
          (
            <Result
              run={run}
              picture={picture}
              onRestart={onRestart}
              onNewGame={onNewGame}
              onShare={() => open("share")}
            />
          ))}
      </div>
      <p class={lesson && playing ? "caption lesson" : "caption"}>
        <span key={lesson?.text}>
          {playing && (lesson?.text ?? (demo.isPlaying && t.demoCaption)) || caption}
        </span>
      </p>
      <Toolbar tools={disabledIf(!playing, [...aids.tools, ...soloTools(run, () => ask("demo"))])} />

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
      {sheet === "share" && (
        <ShareDialog title={t.shareDeal} hash={course?.link ?? shareLinkOf(run)} onClose={close} />
      )}
      {sheet && typeof sheet === "object" && (
        <Confirm
          title={risks[sheet.risk].label}
          text={sheet.warning}
          action={risks[sheet.risk].label}
          onConfirm={risks[sheet.risk].take}
          onClose={close}
        />
      )}
    </main>
  );
}
