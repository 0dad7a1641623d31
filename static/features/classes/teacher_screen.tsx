// The teacher's entrance: her classes, her decks and her latest reports.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { nameKey } from "../../../game/core/text.ts";
import { parseNames } from "../../../game/players/class_list.ts";
import type { TaughtClass } from "../../../game/players/player.ts";
import { IS_COPY } from "../../core/built_in.ts";
import { language, t } from "../../core/language.ts";
import { go } from "../../core/navigation/history.ts";
import { directory } from "../../core/net/directory.ts";
import { isGuest, isProved, me } from "../../core/storage/players.ts";
import { Button } from "../../ui/button.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { Page } from "../../ui/page.tsx";
import { DeckGroups } from "../decks/deck_groups.tsx";
import { listDecks } from "../decks/requests.ts";
import { sortedByName } from "../players/name_search.tsx";
import { ClassDialog } from "../players/roster/class_dialog.tsx";
import { TappedNote } from "../players/tapped_note.tsx";
import { KeptRow } from "../series/results/kept_list.tsx";
import { listSeries } from "../series/results/requests.ts";
import { classLists, renameClassList } from "../whiteboard/stored.ts";
import { LessonButton, WhiteboardButton } from "./class_starts.tsx";
import { useClasses } from "./requests.ts";

const SHOWN = { pupils: 8, decks: 4, reports: 3 };

export function TeacherScreen(): JSX.Element {
  const [answer, reload] = useClasses();
  /** A list that only this browser has can be the start of the new class. */
  const [adding, setAdding] = useState<{ start?: { group: string; pasted: string } } | null>(null);
  const classes = answer && "classes" in answer ? sortedByName(answer.classes) : [];
  const lists = classLists.value.filter((list) =>
    answer && !classes.some(({ name }) => nameKey(name) === nameKey(list.name))
  );

  function finish(group?: string | null): void {
    if (adding?.start && group) renameClassList(adding.start.group, group);
    setAdding(null);
    reload();
  }

  const footer = IS_COPY
    ? <WhiteboardButton />
    : <Button look="primary" icon="plus" onClick={() => setAdding({})}>{t.addClass}</Button>;
  return (
    <Page title={t.teacher} wide footer={footer}>
      {!IS_COPY && !directory.value.isHost && <TappedNote text={t.classesWhenTapped} />}
      <h2>{directory.value.isHost ? t.classesAll : t.classesOwn}</h2>
      {!answer && <p role="status">{t.loading}</p>}
      {answer && "refused" in answer && (
        <div class="card stack">
          <p class="problem" role="alert">{t.refusals[answer.refused]}</p>
          <Button onClick={reload}>{t.tryAgain}</Button>
        </div>
      )}
      {answer && "classes" in answer && classes.length + lists.length === 0 && <NoClasses />}
      <div class="class-cards">
        {classes.map((each) => <HostsClass key={each.name} {...each} />)}
        {lists.map(({ name, text }) => (
          <ClassCard key={name} name={name} names={parseNames(text).names} note={t.classInBrowser}>
            {!IS_COPY && (
              <Button
                icon="people"
                onClick={() => setAdding({ start: { group: name, pasted: text } })}
              >
                {t.classKeep}
              </Button>
            )}
          </ClassCard>
        ))}
      </div>
      <Decks />
      <Reports />
      {adding && (
        <ClassDialog
          asTeacher
          start={adding.start}
          groups={classes.map(({ name }) => name)}
          onDone={finish}
          onClose={() => finish()}
        />
      )}
    </Page>
  );
}

function NoClasses(): JSX.Element {
  return (
    <div class="card stack">
      <p>{IS_COPY ? t.classesNoneInCopy : t.classesNone}</p>
      {!IS_COPY && !directory.value.isHost && isGuest(me()) && (
        <Button
          look="quiet"
          icon="people"
          onClick={() => go({ to: "players" })}
        >
          {t.classesElsewhere}
        </Button>
      )}
    </div>
  );
}

function HostsClass({ name, pupils, teachers }: TaughtClass): JSX.Element {
  const isShared = teachers.length > (directory.value.isHost ? 0 : 1);
  return (
    <ClassCard
      name={name}
      names={sortedByName(pupils).map(({ name }) => name)}
      note={isShared && t.taughtBy(teachers)}
      onOpen={() => go({ to: "classes", group: name })}
    >
      <LessonButton group={name} />
    </ClassCard>
  );
}

type CardProps = {
  name: string;
  names: string[];
  note: string | false;
  onOpen?(): void;
  children: ComponentChildren;
};

function ClassCard({ name, names, note, onOpen, children }: CardProps): JSX.Element {
  return (
    <section class="card stack" aria-label={name}>
      <div class="roster-teachers">
        <span class="who">
          <b>
            <bdi>{name}</bdi>
          </b>{" "}
          <small>{t.classSize(names.length)}{note && ` · ${note}`}</small>
        </span>
        {onOpen && <Button look="quiet" icon="people" onClick={onOpen}>{t.classOpen}</Button>}
      </div>
      <ul class="names-read">
        {names.slice(0, SHOWN.pupils).map((name, index) => (
          <li key={index}>
            <bdi>{name}</bdi>
          </li>
        ))}
        {names.length > SHOWN.pupils && <li>+{names.length - SHOWN.pupils}</li>}
      </ul>
      <div class="actions">
        {children}
        <WhiteboardButton group={name} />
      </div>
    </section>
  );
}

function Decks(): JSX.Element {
  const list = useLoaded(() => listDecks(), [me().token, isProved(me()), language.value]);
  const own = list && "decks" in list ? list.decks.filter(({ origin }) => origin === "own") : [];
  return (
    <>
      {own.length > 0
        ? <DeckGroups decks={own.slice(0, SHOWN.decks)} onPick={({ id }) => go({ to: "deck", id })} />
        : <h2>{t.deckGroups.own}</h2>}
      <div class="actions">
        <Button icon="cards" onClick={() => go({ to: "decks" })}>{t.teacherAllDecks}</Button>
        {!IS_COPY && (
          <Button icon="plus" onClick={() => go({ to: "deck-editor", id: null })}>{t.newDeck}</Button>
        )}
      </div>
    </>
  );
}

function Reports(): JSX.Element {
  const page = useLoaded(() => listSeries(me().token, ""), [me().token, isProved(me())]);
  const lessons = page && "series" in page ? page.series.filter(({ kind }) => kind === "class") : null;
  return (
    <>
      <h2>{t.teacherReports}</h2>
      {lessons?.length === 0 ? <p class="card">{t.teacherNoReports}</p> : (
        <ul class="kept-list stack">
          {lessons?.slice(0, SHOWN.reports).map((summary) => <KeptRow key={summary.id} summary={summary} />)}
        </ul>
      )}
      <div class="actions">
        <Button icon="trophy" onClick={() => go({ to: "results" })}>{t.pastResults}</Button>
      </div>
    </>
  );
}
