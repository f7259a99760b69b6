// Apart from the other schema helpers, so that only the lounge loads zod's compiler.
import * as z from 'zod/mini';
import type { Schema } from './schema.ts';

/** The same schema as generated code, for what a server reads all day. A page's security policy allows no such code. */
export const compiled = <T>(schema: Schema<T>): Schema<T> => z.compile(schema);
