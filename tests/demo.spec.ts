import { execFile } from 'node:child_process';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { sampleChat, starterPage, starterQuestion } from '../cli/demo/sample';
import { commandFile, projectDir } from '../cli/system/folders';

test('the demo browses, recalls, inserts and saves screenshots', async () => {
  const { stdout } = await promisify(execFile)(process.execPath, [commandFile, 'demo'], {
    cwd: projectDir,
  });
  expect(stdout).toContain(`“${starterQuestion}”. The first result:\n    ${starterPage.title}`);
  expect(stdout).toContain(`> ${sampleChat.answer}`);
  expect(await readdir(join(projectDir, 'demo-output'))).toEqual([
    'insert.png',
    'latest.png',
    'search.png',
    'welcome.png',
  ]);
});
