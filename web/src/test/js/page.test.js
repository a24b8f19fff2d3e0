// One browser and one server serve all of these, which is why they share a process.
import "./page/setting.js";
import "./page/watching.js";
import "./page/trying.js";
import "./page/exploring.js";
import "./page/trouble.js";
import "./page/access.js";
