import { allAbout } from '../../memory/control/all-about';
import { privacyReport } from '../../memory/control/privacy-report';
import { listedMarks } from '../../memory/sharing/never/mark-coverage';
import type { FeatureParts } from './feature-parts';

/** Shows the user what the memory holds, and exports it. */
export function dataFeature({ call, memory, job }: FeatureParts) {
  const { sharing, profile } = memory;
  return {
    /** A zip of everything, or of the selection. */
    exportMarkdown: call({ waitsFor: 'inbox' }, (selection?: { sourceIds: string[]; factIds: string[] }) =>
      job.run(async (report) => {
        await sharing.passGuard();
        const { markdownZip } = await import('./markdown-zip');
        const facts = profile.facts().filter(({ id }) => selection?.factIds.includes(id) ?? true);
        const sourceIds = selection?.sourceIds ?? (await memory.store.keys('sources'));
        return markdownZip(memory, sourceIds, facts, (done) => report({ name: 'export', done }));
      }),
    ),
    allAbout: call({ waitsFor: 'inbox' }, (subject: string, listed: number) =>
      allAbout(subject, listed, profile.facts(), memory),
    ),
    privacyReport: call({ waitsFor: 'inbox' }, async () =>
      privacyReport(
        memory.index.entries(),
        profile.facts(),
        sharing.rules,
        sharing.activity.list(),
        (await listedMarks(sharing.neverShare, profile.facts())).length,
      ),
    ),
  };
}
