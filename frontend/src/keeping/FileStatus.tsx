export function FileStatus() {
  return <div>FileStatus</div>;
}
