import type { Completions, Input, Outcome, Seat, View } from '../protocol.js';

interface State {
  view?: View;
  seat: Seat;
  line: string;
  file?: { name: string; base64: string };
  completions?: Completions;
  /** The choice that the arrow keys are on, or -1. */
  highlighted: number;
  form?: Outcome['form'];
  panel?: 'menu' | 'pins';
  problem?: string;
  busy: boolean;
}

export const state: State = { seat: { personId: '', channelId: '' }, line: '', highlighted: -1, busy: false };
export const changes = new EventTarget();

export function update(patch: Partial<State>): void {
  Object.assign(state, patch);
  changes.dispatchEvent(new Event('change'));
}

export const CLOSED = 'The practice table has closed. Start it again, and open the address that it prints.';

export async function call<T>(path: string, body: object): Promise<T> {
  const response = await fetch(`/api/${path}`, { method: 'POST', body: JSON.stringify(body) }).catch(() => {
    throw new Error(CLOSED);
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

export const report = (error: Error): void => update({ problem: error.message });

let newest: Promise<void> | undefined;

/** A view that a later one has overtaken is dropped, so this waits until the newest is drawn. */
export async function refresh(): Promise<void> {
  const mine: Promise<void> = call<View>('view', state.seat).then((view) => {
    if (mine === newest) update({ view, seat: view.seat });
  }, report);
  newest = mine;
  for (let awaited: typeof newest | undefined; awaited !== newest; await awaited) awaited = newest;
}

function showLatest(): void {
  document.querySelector('.messages')?.scrollTo({ top: 0 });
}

export async function move(to: Partial<Seat>, messageId?: string): Promise<void> {
  update({ seat: { ...state.seat, ...to }, busy: true, panel: undefined, completions: undefined, problem: undefined });
  await refresh();
  update({ busy: false });
  const message = document.querySelector(`.messages [data-id="${messageId}"]`);
  if (message) message.scrollIntoView({ block: 'center' });
  else showLatest();
}

/** Resolves to whether the input went through. */
export async function send(input: Input): Promise<boolean> {
  const lastBefore = state.view?.messages.at(-1)?.id;
  update({ busy: true, problem: undefined });
  const outcome = await call<Outcome>('input', { seat: state.seat, input }).catch(report);
  await refresh();
  update({ busy: false, ...(outcome && { form: outcome.form, panel: undefined }) });
  if (state.view?.messages.at(-1)?.id !== lastBefore) showLatest();
  return outcome !== undefined;
}
