import { parseArgs } from 'node:util';
import { runCommand } from '../cli/system/run-command';
import { defaultEmbedder, multilingualEmbedder } from '../lib/core/model-catalogue';
import { measureNeverShare, passagesIn } from './never-share/measure';
import { nodeModels } from './node/models';

// The misses of the held-out cases are not shown, which keeps them out of everyday tuning.
await runCommand(async () => {
  const { values } = parseArgs({ options: { multilingual: { type: 'boolean' }, chats: { type: 'string' } } });
  const models = await nodeModels(values.multilingual ? multilingualEmbedder : defaultEmbedder);
  const tuning = await measureNeverShare('tuning.txt', models, []);
  console.log(tuning.misses.join('\n'));
  const heldOut = await measureNeverShare('held-out.txt', models, values.chats ? await passagesIn(values.chats) : []);
  console.log(JSON.stringify({ tuning: tuning.figures, 'held out': heldOut.figures }));
});
