import { parentPort } from 'node:worker_threads';
import { joinSweep } from '#engine';
import { giveWay } from './priority';

giveWay();
parentPort?.on('message', joinSweep);
