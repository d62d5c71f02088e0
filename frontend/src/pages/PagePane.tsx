export function PagePane() {
  return <div>PagePane</div>;
}
