import type { SourceAccess } from '../sources/derived';
import type { Prepared } from '../sources/derived-part';

export type TopicChoices = { name?: string; isProject?: boolean };

/** The user's own edits. They refer to sources, subjects and topics by id, so their only text is what the user typed. */
export type Edits = {
  /** A subject, and the one that it is another name for. One that points to itself was split off. */
  aliases: Record<number, number>;
  topics: Record<number, TopicChoices>;
  /** A source, and the topic that it stays in whatever the clustering says. Null keeps it out of all. */
  placed: Record<string, number | null>;
  /** When the latest week began whose digest the user has seen or dismissed. */
  seenWeek: number;
};

/** How the user has arranged the graph. */
export class Arrangement {
  edits: Edits = { aliases: {}, topics: {}, placed: {}, seenWeek: 0 };

  constructor(private readonly parts: SourceAccess) {}

  /** Call once, as a change, before any other. */
  async load(): Promise<void> {
    const [stored] = await this.parts.store.read<Edits>('arrangement', ['edits']);
    this.edits = stored ?? this.edits;
  }

  /** For a transaction of the caller's own. */
  prepare(change: Partial<Edits>): Prepared {
    const value = { ...this.edits, ...change };
    return {
      writes:
        JSON.stringify(value) === JSON.stringify(this.edits) ? [] : [{ table: 'arrangement', key: 'edits', value }],
      apply: () => {
        this.edits = value;
      },
    };
  }

  amend(change: (edits: Edits) => Partial<Edits>): Promise<void> {
    return this.parts.changes.run(async () => {
      const { writes, apply } = this.prepare(change(this.edits));
      await this.parts.store.commit(writes);
      apply();
    });
  }
}
