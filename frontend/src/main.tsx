import "./shell/base.css";
import { render } from "preact";
import { Studio } from "./shell/Studio";

render(<Studio />, document.getElementById("studio") as HTMLElement);
