/** Why a report does not give its runs back, and what would help. */
export class Unrecoverable extends Error {
  readonly line?: number;

  constructor(message: string, line?: number) {
    super(message);
    this.line = line;
  }
}
