/** The mistakes that have been put right in practice. */

import * as v from 'valibot';
import { listOf } from '../basics/schemas';
import { fileKind, type StoredFormat } from './versioned';

const FORMAT: StoredFormat = { name: 'riposte-practice', migrations: [] };

export const PRACTICE = fileKind('practice', FORMAT, v.object({ solved: listOf(v.string()) }), {
  solved: [],
});
