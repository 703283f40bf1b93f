import type { Feature } from '../../kit/feature.ts';
import { chooseZone } from './command.ts';
import { hello, sayHello } from './hello.ts';
import { PANEL_CONTROLS } from './panel.ts';

export const setupFeature: Feature = {
  controls: [chooseZone, ...PANEL_CONTROLS],
  jobs: [hello],
  joined: sayHello,
};
