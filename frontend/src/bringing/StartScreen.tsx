export function StartScreen() {
  return <div>StartScreen</div>;
}
