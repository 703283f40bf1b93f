import { parseLine, suggestionsFor, type CommandLine, type Suggestion } from './command-line.ts';
import { act } from './connection.ts';
import { byId, element } from './dom.ts';
import { scrollToEnd } from './message-list.ts';
import { showNotice } from './notice.ts';
import type { ActionResult, CommandView } from './protocol.ts';

/** The text box under the messages, and its list of suggestions. */
export class CommandBox {
  commands: readonly CommandView[] = [];
  readonly #input = byId('command') as HTMLInputElement;
  readonly #popup = byId('popup');
  #items: readonly Suggestion[] = [];
  #active = -1;
  #botChoices: NonNullable<ActionResult['choices']> = [];
  /** A suggestion from the bot shows its name and sends its value. */
  readonly #valuesByName = new Map<string, string>();

  constructor() {
    this.#input.addEventListener('input', () => this.#changed());
    this.#input.addEventListener('click', () => this.#changed());
    this.#input.addEventListener('blur', () => this.#close());
    this.#input.addEventListener('keydown', (event) => this.#onKey(event));
    // The focus stays in the box while a suggestion is clicked.
    this.#popup.addEventListener('mousedown', (event) => event.preventDefault());
    byId('composer').addEventListener('submit', (event) => {
      event.preventDefault();
      const line = this.#input.value;
      this.#input.value = '';
      void this.run(line);
    });
  }

  type(line: string): void {
    this.#input.value = line;
    this.#input.focus();
    this.#changed();
  }

  /** Sends a line. One that is refused comes back to the box, to be corrected. */
  async run(line: string): Promise<void> {
    this.#close();
    const { error } = await this.#send(parseLine(line.trim(), this.commands));
    showNotice(error ?? '');
    if (error) this.#input.value ||= line;
  }

  async #send(parsed: CommandLine | undefined): Promise<ActionResult> {
    if (!parsed) return { error: 'That is not a command. Type / to see them all.' };
    if (parsed.stray.trim()) return { error: 'Write each option as name:value.' };
    scrollToEnd();
    return act({ kind: 'command', name: parsed.command.name, values: this.#values(parsed) });
  }

  #changed(): void {
    showNotice('');
    const line = this.#input.value;
    const parsed = parseLine(line, this.commands);
    if (this.#suggest() && parsed) void this.#askBot(line, parsed);
    else this.#botChoices = [];
  }

  async #askBot(line: string, parsed: CommandLine): Promise<void> {
    const { choices = [] } = await act({
      kind: 'autocomplete',
      name: parsed.command.name,
      values: this.#values(parsed),
    });
    if (this.#input.value !== line || this.#popup.hidden) return;
    this.#botChoices = choices;
    for (const { name, value } of choices) this.#valuesByName.set(name, String(value));
    this.#suggest();
  }

  /** Returns whether the bot has a say in these suggestions. */
  #suggest(): boolean {
    const botOffers = this.#botChoices.map(({ name }) => name);
    const { title, items, incomplete, asksBot } = suggestionsFor(this.#input.value, this.commands, botOffers);
    this.#items = items;
    byId('popup-title').textContent = title;
    byId('suggestions').replaceChildren(
      ...items.map(({ label, detail, line }, index) => {
        const item = element(
          'div',
          { role: 'option', id: `suggestion-${index}` },
          element('span', {}, label),
          element('small', {}, detail),
        );
        item.addEventListener('click', () => this.type(line));
        return item;
      }),
    );
    this.#popup.hidden = false;
    this.#input.ariaExpanded = 'true';
    this.#activate(incomplete && items.length > 0 ? 0 : -1);
    return asksBot !== undefined;
  }

  #activate(index: number): void {
    this.#active = index;
    const items = [...byId('suggestions').children];
    for (const item of items) item.ariaSelected = String(item === items[index]);
    items[index]?.scrollIntoView({ block: 'nearest' });
    this.#input.setAttribute('aria-activedescendant', items[index]?.id ?? '');
  }

  #close(): void {
    this.#popup.hidden = true;
    this.#input.ariaExpanded = 'false';
    this.#items = [];
    this.#active = -1;
  }

  #onKey(event: KeyboardEvent): void {
    const count = this.#items.length;
    const completes = event.key === 'Tab' && !event.shiftKey && this.#input.value !== '';
    const taken = this.#items[completes ? Math.max(0, this.#active) : this.#active];
    if (event.key === 'Escape') this.#close();
    else if (event.key === 'ArrowDown' && count > 0) this.#activate((this.#active + 1) % count);
    else if (event.key === 'ArrowUp' && count > 0)
      this.#activate((Math.max(0, this.#active) + count - 1) % count);
    else if (taken && (completes || event.key === 'Enter')) this.type(taken.line);
    else return;
    event.preventDefault();
  }

  #values({ given }: CommandLine): Record<string, string> {
    const values = given.map(({ option, text }): [string, string] => {
      const picked = option.autocomplete ? this.#valuesByName.get(text.trim()) : undefined;
      return [option.name, picked ?? text.trim()];
    });
    return Object.fromEntries(values);
  }
}
