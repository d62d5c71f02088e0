export function FormView() {
  return <div>FormView</div>;
}
