import type { PreparedChange } from '../sources/derived-part';
import type { SourceAccess } from '../sources/derived-values';

export type TopicChoices = { name?: string; isProject?: boolean };

/** The user's own edits. They refer to sources, subjects and topics by id, so their only text is what the user typed. */
export type GraphEdits = {
  /** Maps a subject to the one that it was merged into. One that maps to itself was split off. */
  aliases: Record<number, number>;
  topics: Record<number, TopicChoices>;
  /**
   * Maps a source to the topic that the user put it in, which overrides clustering. Null keeps it out of every topic.
   */
  placed: Record<string, number | null>;
  /** The start of the latest week whose digest the user has seen or dismissed. */
  seenWeek: number;
};

/** How the user has arranged the graph. */
export class Arrangement {
  edits: GraphEdits = { aliases: {}, topics: {}, placed: {}, seenWeek: 0 };

  constructor(private readonly parts: SourceAccess) {}

  /** Call once, in the change queue, before any other change. */
  async load(): Promise<void> {
    const [stored] = await this.parts.store.read<GraphEdits>('arrangement', ['edits']);
    this.edits = stored ?? this.edits;
  }

  /** Prepares the change for the caller to commit in its own transaction. */
  prepare(change: Partial<GraphEdits>): PreparedChange {
    const value = { ...this.edits, ...change };
    return {
      writes:
        JSON.stringify(value) === JSON.stringify(this.edits) ? [] : [{ table: 'arrangement', key: 'edits', value }],
      apply: () => {
        this.edits = value;
      },
    };
  }

  amend(change: (edits: GraphEdits) => Partial<GraphEdits>): Promise<void> {
    return this.parts.changes.run(async () => {
      const { writes, apply } = this.prepare(change(this.edits));
      await this.parts.store.commit(writes);
      apply();
    });
  }
}
