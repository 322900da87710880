/** A change failed, and is known to have left no trace. */
export class NotSaved extends Error {
  constructor(cause: unknown) {
    super('A change was not saved', { cause });
  }
}

/** The database was lost as it saved a change, and has not come back to say whether it did. */
export class MaybeSaved extends Error {
  constructor(cause: unknown) {
    super('A change may not have been saved', { cause });
  }
}

/** What to tell someone whose input failed. It claims no more than is known. */
export function faultText(error: unknown): string {
  if (error instanceof NotSaved) return 'Something went wrong in Edda, and nothing was changed. Try again in a moment.';
  if (error instanceof MaybeSaved) {
    return 'Edda lost its database, and cannot tell whether that counted. If it did, the result will appear when the database is back. Check /recap before you try again.';
  }
  return 'Something went wrong in Edda. Try again in a moment. If you were changing something, check first whether it changed.';
}
