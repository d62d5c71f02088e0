export function PrintButton() {
  return <div>PrintButton</div>;
}
