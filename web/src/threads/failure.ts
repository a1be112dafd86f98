// An error on its way from a worker. Cloning an `Error` would drop the library's fields.
import type { Diagnosis, WallbreakError } from "wallbreak";

export interface Failure {
  message: string;
  /** A crash has none. */
  kind?: WallbreakError["kind"];
  choices?: string[];
  symbol?: string;
  diagnosis?: Diagnosis;
  /** Every symbol that needs a rule. If there are very many, the last is "other". */
  unknown?: string[];
}

export function failureOf(error: unknown): Failure {
  const { message = String(error), kind, choices, symbol, diagnosis, unknown } = Object(error) as Partial<Failure>;
  return { message, kind, choices, symbol, diagnosis, unknown };
}

export class TaskError extends Error {
  readonly kind: Failure["kind"];
  readonly choices: string[];
  readonly diagnosis: Failure["diagnosis"];
  readonly unknown: string[];

  constructor({ message, kind, choices, diagnosis, unknown }: Failure) {
    super(message);
    this.kind = kind;
    this.choices = choices ?? [];
    this.diagnosis = diagnosis;
    this.unknown = unknown ?? [];
  }
}
