import "./text.css";
import { useState } from "preact/hooks";
import { goTo, type Started } from "../bringing/going";
import { iconAddress, post } from "../server/api";
import { tellOf } from "../state/notices";

/** In place of the text, for another tool's file or a folder of notes. */
export function ForeignView() {
  const [isBusy, setBusy] = useState(false);
  const adopt = () => {
    setBusy(true);
    post<Started>("adopt", {})
      .then(goTo, tellOf)
      .finally(() => setBusy(false));
  };
  return (
    <div class="foreign-view">
      <img src={iconAddress("treasure-map")} alt="" />
      <h2>Made in another tool</h2>
      <p>
        You can read and print its pages, and they follow any change that you make there. To edit it
        here, import it. The original is left as it is.
      </p>
      <button type="button" class="chief" disabled={isBusy} onClick={adopt}>
        Import as my own dungeon
      </button>
    </div>
  );
}
