import { mostSubjects } from './source-subjects';

/**
 * Which source mentions which subjects, as one row of ids per source. Lookups by subject scan all rows, which saves
 * keeping a list per subject.
 */
export class Mentions {
  #rows = new Int32Array(mostSubjects * 256);
  readonly #sourceIds: string[] = [];
  readonly #rowOf = new Map<string, number>();
  readonly #counts = new Map<number, number>();

  get sources(): number {
    return this.#sourceIds.length;
  }

  /** The number of sources that mention the subject. */
  count(subject: number): number {
    return this.#counts.get(subject) ?? 0;
  }

  in(sourceId: string): number[] {
    const row = this.#rowOf.get(sourceId);
    if (row === undefined) return [];
    const subjects: number[] = [];
    for (let at = row * mostSubjects; subjects.length < mostSubjects && this.#rows[at]; at++)
      subjects.push(this.#rows[at] as number);
    return subjects;
  }

  set(sourceId: string, subjects: number[]): void {
    this.#remove(sourceId);
    if (subjects.length === 0) return;
    const row = this.#sourceIds.push(sourceId) - 1;
    if ((row + 1) * mostSubjects > this.#rows.length) {
      const larger = new Int32Array(Math.ceil(row * 1.25) * mostSubjects);
      larger.set(this.#rows);
      this.#rows = larger;
    }
    this.#rowOf.set(sourceId, row);
    this.#rows.set(subjects, row * mostSubjects);
    for (const subject of subjects) this.#counts.set(subject, this.count(subject) + 1);
  }

  /** The sources that mention any of `subjects`. */
  holders(subjects: number[]): string[] {
    const used = this.#rows.subarray(0, this.sources * mostSubjects);
    const found = new Set<string>();
    for (const subject of subjects)
      for (let at = used.indexOf(subject); at >= 0; at = used.indexOf(subject, at + 1))
        found.add(this.#sourceIds[Math.floor(at / mostSubjects)] as string);
    return [...found];
  }

  #remove(sourceId: string): void {
    const row = this.#rowOf.get(sourceId);
    if (row === undefined) return;
    for (const subject of this.in(sourceId)) {
      if (this.count(subject) > 1) this.#counts.set(subject, this.count(subject) - 1);
      else this.#counts.delete(subject);
    }
    const last = this.#sourceIds.pop() as string;
    const lastAt = this.sources * mostSubjects;
    this.#rows.copyWithin(row * mostSubjects, lastAt, lastAt + mostSubjects).fill(0, lastAt, lastAt + mostSubjects);
    this.#rowOf.delete(sourceId);
    if (last === sourceId) return;
    this.#sourceIds[row] = last;
    this.#rowOf.set(last, row);
  }
}
