// A worker thread does not inherit the TypeScript loader, so in a checkout it starts here. Compiled code does not.
import { register } from 'tsx/esm/api';

register();

export default (await import('./worker.ts')).default;
