// "Who is this?": a field for a name, with this device's players to tap. A name never stands for a player unasked.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { nameKey, readName } from "../../../game/core/text.ts";
import { t } from "../../core/language.ts";
import { type LocalPlayer, me } from "../../core/storage/players.ts";
import { useTask } from "../../ui/asking.ts";
import { Button } from "../../ui/button.tsx";
import { useIsShown } from "../../ui/hooks.ts";
import { TextForm } from "../../ui/text_form.tsx";
import { useChoosing } from "./choosing.tsx";
import { giveName, type Listed, namesakesOf, playersHere } from "./naming.ts";
import { ownName } from "./own_name.ts";
import { Namesakes, PlayerButtons } from "./player_buttons.tsx";

type Props = {
  /** The label of the button beside the field. */
  action: string;
  /** The tab is that player by now. It is the current one still if the name was left, or a guest took a free one. */
  onChosen(player: LocalPlayer): void;
};

export function WhoIsThis({ action, onChosen }: Props): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  const [problem, setProblem] = useState("");
  const [taken, setTaken] = useState<{ name: string; players: Listed[] } | null>(null);
  const { choose, dialog } = useChoosing(onChosen, { hasResult: true });
  const [, run] = useTask();
  const isShown = useIsShown();
  const text = typed ?? ownName();
  const others = playersHere().filter(({ slot }) => slot !== me().slot);

  function type(text: string): void {
    setTyped(text);
    setTaken(null);
  }

  async function submit(): Promise<void> {
    const read = readName(text);
    setProblem("refused" in read ? t.refusals[read.refused] : "");
    if ("refused" in read) return;
    if (nameKey(read.text) === nameKey(ownName())) return onChosen(me());
    const players = await namesakesOf(read.text);
    if (!isShown()) return;
    if (players.length > 0) setTaken({ name: read.text, players });
    else take(read.text, false);
  }

  function take(name: string, isNamesake: boolean): void {
    setTaken(null);
    const player = giveName(name, { isNamesake });
    if (player.slot === me().slot) onChosen(player);
    else choose({ ...player, name });
  }

  return (
    <div class="who-is-this stack">
      <TextForm label={t.nickname} value={text} onInput={type} onSubmit={() => run(submit)}>
        <Button look="primary" submit>{action}</Button>
      </TextForm>
      {problem && <p class="problem" role="alert">{problem}</p>}
      {taken
        ? <Namesakes {...taken} onChoose={choose} onAnother={() => take(taken.name, true)} />
        : others.length > 0 && <PlayerButtons players={others} onChoose={choose} />}
      {dialog}
    </div>
  );
}
