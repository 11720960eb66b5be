import type { Assertion } from './fact';
/** The models as the memory sees them. Any call may fail or be slow; keyword search never depends on one. */
export type Models = {
  /** The catalogue id of the embedder behind the two `embed` calls. Vectors are of unit length. */
  embedder: string;
  /** Whether the embedder knows languages other than English. */
  multilingual: boolean;
  embedQuery(text: string): Promise<Float32Array>;
  embedPassages(texts: string[]): Promise<Float32Array[]>;
  /** How well an English passage answers the query, as a logit. It may give up once `signal` has aborted. */
  rerank(query: string, passage: string, signal: AbortSignal): Promise<number>;
};

/** What each of the English sentences of one turn asserts. They come in order, since one may refer to another. */
export type EnglishReader = (sentences: string[], at: number) => Promise<Assertion[][]>;
