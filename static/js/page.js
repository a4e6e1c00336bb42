// Sets up whatever a page holds. Every page works without it.

import { enhance } from "./controls.js";
import { showLocalDates } from "./dates.js";
import { setUpSheet } from "./sheet.js";

enhance(document);
showLocalDates();
setUpSheet();
