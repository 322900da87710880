import type { Answer } from './request.js';

/** A fault in Edda, which is logged like any other, but answered with something that the user must not lose. */
export class AnsweredFault extends Error {
  constructor(
    readonly answer: Answer,
    cause: unknown,
  ) {
    super('An input was not saved', { cause });
  }
}
