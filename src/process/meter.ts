export type InputOutcome = 'answered' | 'refused' | 'limited' | 'repeated' | 'failed' | 'missed';

/** Where the bot reports its work, when the operator has asked for metrics. */
export interface Meter {
  input(kind: 'command' | 'control' | 'autocomplete', outcome: InputOutcome, seconds: number): void;
  deferral(): void;
  delivery(outcome: 'delivered' | 'postponed' | 'refused'): void;
}
