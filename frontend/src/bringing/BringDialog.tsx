import { batch } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../controls/Dialog";
import { Select } from "../forms/Choice";
import { iconAddress } from "../server/api";
import { settled } from "../state/edits";
import { tell } from "../state/notices";
import type { Path } from "../state/paths";
import { reading } from "../state/reading";
import { selection } from "../state/selection";
import { replaceText, text } from "../state/text";
import { upload } from "./files";
import { goTo, type Started } from "./going";
import { type Arrival, AS_NEW, likeliest, type Use, usesOf } from "./uses";

interface Props {
  files: File[];
  /** Whether a dungeon is open that it could join. */
  canAdd: boolean;
  onClose: () => void;
}

async function bring(files: File[], use: string, at: Path): Promise<void> {
  await settled();
  if (use === AS_NEW.use) return goTo(await upload<Started>("start-from", files));
  const before = text.peek();
  const asked = { use, at, text: before };
  const added = await upload<{ text: string; said: string; path: Path }>("bring", files, asked);
  if (text.peek() !== before) return bring(files, use, at);
  batch(() => {
    replaceText(added.text);
    selection.value = added.path;
    tell(added.said);
  });
}

/** The page may show a data: address, but not a blob: one. */
function Thumbnail({ file }: { file: File }) {
  const [source, setSource] = useState("");
  useEffect(() => {
    const reader = new FileReader();
    reader.onload = () => setSource(String(reader.result));
    reader.readAsDataURL(file);
  }, [file]);
  return <div class="bring-picture">{source && <img src={source} alt="" />}</div>;
}

function Choices({
  uses,
  isBusy,
  onBring,
}: {
  uses: Use[];
  isBusy: boolean;
  onBring: (use: string, at: Path) => void;
}) {
  const [chosen, choose] = useState(uses[0] as Use);
  const targets = chosen.among?.targets ?? [];
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const index = new FormData(event.target as HTMLFormElement).get("target");
    onBring(chosen.use, targets[Number(index)]?.path ?? []);
  };
  return (
    <form onSubmit={submit}>
      <fieldset class="bring-uses">
        <legend>What is it for?</legend>
        {uses.map((one) => (
          <label key={one.use}>
            <input
              type="radio"
              name="use"
              checked={one.use === chosen.use}
              onChange={() => choose(one)}
            />
            <img src={iconAddress(one.icon)} alt="" />
            <span>
              <b>{one.label}</b> {one.help}
            </span>
          </label>
        ))}
      </fieldset>
      <div class="bring-foot">
        {chosen.among && targets.length > 0 && (
          <Targets key={chosen.among.question} {...chosen.among} />
        )}
        <button type="submit" class="chief" disabled={isBusy}>
          {isBusy ? "Bringing it in…" : "Bring it in"}
        </button>
      </div>
    </form>
  );
}

function Targets({ question, targets }: NonNullable<Use["among"]>) {
  const [index, setIndex] = useState(likeliest(targets, selection.peek()));
  return (
    <label for="bring-target">
      {question}
      <Select
        id="bring-target"
        name="target"
        value={index}
        onChange={(event) => setIndex(event.currentTarget.selectedIndex)}
      >
        {targets.map(({ name, path }, at) => (
          <option key={path.join()} value={at}>
            {name}
          </option>
        ))}
      </Select>
    </label>
  );
}

function offered(arrival: Arrival, canAdd: boolean): Use[] {
  if (canAdd) return usesOf(arrival, reading.value?.typed ?? {});
  return arrival.kind === "picture" || arrival.kind === "floor" ? [] : [AS_NEW];
}

export function BringDialog({ files, canAdd, onClose }: Props) {
  const file = files[0] as File;
  const [arrival, setArrival] = useState<Arrival>();
  const [refusal, setRefusal] = useState("");
  const [isBusy, setBusy] = useState(false);
  const refuse = (error: Error) => setRefusal(error.message);
  useEffect(() => {
    upload<Arrival>("examine", files).then(setArrival, refuse);
  }, [files]);
  const onBring = (use: string, at: Path) => {
    setBusy(true);
    setRefusal("");
    bring(files, use, at)
      .then(onClose, refuse)
      .finally(() => setBusy(false));
  };
  const uses = arrival ? offered(arrival, canAdd) : [];
  return (
    <Dialog title="Bring in" aside={file.name} class="bring" onClose={onClose}>
      {!(arrival || refusal) && <p>Reading it…</p>}
      {arrival?.holds === "" && <Thumbnail file={file} />}
      {arrival?.holds && (
        <p class="bring-found">
          <b>{arrival.title}</b> {arrival.holds}
        </p>
      )}
      {arrival?.notes[0] && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls by keyboard
        <ul class="bring-notes" tabIndex={0} aria-label="Worth knowing">
          {arrival.notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
      {refusal && (
        <p class="bring-refusal" role="alert">
          <b>Nothing was changed:</b> {refusal}
        </p>
      )}
      {arrival && !uses.length && (
        <p>
          This picture has nowhere to go yet. Open a dungeon of your own that has a room, and bring
          it in there.
        </p>
      )}
      {uses.length > 0 && <Choices uses={uses} isBusy={isBusy} onBring={onBring} />}
    </Dialog>
  );
}
