import type { Period } from './calendar';
import type { SourceKind } from './capture';

/** Nothing outside the filters is returned. A site includes its subdomains. */
export type Filters = { kind?: SourceKind; site?: string; period?: Period; topic?: number };
