import { reasonOf } from '@drover/schemas/errors';
import { IMAGE_TYPES, LIMITS } from '@drover/schemas/limits';
import type { SlashCommand } from '@drover/schemas/session';
import clsx from 'clsx';
import { ArrowUp } from 'lucide-react';
import { type ReactNode, type Ref, useImperativeHandle, useLayoutEffect, useRef } from 'react';
import { toast } from 'sonner';
import { isEnter } from '../browser/shortcuts';
import { type SessionAddress, sessionKey } from '../fleet/fleet';
import { Button } from '../ui/button';
import { AttachedFiles, useSessionUploads } from './attached-files';
import { AttachButton, AttachedImages, useAttach, useFileDrop } from './attached-images';
import type { Attachment } from './attachments';
import { useMessageDraft } from './draft';
import { tooManyImages } from './image-file';
import { MAX_UNCONFIRMED } from './outbox';
import { useSlashCommands } from './slash-commands';
import { MAX_FILES, removeUpload, startUpload } from './uploads';
import { useOutbox } from './use-outbox';
import { withPaths } from './with-paths';

const TOO_LONG = `A message can have at most ${LIMITS.messageLength.toLocaleString('en')} characters.`;

export interface MessageBoxHandle {
  focus(): void;
  /** Adds to whatever is being written. */
  insert(text: string, images?: Attachment[]): void;
}

interface MessageBoxProps {
  ref: Ref<MessageBoxHandle>;
  session: SessionAddress;
  placeholder: string;
  denied?: string;
  commands?: SlashCommand[];
  takesImages?: boolean;
  /** Shown in a row under the text. */
  tools?: ReactNode;
  onSend(): void;
}

export function MessageBox(props: MessageBoxProps) {
  const { ref, session, placeholder, denied, commands = [], takesImages, tools, onSend } = props;
  const outbox = useOutbox();
  const [{ text, images, files }, changeDraft] = useMessageDraft(sessionKey(session));
  const setText = (next: string) => changeDraft(() => ({ text: next }));
  const field = useRef<HTMLTextAreaElement>(null);
  const slash = useSlashCommands(denied ? [] : commands, text, setText);
  const attach = useAttach(changeDraft);
  const uploads = useSessionUploads(session, changeDraft);
  const attached = [...files, ...uploads];
  const dropping = useFileDrop(addFiles) && !denied;
  const message = withPaths(
    text,
    files.map(({ path }) => path),
  );

  /** An agent that takes images gets them in the message. Anything else is uploaded, and named by its path. */
  function addFiles(given: File[]) {
    if (denied) return void toast.error(denied);
    const inline = given.filter((file) => takesImages && IMAGE_TYPES.some((type) => type === file.type));
    const others = given.filter((file) => !inline.includes(file));
    if (inline.length > 0) attach.mutate(inline);
    if (attached.length + others.length > MAX_FILES)
      return void toast.error(`A message can have at most ${MAX_FILES} files.`);
    for (const file of others) {
      try {
        startUpload(session, file);
      } catch (error) {
        toast.error(reasonOf(error).message);
      }
    }
  }

  function removeFile(id: string) {
    removeUpload(session, id);
    changeDraft((draft) => ({ files: draft.files.filter((kept) => kept.id !== id) }));
  }

  useImperativeHandle(ref, () => ({
    focus: () => field.current?.focus(),
    insert(more, attached = []) {
      changeDraft((draft) => ({
        text: draft.text ? `${draft.text}\n${more}` : more,
        images: [...new Map([...draft.images, ...attached].map((image) => [image.key, image])).values()],
      }));
      field.current?.focus();
    },
  }));

  useLayoutEffect(() => {
    const element = field.current;
    if (!element?.parentElement) return;
    // Its parent keeps the room while it is measured, or the chat above would grow and lose its place.
    element.parentElement.style.minHeight = `${element.parentElement.offsetHeight}px`;
    element.style.height = '';
    if (text) element.style.height = `${element.scrollHeight}px`;
    element.parentElement.style.minHeight = '';
  }, [text]);

  function objection(): string | undefined {
    if (attach.isPending) return 'An image is still being attached. Send again in a moment.';
    const failed = uploads.find(({ failure }) => failure);
    if (failed) return `${failed.name} was not uploaded. Remove it to send the message.`;
    if (uploads.length > 0) return 'A file is still being uploaded. Send again when it has arrived.';
    if (!text.trim()) return `Write a few words to go with the ${images.length > 0 ? 'image' : 'file'}.`;
    return message.length > LIMITS.messageLength
      ? TOO_LONG
      : tooManyImages(images.map(({ length }) => length));
  }

  const empty = !text.trim() && images.length === 0 && attached.length === 0;
  function send() {
    if (denied || empty) return;
    const refusal = objection();
    if (refusal) return void toast.error(refusal);
    // First, so that the browser's storage need not hold the text twice.
    changeDraft(() => ({ text: '', images: [], files: [] }));
    const to = { machineId: session.machineId, sessionId: session.id };
    const added = outbox.add({ ...to, text: message, ...(images.length > 0 && { images }) });
    if (!added) {
      changeDraft(() => ({ text, images, files }));
      toast.error(`${MAX_UNCONFIRMED} messages are already waiting in this browser. Withdraw some first.`);
      return;
    }
    if (!added.kept)
      toast('This browser could not save the message. Keep the tab open until it is delivered.');
    onSend();
  }

  const sendButton = (
    <Button
      variant="primary"
      size="icon"
      icon={ArrowUp}
      aria-label="Send"
      hint="Enter sends. Shift+Enter adds a line."
      className="m-1.25 pointer-coarse:m-0.75"
      denied={denied}
      disabled={!denied && empty}
      onMouseDown={(event) => event.preventDefault()}
      onClick={send}
    />
  );
  const hasToolRow = Boolean(tools);
  const attachButton = (
    <AttachButton
      label={takesImages ? 'Attach images or files' : 'Attach files'}
      className={hasToolRow ? undefined : 'my-1.25 pointer-coarse:my-0.75'}
      denied={denied}
      busy={attach.isPending}
      onFiles={addFiles}
    />
  );
  return (
    <div
      className={clsx(
        'relative rounded-lg border border-line-strong bg-raised shadow-control transition focus-within:border-accent focus-within:ring-3 focus-within:ring-accent/15',
        dropping && 'border-dashed border-accent! ring-3 ring-accent/15',
      )}
    >
      {slash.menu}
      {images.length > 0 && (
        <AttachedImages
          images={images}
          onRemove={(key) =>
            changeDraft((draft) => ({ images: draft.images.filter((kept) => kept.key !== key) }))
          }
        />
      )}
      {attached.length > 0 && <AttachedFiles files={attached} onRemove={removeFile} />}
      <div className="relative flex items-end">
        <textarea
          {...slash.fieldProps}
          ref={field}
          aria-label="Message"
          rows={1}
          enterKeyHint="send"
          readOnly={Boolean(denied)}
          placeholder={denied ?? (dropping ? 'Drop files to attach them' : placeholder)}
          value={text}
          onChange={(event) => setText(event.target.value)}
          onPaste={(event) => {
            // Office programs put a picture of copied text beside the text.
            const { files: pasted, types } = event.clipboardData;
            if (pasted.length === 0 || (types.includes('text/plain') && types.includes('text/html'))) return;
            event.preventDefault();
            addFiles([...pasted]);
          }}
          onKeyDown={(event) => {
            if (slash.onKeyDown(event)) return event.preventDefault();
            if (!isEnter(event.nativeEvent) || event.shiftKey) return;
            event.preventDefault();
            send();
          }}
          className="block max-h-[35dvh] min-w-0 flex-1 resize-none px-3 py-2.5 text-base leading-5.5 outline-none placeholder:truncate pointer-coarse:text-lg"
        />
        {slash.hint && (
          <p className="pointer-events-none absolute inset-x-3 top-2.5 truncate text-base leading-5.5 text-faint pointer-coarse:text-lg">
            <span className="invisible">{text}</span>
            {slash.hint}
          </p>
        )}
        {!hasToolRow && attachButton}
        {!hasToolRow && sendButton}
      </div>
      {hasToolRow && (
        <div className="-mt-1.5 flex items-end">
          <div className="m-1.25 mr-0 flex min-w-0 flex-1 flex-wrap items-center pointer-coarse:m-0.75">
            {attachButton}
            {tools}
          </div>
          {sendButton}
        </div>
      )}
    </div>
  );
}
