import { oldestFirefox } from '../../scripts/assets/firefox';

type Machine = { firefoxVersion: number; platform: string; env: Record<string, string | undefined> };
export type LeftOut = { files: string; why: string };

export const describeLeftOut = (leftOut: LeftOut[]): string =>
  leftOut.map(({ files, why }) => `  ${files}: ${why}`).join('\n');

/** The tests that this machine cannot run. With THROUGHLINE_ALL_TESTS set, as it is in CI, there must be none. */
export function leftOutOn({ firefoxVersion, platform, env }: Machine): LeftOut[] {
  const leftOut: LeftOut[] = [];
  if (firefoxVersion < oldestFirefox)
    leftOut.push({
      files: 'tests/firefox/*.spec.ts',
      why: `Firefox ${oldestFirefox} or later was not found. Install it, or set THROUGHLINE_FIREFOX to its program.`,
    });
  if (!env.THROUGHLINE_S3)
    leftOut.push({
      files: 'tests/sync/bucket.spec.ts',
      why: 'THROUGHLINE_S3 names no S3 server. ".ci/s3-server npm test" starts one.',
    });
  if (platform === 'win32')
    leftOut.push({
      files: 'tests/tools.spec.ts',
      why: 'On Windows it would replace your own MCP registration, which is in the registry.',
    });
  if (env.THROUGHLINE_ALL_TESTS && leftOut.length > 0)
    throw new Error(`THROUGHLINE_ALL_TESTS is set, but these tests cannot run:\n${describeLeftOut(leftOut)}`);
  return leftOut;
}
