/** The request is wrong, rather than the record. Its message says what to do instead. */
export class UsageError extends Error {}
