import { defaultEmbedder, multilingualEmbedder } from '../lib/models/catalogue';
import { runCommand } from './command';
import { measureNeverShare } from './never-share/measure';
import { nodeModels } from './node/models';

// The misses of the held-out cases are not shown, which keeps them out of everyday tuning.
await runCommand(async () => {
  const models = await nodeModels(process.argv.includes('--multilingual') ? multilingualEmbedder : defaultEmbedder);
  const tuning = await measureNeverShare('tuning.txt', models);
  console.log(tuning.misses.join('\n'));
  const heldOut = await measureNeverShare('held-out.txt', models);
  console.log(JSON.stringify({ tuning: tuning.figures, 'held out': heldOut.figures }));
});
