import { Image, X } from "lucide-preact";
import { chooseFloor, choosePicture } from "../bringing/forFields";
import type { ControlProps } from "./TextBox";
import { useField } from "./useField";

export function PictureBox({ path, spec, id }: ControlProps) {
  const field = useField(path);
  async function choose(): Promise<void> {
    const file = await (spec.kind === "floor" ? chooseFloor() : choosePicture());
    if (file) field.set(file);
  }
  const shown = field.text || "Choose a picture…";
  return (
    <div class="picture-box">
      <button
        type="button"
        id={id}
        class="box"
        aria-label={`${spec.label}: ${shown}`}
        onClick={choose}
        {...field.attributes}
      >
        <Image size={18} /> <span>{shown}</span>
      </button>
      {field.text && (
        <button
          type="button"
          class="plain"
          aria-label={`Remove ${field.text}`}
          onClick={() => field.set(undefined)}
        >
          <X size={16} />
        </button>
      )}
    </div>
  );
}
