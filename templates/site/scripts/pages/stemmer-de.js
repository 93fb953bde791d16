// Only a site in this language loads it, ahead of its page's own script.

import { stemmer } from "@orama/stemmers/german";

Object.assign(globalThis, { STEMMERS: { ...globalThis.STEMMERS, de: stemmer } });
