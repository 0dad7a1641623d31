// "Who's playing?": chooses, makes or changes the browser's player.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { IS_COPY } from "../../core/built_in.ts";
import { shownName } from "../../core/format.ts";
import { t } from "../../core/language.ts";
import { go, goToMenu } from "../../core/navigation/history.ts";
import { directory } from "../../core/net/directory.ts";
import { isGuest, me } from "../../core/storage/players.ts";
import { Button } from "../../ui/button.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { toast } from "../../ui/notices.tsx";
import { Page } from "../../ui/page.tsx";
import type { Wanted } from "./becoming.ts";
import { useChoosing } from "./choosing.tsx";
import { giveName, namesakesOf } from "./naming.ts";
import { ownName } from "./own_name.ts";
import { Namesakes } from "./player_buttons.tsx";
import { PlayerFinder } from "./player_finder.tsx";
import { PlayerForm } from "./player_form.tsx";

export function PlayersScreen(): JSX.Element {
  const [form, setForm] = useState<"new" | "edit" | null>(null);
  const choosing = useChoosing(greet);
  function choose(wanted: Wanted): void {
    setForm(null);
    if (wanted.slot === me().slot) goToMenu();
    else choosing.choose(wanted);
  }

  return (
    <Page
      title={t.whoIsPlaying}
      wide
      footer={
        <>
          {me().name !== null && <Button onClick={() => setForm("edit")}>{t.editMe}</Button>}
          <Button look="primary" icon={isGuest(me()) ? "plus" : undefined} onClick={() => setForm("new")}>
            {t.newPlayer}
          </Button>
        </>
      }
    >
      {me().takenName && <TakenName name={me().takenName!} onChoose={choose} />}
      <PlayerFinder onChoose={choose}>
        <Button icon="calendar" onClick={() => go({ to: "player" })}>{t.myPage}</Button>
        {isGuest(me()) && !IS_COPY && <p class="note">{t.guestNote(shownName(ownName()))}</p>}
      </PlayerFinder>
      {form && (
        <PlayerForm
          isNew={form === "new"}
          onChoose={choose}
          onSaved={form === "new" ? greet : () => setForm(null)}
          onClose={() => setForm(null)}
        />
      )}
      {choosing.dialog}
    </Page>
  );
}

function greet(): void {
  goToMenu();
  toast(t.helloPlayer(shownName(me().name ?? "")));
}

/** The name was typed while the host was out of reach, and has turned out to be another player's. */
function TakenName({ name, onChoose }: { name: string; onChoose(wanted: Wanted): void }): JSX.Element | null {
  const players = useLoaded(() => namesakesOf(name), [name, directory.value.host]);
  function keepName(): void {
    giveName(name, { player: me(), isNamesake: true });
    greet();
  }
  if (!players) return null;
  return (
    <section class="card">
      <Namesakes
        name={name}
        players={players.filter(({ slot }) => slot !== me().slot)}
        onChoose={onChoose}
        onAnother={keepName}
      />
    </section>
  );
}
