import type { DerivedParts } from '../derived';
import type { Models } from '../models';
import type { Entry } from '../search/segment';
import { Arrangement } from './arrangement';
import { Clustering } from './clustering';
import { Subjects } from './subjects';
import { Topics } from './topics';

/** What the sources are about, and how they belong together. It is a fold over their derived values and the user's edits. */
export class Graph {
  readonly arrangement: Arrangement;
  readonly subjects: Subjects;
  readonly clustering: Clustering;
  readonly topics: Topics;

  constructor(parts: DerivedParts, models: () => Models) {
    this.arrangement = new Arrangement(parts);
    this.subjects = new Subjects(parts, this.arrangement);
    this.clustering = new Clustering(parts, this.subjects, this.arrangement, models);
    this.topics = new Topics(parts.index, this.clustering, this.subjects, this.arrangement);
  }

  /** Whether the source has yet to be read for its subjects. A shortened one can still be given its topic. */
  isWaiting(entry: Entry): boolean {
    return this.subjects.derived.isWaiting(entry);
  }
}
