// The pages and their thumbnails. Only those in view are drawn.
import { $, address, make } from "./server.js";

const pages = $("pages"), thumbs = $("thumbs"), inView = new Set();
const known = new Map(), places = new Map();
let revision = 0, viewing;

// A page is swapped only once its new drawing has arrived, so that nothing flickers.
async function draw(image) {
  const src = address(`page/${image.dataset.page}`, { revision }), wanted = revision;
  if (image.dataset.revision === `${wanted}`) return;
  const fresh = make("img", { src });
  const arrived = await fresh.decode().then(() => true, () => false);
  if (arrived && wanted === revision) Object.assign(image, { src }).dataset.revision = wanted;
}

const watcher = new IntersectionObserver((changes) => {
  for (const { target, isIntersecting } of changes) {
    inView[isIntersecting ? "add" : "delete"](target);
    if (isIntersecting) draw(target);
  }
});

export async function redraw(latest) {
  revision = latest;
  await Promise.all([...inView].filter((image) => pages.contains(image)).map(draw));
}

function entry(key) {
  if (!known.has(key)) {
    const images = [make("img"), make("img", { alt: "" })];
    const figure = make("figure", {}, make("figcaption"), images[0]);
    const thumb = make("button", { onclick: () => pages.scrollTo({ top: figure.offsetTop }) }, images[1], make("span"));
    for (const image of images) {
      image.dataset.page = key;
      watcher.observe(image);
    }
    known.set(key, { figure, thumb, images });
  }
  return known.get(key);
}

function arrange(parent, children) {
  const same = children.length === parent.childElementCount && children.every((one, n) => parent.children[n] === one);
  if (!same) parent.replaceChildren(...children);
}

function markCurrent() {
  const middle = pages.scrollTop + pages.clientHeight / 3;
  const current = thumbs.children[[...pages.children].findIndex((one) => one.offsetTop + one.offsetHeight > middle)];
  if (!current || current.ariaCurrent) return;
  for (const thumb of thumbs.children) thumb.ariaCurrent = thumb === current ? "page" : null;
  current.scrollIntoView({ block: "nearest" });
}
pages.addEventListener("scroll", markCurrent);

function keepingPlace(change) {
  const top = [...pages.children].find((one) => one.offsetTop + one.offsetHeight > pages.scrollTop);
  const share = top ? (pages.scrollTop - top.offsetTop) / top.offsetHeight : 0;
  change();
  if (top?.isConnected) pages.scrollTop = Math.round(top.offsetTop + share * top.offsetHeight);
}

export function zoom() {
  const scale = Number($("zoom").value);
  keepingPlace(() => {
    for (const { figure } of known.values()) figure.style.width = scale ? `${figure.dataset.width * scale}pt` : "min(100%, 900px)";
  });
}

// Needs no answer from printkit, so that nothing can keep the GM's pages up.
export function clear() {
  places.set(viewing, pages.scrollTop);
  viewing = undefined;
  watcher.disconnect();
  for (const held of [known, inView]) held.clear();
  for (const parent of [pages, thumbs]) parent.replaceChildren();
}

export function list(view, listed, rooms, reroll) {
  const entries = listed.map(({ sheet, number, title, size, origins }, index) => {
    const own = entry(`${sheet}/${number}`), caption = own.figure.firstChild;
    for (const image of own.images) image.style.aspectRatio = `${size[0]} / ${size[1]}`;
    own.images[0].alt = own.thumb.title = `Page ${index + 1}: ${title}`;
    own.figure.dataset.width = size[0];
    own.thumb.lastChild.textContent = index + 1;
    const here = ["rooms", "room-maps"].includes(sheet) ? rooms.filter((room) => origins.includes(room.origin)) : [];
    const signature = JSON.stringify([index, title, here.map((room) => [room.index, room.name])]);
    if (caption.dataset.signature !== signature) {
      caption.dataset.signature = signature;
      const buttons = here.map((room) => make("button", { onclick: () => reroll(room.index) }, `Reroll ${room.name}`));
      caption.replaceChildren(make("span", {}, `${index + 1} · ${title}`), ...buttons);
    }
    return own;
  });
  const nothing = make("p", {}, "Nothing here yet. Players get the marching order, and whatever is marked “players: yes”.");
  keepingPlace(() => arrange(pages, entries.length ? entries.map((own) => own.figure) : [nothing]));
  arrange(thumbs, entries.map((own) => own.thumb));
  zoom();
  if (view !== viewing) pages.scrollTop = places.get(view) ?? 0;
  viewing = view;
  markCurrent();
  inView.forEach(draw);
}
