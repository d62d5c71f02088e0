import { startAddress } from "./going";

export function Wordmark() {
  return (
    <a
      class="wordmark"
      href={startAddress()}
      aria-label="printkit: all dungeons"
      title="All dungeons"
    >
      printkit
    </a>
  );
}
