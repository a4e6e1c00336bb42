// What a match page runs.

import "./page.js";
import "./live.js";
