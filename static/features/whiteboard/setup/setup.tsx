// The one screen before a lesson: its words, its class, and Start.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { LIMITS } from "../../../../game/core/limits.ts";
import { FEWEST_ZONES } from "../../../../game/whiteboard/groups.ts";
import { t } from "../../../core/language.ts";
import { go } from "../../../core/navigation/history.ts";
import type { WhiteboardRoute } from "../../../core/navigation/routes.ts";
import { hasVoice, prepareSpeech } from "../../../core/speech.ts";
import { useTask } from "../../../ui/asking.ts";
import { Button } from "../../../ui/button.tsx";
import { Choice, ChoiceGroup, Switch } from "../../../ui/choice.tsx";
import { Page } from "../../../ui/page.tsx";
import { range } from "../../../ui/select.tsx";
import { summaryOf } from "../../decks/board/deck_names.ts";
import { ListenField } from "../../decks/listening/fields.tsx";
import { hasManyLessons } from "../../series/results/browser_results.ts";
import { choices } from "../stored.ts";
import { clearClass, useClassBox } from "./class_box.tsx";
import { prepare, type Prepared } from "./preparing.ts";
import { clearWords, useWordsBox } from "./words_box.tsx";

const PAIRS = [4, 5, 6];

type Props = { route: WhiteboardRoute; onReady(prepared: Prepared): void };

export function Setup({ route, onReady }: Props): JSX.Element {
  const { chosen, box: classBox } = useClassBox(route);
  const { words, box: wordsBox } = useWordsBox(route, chosen?.name);
  const [isBusy, run] = useTask();
  const [problem, setProblem] = useState("");
  const [twoBends, setTwoBends] = useState(false);
  const [listen, setListen] = useState(route.listen ?? null);
  const languages = words?.content?.languages ?? (words ? summaryOf(words.id)?.languages : undefined);
  const [isCrowded] = useState(hasManyLessons);
  // The tap on Start then lets the first names be spoken.
  useLayoutEffect(prepareSpeech, []);

  async function start(): Promise<void> {
    setProblem("");
    const prepared = await prepare(words!, chosen!);
    if (typeof prepared === "string") return setProblem(prepared);
    const game = { ...prepared.series.game, ...listen && { listen } };
    const practice = words!.id === route.deck && words!.cards === route.cards ? route.practice : undefined;
    onReady({ ...prepared, series: { ...prepared.series, game, practice, anyPair: !twoBends } });
    clearWords();
    clearClass();
  }

  const footer = (
    <div class="lesson-start">
      <Count legend={t.lessonZones} field="zones" options={range(FEWEST_ZONES, LIMITS.zones)} />
      <Count legend={t.lessonPairs} field="pairs" options={PAIRS} />
      <Button
        look="primary"
        icon="play"
        detail={isBusy ? t.loading : !words ? t.lessonNeedsWords : !chosen ? t.lessonNeedsClass : undefined}
        disabled={isBusy || !words || !chosen}
        onClick={() => run(start)}
      >
        {t.lessonStart}
      </Button>
      {problem && <p class="problem" role="alert">{problem}</p>}
    </div>
  );
  const results = (
    <Button look="quiet" icon="trophy" onClick={() => go({ to: "results" })}>{t.pastResults}</Button>
  );
  return (
    <Page title={t.whiteboard} beside={results} wide footer={footer}>
      {isCrowded && <p class="problem" role="alert">{t.lessonsCrowded}</p>}
      <section class="card lesson-rules">
        <Switch label={t.twoBends} on={twoBends} onChange={setTwoBends} />
        <ListenField languages={languages} listen={listen} onPick={setListen} />
      </section>
      <div class="lesson-boxes">{wordsBox}{classBox}</div>
      {!hasVoice() && <small class="muted">{t.lessonNoVoice}</small>}
    </Page>
  );
}

type CountProps = { legend: string; field: "zones" | "pairs"; options: number[] };

function Count({ legend, field, options }: CountProps): JSX.Element {
  return (
    <ChoiceGroup legend={legend} layout="row">
      {options.map((count) => (
        <Choice
          key={count}
          group={field}
          checked={choices.value[field] === count}
          onPick={() => choices.change({ [field]: count })}
        >
          {count}
        </Choice>
      ))}
    </ChoiceGroup>
  );
}
