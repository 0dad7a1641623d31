// A solo game on the screen: bar, board and tools, with the pause and the result over the board.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { readTerms } from "../../../game/core/terms.ts";
import { isOver } from "../../../game/round/round.ts";
import { hasBegun, type Save } from "../../../game/solo/saves.ts";
import { attempt } from "../../board/feedback.ts";
import { disabledIf, type Tool, Toolbar } from "../../board/toolbar.tsx";
import { goToMenu, goUp } from "../../core/navigation/history.ts";
import { formatRoute, type Route } from "../../core/navigation/routes.ts";
import { preferences } from "../../core/storage/preferences.ts";
import { missingPhotoNote, usePicture } from "../pictures/sources.ts";
import { descriptorOf } from "../../puzzles/mod.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Confirm, Dialog } from "../../ui/dialog.tsx";
import { useWindowEvent } from "../../ui/hooks.ts";
import { useKeys } from "../../ui/keys.ts";
import { announce } from "../../ui/notices.tsx";
import { ShareDialog } from "../../ui/share.tsx";
import { ownName } from "../players/own_name.ts";
import { Board } from "../play/board.tsx";
import { Help } from "../play/help.tsx";
import { Panel } from "../play/panel.tsx";
import { PlayBar } from "../play/play_bar.tsx";
import { SettingsFields } from "../play/settings.tsx";
import { unrankedNote } from "./ranking.ts";
import { type Risk, warningFor } from "./risks.ts";
import type { Run } from "./run.ts";
import type { ResultProps } from "./way.ts";
import { t } from "../../core/language.ts";

type Props = Omit<ResultProps, "picture" | "onShare"> & { teaches: boolean; onNext(board: Save): void };
/** Something that is done only once the player has confirmed it. */
type Question = { label: string; warning: string; take(): void };
type Sheet = "help" | "settings" | "share" | Question;

export function SoloPlay({ run, teaches, onRestart, onNewGame, onNext, onShow }: Props): JSX.Element {
  const { game, demo, way, hasEnded } = run;
  const { status, position, spec } = game.round;
  const [turned, setTurned] = useState(false);
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const descriptor = descriptorOf(position);
  const picture = usePicture(spec, run.start.picture);
  const aids = descriptor.board.useAids(game, picture);
  const playing = status === "playing";
  const isPaused = status === "paused" && !hasEnded;
  const giveUp = way.row?.asWhole?.giveUpWords();
  const look = way.look(run);
  const { title } = look;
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

  // A link may be opened in a background tab, which is hidden without ever having changed.
  const pauseIfHidden = (): void => void (document.hidden && game.pause());
  useLayoutEffect(pauseIfHidden, []);
  useWindowEvent("visibilitychange", pauseIfHidden);
  useWindowEvent("pagehide", () => game.pause());
  useWindowEvent("blur", () => descriptor.solo.pausesOnBlur && game.pause());

  function open(next: Sheet): void {
    game.pause();
    setSheet(next);
  }
  const close = (): void => setSheet(null);
  const resume = (): void => void (run.hasEnded || attempt(game, { do: "resume" }));
  const togglePause = (): void => playing ? game.pause() : resume();
  const risks: Record<Risk, Omit<Question, "warning">> = {
    new: { label: t.newGame, take: onNewGame },
    restart: { label: t.restart, take: onRestart },
    demo: { label: t.demo, take: () => (playing || resume(), demo.start()) },
  };
  const ask = (risk: Risk, warning = warningFor(risk, run)): void =>
    warning ? open({ ...risks[risk], warning }) : risks[risk].take();
  // N and R begin many names, so one that is typed beside the field must not enter the record under a made-up one.
  const askByKey = (risk: Risk): void =>
    run.awaitsPlayer ? ask(risk, t.savedAs(ownName(run.player))) : ask(risk);
  useKeys({
    "p": togglePause,
    "escape": togglePause,
    "?": () => open("help"),
    ...!giveUp && { "n": () => askByKey("new"), "r": () => askByKey("restart") },
  });
  const result = { run, picture, onRestart, onNewGame, onShow, onShare: () => open("share") };

  return (
    <main data-phase={hasEnded && !isOver(game.round) ? "lost" : status} class={`play ${position.puzzle}`}>
      {look.backdrop}
      <PlayBar
        game={game}
        title={title}
        turned={turned}
        score={look.score}
        status={look.status}
        start={<IconButton icon="leave" label={t.leave} onClick={look.onLeave ?? goUp} />}
        end={
          <IconButton
            icon="pause"
            label={t.pause}
            disabled={!playing}
            onClick={() => game.pause()}
          />
        }
      />
      <div class="table">
        {aids.beside}
        <Board
          game={game}
          whose="own"
          covered={isPaused}
          {...aids.options}
          pointAt={demo.pointAt.value ?? aids.options?.pointAt ?? lesson?.pointAt}
          picture={picture}
          onInput={() =>
            demo.stop()}
          onBlocked={() =>
            run.blocked.value++}
          onTurn={setTurned}
        />
        {playing && aids.over}
        {isPaused && (
          <Panel title={t.paused}>
            {look.pauseNotes ?? <p class="muted">{title}</p>}
            {look.pauseHint && <p class="muted">{look.pauseHint}</p>}
            {note && <p class="muted">{note}</p>}
            {photoNote && <p class="muted">{photoNote}</p>}
            <Button look="primary" icon="play" onClick={resume}>{t.resume}</Button>
            <div class="button-grid">
              {!giveUp && (
                <>
                  <Button
                    icon="restart"
                    onClick={() => ask("restart")}
                  >
                    {t.restart}
                  </Button>
                  <Button icon="plus" onClick={() => ask("new")}>{t.newGame}</Button>
                  <Button icon="share" onClick={() => open("share")}>{t.share}</Button>
                </>
              )}
              <Button icon="settings" onClick={() => open("settings")}>{t.settings}</Button>
              <Button icon="help" onClick={() => open("help")}>{t.help}</Button>
              {giveUp && (
                <Button
                  icon="flag"
                  onClick={() => open({ ...giveUp, take: () => run.isGivenUp.value = true })}
                >
                  {giveUp.label}
                </Button>
              )}
              <Button icon="grid" onClick={goToMenu}>{t.menu}</Button>
            </div>
          </Panel>
        )}
        {hasEnded ? way.result(result) : isOver(game.round) && way.row!.between(result, onNext)}
      </div>
      {look.caption ?? (
        <p class={lesson && playing ? "caption lesson" : look.captionEnd ? "caption split" : "caption"}>
          <span key={lesson?.text}>
            {playing && (lesson?.text ?? (demo.isPlaying && t.demoCaption)) || caption}
          </span>
          {look.captionEnd}
        </p>
      )}
      <Toolbar
        tools={disabledIf(!playing, [
          ...aids.tools,
          ...giveUp || way.hasNoDemo ? [] : soloTools(run, () => ask("demo")),
        ])}
      />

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
        <ShareDialog
          title={t.shareDeal}
          hash={formatRoute(look.sharedLink ?? linkToDeal(run.start))}
          onClose={close}
        />
      )}
      {sheet && typeof sheet === "object" && (
        <Confirm
          title={sheet.label}
          text={sheet.warning}
          action={sheet.label}
          onConfirm={() => (close(), sheet.take())}
          onClose={close}
        />
      )}
    </main>
  );
}

/** The tools that follow the puzzle's own: undo and redo where the terms allow, and the demo. */
function soloTools({ game, demo }: Run, startDemo: () => void): Tool[] {
  const { spec, past, future } = game.round;
  const travel = (command: "undo" | "redo", said: string): void =>
    void (game.send({ do: command, hintsStaySpent: true }) ?? announce(said));
  const history: Tool[] = [
    { icon: "undo", label: t.undo, key: "z", disabled: !past.length, run: () => travel("undo", t.undone) },
    { icon: "redo", label: t.redo, key: "y", disabled: !future.length, run: () => travel("redo", t.redone) },
  ];
  return [
    ...readTerms(spec.terms).undo ? history : [],
    demo.isPlaying
      ? { icon: "hand", label: t.takeOver, key: "d", run: () => demo.stop() }
      : { icon: "bot", label: t.demo, key: "d", run: startDemo },
  ];
}

/** The link that gives anyone this deal. */
function linkToDeal({ replay, picture }: Save): Route {
  const { setup, seed, terms } = replay.spec;
  const scene = /^scene:(.*)/.exec(picture)?.[1];
  return { to: "deal", setup, seed, scene, mode: terms === "relaxed" ? terms : undefined };
}
