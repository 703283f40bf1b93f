import type { Feature } from '../../kit/feature.ts';
import { hint, winnable } from './advice.ts';
import { again, review, reviewPage } from './review.ts';

export const coachFeature: Feature = { controls: [hint, winnable, review, reviewPage, again] };
