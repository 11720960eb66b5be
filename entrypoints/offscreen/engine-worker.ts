import { openEngine } from '../../lib/engine/engine';
import { serveEngine } from '../../lib/engine/server';
import ModelsWorker from './models-worker?worker';

void serveEngine(openEngine(() => new ModelsWorker({ name: 'models' })));
