import "./shell/base.css";
import { render } from "preact";
import { Alerts } from "./keeping/Alerts";
import { startKeeping } from "./keeping/keeper";
import { Studio } from "./shell/Studio";

startKeeping();
render(
  <>
    <Studio />
    <Alerts />
  </>,
  document.getElementById("studio") as HTMLElement,
);
