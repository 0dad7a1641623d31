// Fetches the dictionary and fills in the pinyin.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../../core/language.ts";
import { PINYIN_DICTIONARY } from "../../../part_list.ts";
import { useTask } from "../../../ui/asking.ts";
import { Button } from "../../../ui/button.tsx";
import { useIsShown } from "../../../ui/hooks.ts";
import { toast } from "../../../ui/notices.tsx";
import { fillPinyin } from "./pinyin_filling.ts";
import type { Drafting } from "./session.ts";

export function PinyinButton({ session }: { session: Drafting }): JSX.Element {
  const [isBusy, run] = useTask();
  const isShown = useIsShown();
  // Typing goes on while the dictionary is on its way.
  const latest = useRef(session);
  latest.current = session;
  async function fill(): Promise<void> {
    const dictionary = await PINYIN_DICTIONARY.load();
    if (!dictionary) return toast(t.pinyinMissing);
    if (isShown()) latest.current.changeUndoably(fillPinyin(latest.current.draft, dictionary.pinyinOf));
  }
  return (
    <Button
      look="jade"
      detail={isBusy ? t.loading : t.fillPinyinHelp}
      disabled={isBusy}
      onClick={() => run(fill)}
    >
      {t.fillPinyin}
    </Button>
  );
}
