export { lookUpZone, suggestZones } from '../../time/zones.ts';
