// Chat: the open panel, and for a phone in play a one-line ticker with a composer that takes the toolbar's place.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type ChatMessage, PHRASES } from "../../../game/room/state.ts";
import { readChat } from "../../../game/text.ts";
import { nameOf } from "../../core/format.ts";
import { playerColour } from "../../ui/canvas/paint.ts";
import { useIsBefore } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { toast } from "../../ui/notices.tsx";
import { TextForm } from "../../ui/text_form.tsx";
import type { InRoom } from "./presence.ts";
import { t } from "./wording/mod.ts";

const TICKER_TIME = 8000;

export function Chat({ presence }: InRoom): JSX.Element {
  const { chat, settings } = presence.room;
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (log.current!.scrollTop = log.current!.scrollHeight), [chat]);
  return (
    <div class="chat card">
      <div class="chat-log" role="log" aria-label={t.messages} tabIndex={0} ref={log}>
        {chat.map((message) => <Said key={keyOf(message)} message={message} />)}
        {chat.length === 0 && settings.chat && <p class="muted">{t.chatEmpty}</p>}
      </div>
      <Composer presence={presence} />
    </div>
  );
}

/** The latest message while it is new; otherwise whatever the screen has to say. */
export function Ticker(
  { presence, idle, spoken }: InRoom & { idle?: string; spoken?: boolean },
): JSX.Element {
  const { chat } = presence.room;
  const message: ChatMessage | undefined = chat[chat.length - 1];
  const isNew = useIsBefore(() => presence.session.now(), message && message.at + TICKER_TIME);
  return (
    <div class="caption ticker" role={spoken ? "log" : undefined} aria-hidden={!spoken}>
      {isNew ? <Said key={keyOf(message)} message={message} /> : <span>{idle}</span>}
    </div>
  );
}

export function Composer({ presence, onSent }: InRoom & { onSent?(): void }): JSX.Element {
  const { session, room } = presence;
  const allowed = room.settings.chat;

  function send(): void {
    const read = readChat(session.draft.value);
    if ("refused" in read) return read.refused === "empty-text" ? undefined : toast(t.refusals[read.refused]);
    session.do({ do: "say", text: read.text });
    session.draft.value = "";
    onSent?.();
  }

  return (
    <div class="composer">
      {allowed && (
        <div class="phrases" role="group" aria-label={t.quickPhrases}>
          {PHRASES.map((phrase) => (
            <button
              key={phrase}
              type="button"
              onClick={() => (session.do({ do: "phrase", phrase }), onSent?.())}
            >
              {t.phrases[phrase]}
            </button>
          ))}
        </div>
      )}
      <TextForm
        label={t.chat}
        placeholder={allowed ? t.saySomething : t.refusals["chat-off"]}
        value={session.draft.value}
        disabled={!allowed}
        onInput={(text) => session.draft.value = text}
        onSubmit={send}
      >
        <button type="submit" class="icon-button" aria-label={t.send} disabled={!allowed}>
          <Icon name="send" />
        </button>
      </TextForm>
    </div>
  );
}

function Said({ message }: { message: ChatMessage }): JSX.Element {
  return (
    <p class="chat-line" style={{ "--player": playerColour(message.from.colour) }}>
      <b>
        <bdi>{nameOf(message.from)}</bdi>
      </b>{" "}
      <bdi>{"text" in message ? message.text : t.phrases[message.phrase]}</bdi>
    </p>
  );
}

function keyOf(message: ChatMessage): string {
  return `${message.from.id}/${message.at}/${"text" in message ? message.text : message.phrase}`;
}
