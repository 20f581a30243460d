// What every page does.

import "../languages/choose.js";
import "./csrf.js";
import "./submit-once.js";
