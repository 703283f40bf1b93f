import type { Keeper } from '../keeper.ts';
import { keepChampions } from '../roles/champions.ts';
import { keepResults } from './gathered.ts';
import { keepPost } from './post.ts';

export const dailyKeepers: Record<string, Keeper> = {
  champions: keepChampions,
  post: keepPost,
  results: keepResults,
};
