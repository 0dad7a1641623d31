// Chat: the open panel, and for a phone in play a one-line ticker with a composer that takes the toolbar's place.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type ChatMessage, PHRASES } from "../../../game/room/state.ts";
import { readChat } from "../../../game/text.ts";
import { playerColour } from "../../ui/canvas/paint.ts";
import { useRedraw, useRedrawIn } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { toast } from "../../ui/notices.tsx";
import { TextForm } from "../../ui/text_form.tsx";
import { nameOf } from "../../core/wording/format.ts";
import { t } from "../../core/wording/mod.ts";
import type { RoomSession } from "./room_session.ts";

const TICKER_TIME = 8000;

type Props = { session: RoomSession };

export function Chat({ session }: Props): JSX.Element {
  const { chat, settings } = session.room!;
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (log.current!.scrollTop = log.current!.scrollHeight), [chat]);
  return (
    <div class="chat card">
      <div class="chat-log" role="log" aria-label={t.messages} tabIndex={0} ref={log}>
        {chat.map((message) => <Said key={keyOf(message)} message={message} />)}
        {chat.length === 0 && settings.chat && <p class="muted">{t.chatEmpty}</p>}
      </div>
      <Composer session={session} />
    </div>
  );
}

/** The latest message while it is new; otherwise whatever the screen has to say. */
export function Ticker({ session, idle, spoken }: Props & { idle?: string; spoken?: boolean }): JSX.Element {
  const { chat } = session.room!;
  const message: ChatMessage | undefined = chat[chat.length - 1];
  const remaining = message ? message.at + TICKER_TIME - session.now() : 0;
  useRedrawIn(remaining > 0 ? remaining : null);
  return (
    <div class="caption ticker" role={spoken ? "log" : undefined} aria-hidden={!spoken}>
      {remaining > 0 ? <Said key={keyOf(message)} message={message} /> : <span>{idle}</span>}
    </div>
  );
}

export function Composer({ session, onSent }: Props & { onSent?(): void }): JSX.Element {
  const redraw = useRedraw();
  const allowed = session.room!.settings.chat;

  function send(): void {
    const read = readChat(session.draft);
    if ("refused" in read) return read.refused === "empty-text" ? undefined : toast(t.refusals[read.refused]);
    session.do({ do: "say", text: read.text });
    type("");
    onSent?.();
  }

  function type(draft: string): void {
    session.draft = draft;
    redraw();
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
        value={session.draft}
        disabled={!allowed}
        onInput={type}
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
