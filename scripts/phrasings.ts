import { runCommand } from '../cli/system/run-command';
import { measurePhrasings } from './train/facts/phrasings';

// The misses of the held-out phrasings are not shown, which keeps them out of everyday tuning.
await runCommand(async () => {
  const [tuning, heldOut] = [await measurePhrasings('tuning.txt'), await measurePhrasings('held-out.txt')];
  console.log(tuning.misses.join('\n'));
  console.log(JSON.stringify({ tuning: tuning.figures, 'held out': heldOut.figures }));
});
