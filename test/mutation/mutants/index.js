import { assembly } from './assembly.js';
import { curves } from './curves.js';
import { fields } from './fields.js';
import { protocols } from './protocols.js';
import { typescript } from './typescript.js';

export const MUTANTS = [...fields, ...assembly, ...curves, ...protocols, ...typescript];
