import { expose } from 'comlink';
import { ModelsWorker } from '../../lib/models/worker-api';

expose(new ModelsWorker());
