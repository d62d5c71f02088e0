export function TextView() {
  return <div>TextView</div>;
}
