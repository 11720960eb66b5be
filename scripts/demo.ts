import { runCommand } from './command';
import { runDemo } from './demo/tour';
import { buildDir } from './folders';

await runCommand(() => runDemo(buildDir));
