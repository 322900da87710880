import type { Modal } from '../../src/practice/stand-in/model/reply.js';
import { labelledInput } from '../../src/practice/stand-in/schemas/modal.js';
import type { Message, Person } from '../../src/practice/stand-in/stand-in.js';

/** What a form's boxes hold as it opens, by key. Empty ones are left out. */
export const filledIn = (modal: Modal | undefined): Record<string, string> =>
  Object.fromEntries(
    (modal?.components ?? []).flatMap((field) => {
      const input = labelledInput(field)?.input;
      return input && 'value' in input && input.value ? [[input.custom_id, input.value]] : [];
    }),
  );

/** The form that a refusal offers again. */
export const reopen = async (person: Person, refusal: Message) =>
  (await person.press(refusal, 'Edit and send again')).modal;

export const keptIn = async (person: Person, refusal: Message) => filledIn(await reopen(person, refusal));
