/** A source as clustering sees it. It has no vector where the model does not know its language. */
export type SourceSketch = { vector?: Float32Array; subjects: number[] };

type Centre = { mean?: Float32Array; subjects: number[]; size: number; staysUntil: number };

/** A new source is compared with this many topics, so its cost does not grow with the memory. */
export const mostCentres = 800;
/** The mean similarity to a topic's sources that it takes to join them. */
const near = 0.52;
/** What each shared subject adds: beside a vector, and alone. */
const perSubject = { aside: 0.03, alone: 0.18 };
const mostShared = 4;
const subjectsKept = 48;
/** The mean follows about this many of the latest sources. */
const inertia = 20;
/** Each doubling of a topic's size keeps its centre for this many more sources. */
const stayPerDoubling = 2_000;

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] as number) * (b[at] as number);
  return sum;
}

function closeness({ mean, subjects }: Centre, { vector, subjects: own }: SourceSketch): number {
  const similarity = vector && mean ? dot(vector, mean) : undefined;
  if (similarity !== undefined && similarity < near - mostShared * perSubject.aside) return 0;
  const shared = Math.min(mostShared, own.filter((id) => subjects.includes(id)).length);
  return similarity === undefined ? shared * perSubject.alone : similarity + shared * perSubject.aside;
}

/** The topics that a new source can join: the latest and the largest. */
export class TopicCentres {
  readonly #centres = new Map<number, Centre>();
  #clock = 0;

  nearest(sketch: SourceSketch, except?: number): number | undefined {
    let best: { topic?: number; score: number } = { score: near };
    for (const [topic, centre] of this.#centres) {
      const score = topic === except ? 0 : closeness(centre, sketch);
      if (score > best.score) best = { topic, score };
    }
    return best.topic;
  }

  /** Adds a source to a topic's centre. `size` is the topic's size including that source. */
  join(topic: number, { vector, subjects }: SourceSketch, size: number): void {
    const centre = this.#centres.get(topic);
    const mean = centre?.mean ?? vector?.slice();
    const count = (centre?.size ?? 0) + 1;
    if (vector && centre?.mean) {
      const share = 1 / Math.min(count, inertia);
      for (let at = 0; at < vector.length; at++)
        centre.mean[at] = (centre.mean[at] as number) * (1 - share) + (vector[at] as number) * share;
    }
    const latest = [...new Set([...subjects, ...(centre?.subjects ?? [])])].slice(0, subjectsKept);
    this.#centres.set(topic, {
      mean,
      subjects: latest,
      size: count,
      staysUntil: this.#clock++ + stayPerDoubling * Math.log2(size),
    });
    if (this.#centres.size > mostCentres) this.#dropStalest(topic);
  }

  drop(topic: number): void {
    this.#centres.delete(topic);
  }

  #dropStalest(spared: number): void {
    let stalest = { topic: spared, staysUntil: Number.POSITIVE_INFINITY };
    for (const [topic, { staysUntil }] of this.#centres)
      if (staysUntil < stalest.staysUntil && topic !== spared) stalest = { topic, staysUntil };
    this.drop(stalest.topic);
  }
}
