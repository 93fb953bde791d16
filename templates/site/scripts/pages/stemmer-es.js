// Only a site in this language loads it, ahead of its page's own script.

import { stemmer } from "@orama/stemmers/spanish";

Object.assign(globalThis, { STEMMERS: { ...globalThis.STEMMERS, es: stemmer } });
