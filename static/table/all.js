// A match on one device.

import "./table.js";
import "../coach/hint.js";
