import { pressShortcut } from "../input/shortcuts.js";
import "./screens/stage.js";

addEventListener("keydown", pressShortcut);
