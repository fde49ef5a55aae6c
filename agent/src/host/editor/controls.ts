import { DroverError } from '@drover/schemas/errors';
import { LIMITS } from '@drover/schemas/limits';
import type { Control, SessionOption } from '@drover/schemas/session';
import type { EditorLink } from '../../editors/link';
import type { DeclaredControl } from '../../editors/manifest';
import {
  type ChatReading,
  Choices,
  Conversations,
  checked,
  Done,
  Listed,
  Switched,
} from '../../editors/results';
import { oneLine } from '../chat/tool-calls';

const MAX_CHOICES = 200;
const MAX_VALUE_LENGTH = 512;
export const CONVERSATION = 'conversation';
export const NEW_SESSION = 'newSession';

/** What a provider offers by having the scripts, unless its manifest declares the control itself. */
const IMPLIED: DeclaredControl[] = [
  {
    id: CONVERSATION,
    type: 'select',
    label: 'Conversation',
    listScript: 'listSessions',
    setScript: 'switchSession',
  },
  { id: 'model', type: 'select', label: 'Model', listScript: 'listModels', setScript: 'setModel' },
  { id: 'mode', type: 'select', label: 'Mode', listScript: 'listModes', setScript: 'setMode' },
  { id: 'new_session', type: 'action', label: 'New conversation', invokeScript: NEW_SESSION },
];
const SWITCH = [
  { value: 'true', label: 'On' },
  { value: 'false', label: 'Off' },
];

type Choice = SessionOption['choices'][number];

const labelOf = ({ id, label, invokeScript }: DeclaredControl) =>
  invokeScript === NEW_SESSION ? 'New conversation' : oneLine(label || id, LIMITS.nameLength);
const isLike = (a: string, b: string) => a.trim().toLowerCase() === b.trim().toLowerCase();
const textOf = (value: unknown) =>
  value === undefined || typeof value === 'object' ? undefined : String(value);

function requireDone(control: DeclaredControl, isDone: boolean | undefined, error = ''): void {
  if (!isDone)
    throw new DroverError('AGENT_REFUSED', `${labelOf(control)} did not take effect in the editor. ${error}`);
}

/** An editor's conversations, models, modes and other controls. What runs a script must be called in a turn. */
export class EditorControls {
  readonly #choices = new Map<string, Choice[]>();
  readonly #values = new Map<string, string>();
  #title: string | undefined;

  constructor(
    private readonly link: EditorLink,
    private readonly onListFailure: (error: unknown) => void,
  ) {}

  get options(): SessionOption[] {
    return this.#settable.flatMap((control) => {
      const { id } = control;
      const current = this.#values.get(id) ?? '';
      const title = id === CONVERSATION && this.#title;
      const choices = this.#choicesOf(control).map((choice) =>
        title && choice.value === current ? { ...choice, label: title } : choice,
      );
      const value = choices.find(
        (each) => each.value === current || each.label === (title || current),
      )?.value;
      const category = id === 'model' || id === 'mode' ? id : 'other';
      const shown = value ?? (id === CONVERSATION ? title || '' : current);
      return choices.length > 0 ? { id, label: labelOf(control), category, value: shown, choices } : [];
    });
  }

  get actions(): Control[] {
    return this.#invokable.map((control) => ({ id: control.id, label: labelOf(control), kind: 'keys' }));
  }

  take({ id, title, controlValues }: ChatReading): void {
    this.#title = title && oneLine(title, LIMITS.titleLength);
    for (const control of this.#settable)
      this.#note(control, control.id === CONVERSATION ? id : controlValues?.[control.readFrom ?? control.id]);
  }

  /** A list script may open a menu in the editor, so this is not done at every reading. */
  async list(): Promise<void> {
    for (const control of this.#settable) await this.#list(control).catch(this.onListFailure);
  }

  /** Resolves to the words for what was chosen. */
  async set(optionId: string, wanted: string): Promise<{ id: string; label: string; choice: string }> {
    const control = this.#find(this.#settable, optionId, 'option');
    const find = () => {
      const choices = this.#choicesOf(control);
      return (
        choices.find(({ value }) => value === wanted) ??
        choices.find(({ value, label }) => isLike(value, wanted) || isLike(label, wanted))
      );
    };
    if (!find()) await this.#list(control);
    // With nothing listed, only the script can tell whether there is such a choice.
    const choice = this.#choicesOf(control).length > 0 ? find() : { value: wanted, label: wanted };
    if (!choice) {
      const values = this.#choicesOf(control).map(({ value }) => value);
      throw new DroverError(
        'OPTION_NOT_FOUND',
        `${labelOf(control)} has no choice "${wanted}". Use one of: ${values.join(', ')}.`,
      );
    }
    await (control.id === CONVERSATION ? this.#switchTo(control, choice) : this.#choose(control, choice));
    return { id: control.id, label: labelOf(control), choice: choice.label };
  }

  /** Resolves to the name of the script that it ran. */
  async use(controlId: string): Promise<string> {
    const control = this.#find(this.#invokable, controlId, 'control');
    const name = control.invokeScript ?? '';
    const { ok, success, error } = checked(name, Done, await this.link.run({ name }));
    requireDone(control, ok ?? success, error);
    return name;
  }

  get #all(): DeclaredControl[] {
    const { controls } = this.link.access;
    const isDeclared = ({ id, invokeScript }: DeclaredControl) =>
      controls.some((each) => each.id === id || (invokeScript && each.invokeScript === invokeScript));
    return [...IMPLIED.filter((control) => !isDeclared(control)), ...controls];
  }

  get #settable(): DeclaredControl[] {
    return this.#all.filter(
      ({ type, setScript }) => type !== 'action' && setScript && this.link.has(setScript),
    );
  }

  get #invokable(): DeclaredControl[] {
    return this.#all.filter(
      ({ type, invokeScript }) => type === 'action' && invokeScript && this.link.has(invokeScript),
    );
  }

  #find(controls: DeclaredControl[], wanted: string, what: string): DeclaredControl {
    const control = controls.find(({ id }) => isLike(id, wanted));
    if (control) return control;
    const ids = controls.map(({ id }) => id).join(', ') || 'none';
    throw new DroverError('OPTION_NOT_FOUND', `The session has no ${what} "${wanted}". It has: ${ids}.`);
  }

  #choicesOf({ id, type, options }: DeclaredControl): Choice[] {
    return type === 'toggle' ? SWITCH : (this.#choices.get(id) ?? Choices.safeParse(options).data ?? []);
  }

  #note({ id }: DeclaredControl, value: unknown): void {
    const text = textOf(value);
    if (text !== undefined) this.#values.set(id, text.slice(0, MAX_VALUE_LENGTH));
  }

  async #list(control: DeclaredControl): Promise<void> {
    const { id, listScript: name } = control;
    if (!name || !this.link.has(name)) return;
    const result = await this.link.run({ name });
    const conversations = () =>
      checked(name, Conversations, result).map(({ id, title }) => ({ value: id, label: title || id }));
    const listed =
      id === CONVERSATION
        ? { options: conversations(), currentValue: undefined }
        : checked(name, Listed, result);
    const choices = listed.options
      .filter(({ value }) => value.length <= MAX_VALUE_LENGTH)
      .slice(0, MAX_CHOICES);
    this.#choices.set(
      id,
      choices.map(({ value, label }) => ({ value, label: oneLine(label, LIMITS.titleLength) })),
    );
    this.#note(control, listed.currentValue);
  }

  async #choose(control: DeclaredControl, choice: Choice): Promise<void> {
    const name = control.setScript ?? '';
    const value = control.type === 'toggle' ? choice.value === 'true' : choice.value;
    const result = await this.link.run({ name, params: { value, [control.id]: value } });
    const { ok, success, currentValue, error } = checked(name, Done, result);
    requireDone(control, ok ?? success, error);
    this.#note(control, currentValue ?? value);
  }

  async #switchTo(control: DeclaredControl, { value: id, label: title }: Choice): Promise<void> {
    const name = control.setScript ?? '';
    const { place, input, run } = await this.link.prepare({ name, params: { sessionId: id, id, title } });
    const { switched, ok, success, clickX: x, clickY: y, error } = checked(name, Switched, await run());
    if (x !== undefined && y !== undefined) await input.click(place, { x, y });
    else requireDone(control, switched ?? ok ?? success, error);
    this.#note(control, id);
  }
}
