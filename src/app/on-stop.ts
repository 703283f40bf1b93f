/** Registers something to do on the way out. The last one registered is done first. */
export type OnStop = (step: () => unknown) => void;
