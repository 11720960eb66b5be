import EngineWorker from './engine-worker?worker';

// This document shares its thread with the side panel, so all work happens in the worker.
new EngineWorker({ name: 'engine' });
