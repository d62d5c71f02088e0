import "./shell/base.css";
import { render } from "preact";
import { isAtStart } from "./bringing/going";
import { Alerts } from "./keeping/Alerts";
import { startKeeping } from "./keeping/keeper";
import { Studio } from "./shell/Studio";

if (!isAtStart) startKeeping();
render(
  <>
    <Studio />
    <Alerts />
  </>,
  document.getElementById("studio") as HTMLElement,
);
