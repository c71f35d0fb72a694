import { printable } from '../model/support/text';

const QUIET_MS = 1_000;
const REFRESH_MS = 100;
const ERASE_LINE = '\r\u001b[K';

/** One line on a terminal that says what a command is doing, once it has run for a second. */
export class ProgressLine {
  private due = Date.now() + QUIET_MS;
  private isShown = false;

  constructor(private readonly terminal: { write(text: string): unknown; readonly columns?: number }) {}

  show(step: string): void {
    if (Date.now() < this.due) return;
    this.due = Date.now() + REFRESH_MS;
    this.isShown = true;
    this.terminal.write(`${ERASE_LINE}${printable(step).slice(0, (this.terminal.columns || 80) - 2)}…`);
  }

  clear(): void {
    if (this.isShown) this.terminal.write(ERASE_LINE);
    this.isShown = false;
  }
}
