/** What generator/render/site/offline.py puts at the head of the service worker. */
declare const SITE: { edition: string; files: string[]; handouts: string[]; offline: string };
