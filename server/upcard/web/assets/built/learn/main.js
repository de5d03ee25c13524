import"./main.recovery.js";
