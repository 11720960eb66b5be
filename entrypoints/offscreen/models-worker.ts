import { expose } from 'comlink';
import { ModelsWorker } from '../../lib/models/worker-api';

addEventListener('message', ({ ports: [port] }) => expose(new ModelsWorker(), port), { once: true });
