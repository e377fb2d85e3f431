import { getSystemErrorMap } from 'node:util';

/** A system error in plain words, as in "no such file or directory". @param {any} error */
export const causeOf = (error) =>
  getSystemErrorMap().get((error.errors?.[0] ?? error).errno)?.[1] ?? error.message;
