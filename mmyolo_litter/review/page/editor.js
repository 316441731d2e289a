// One unit's picture and its boxes, in the pixels of its source. It only asks for changes.

const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

function boxEditor({ colourOf, onAdd, onMove }) {
  const root = byId('editor');
  const [image, shade, layer] = [svg('image', { preserveAspectRatio: 'none' }), svg('g', {}), svg('g', {})];
  root.append(image, shade, layer);
  let [unit, chosen, view, drag, now] = [null, null, null, null, null];

  const kept = () => unit.boxes.filter((box) => !box.struck);
  const scale = () => root.getScreenCTM().a;
  const pointOf = (event) => new DOMPoint(event.clientX, event.clientY).matrixTransform(root.getScreenCTM().inverse());
  const rectangle = ([x1, y1, x2, y2], attributes) => svg('rect', { x: x1, y: y1, width: x2 - x1, height: y2 - y1, ...attributes });
  const squareAt = (x, y) => [-1, -1, 1, 1].map((sign, index) => (index % 2 ? y : x) + (sign * unit.usual_side) / 2);
  const shifted = (box, x, y) => box.map((value, index) => value + (index % 2 ? y : x));

  function draw() {
    root.setAttribute('viewBox', [view.x - view.width / 2, view.y - view.height / 2, view.width, view.height].join(' '));
    layer.replaceChildren();
    for (const box of kept()) {
      const faint = unit.length && Math.abs(box.stamp - now) > unit.length / 12;
      const corners = drag?.box === box && drag.to ? drag.to : box.box;
      const node = rectangle(corners, { class: `box${box === chosen ? ' chosen' : ''}${faint ? ' faint' : ''}`, stroke: colourOf(box.name) });
      node.box = box;
      node.append(svg('title', {}, box.name));
      layer.append(node);
      if (box === chosen) layer.append(svg('circle', { class: 'handle', cx: corners[2], cy: corners[3], r: 5 / scale() }));
    }
    if (drag?.to && !drag.box) layer.append(rectangle(drag.to, { class: 'box chosen' }));
  }

  function fit() {
    const [x1, y1, x2, y2] = unit.window;
    view = { x: (x1 + x2) / 2, y: (y1 + y2) / 2, width: x2 - x1, height: y2 - y1 };
    draw();
  }

  function zoom(factor, { x, y } = view) {
    if (view.width / factor >= unit.window[2] - unit.window[0]) return fit();
    if (view.width / factor < 24) return undefined;
    view = { x: x + (view.x - x) / factor, y: y + (view.y - y) / factor, width: view.width / factor, height: view.height / factor };
    return draw();
  }

  root.oncontextmenu = (event) => event.preventDefault();
  root.addEventListener('wheel', (event) => {
    event.preventDefault();
    if (unit) zoom(event.deltaY < 0 ? 1.3 : 1 / 1.3, pointOf(event));
  }, { passive: false });

  root.onpointerdown = (event) => {
    if (!unit) return;
    const resizing = event.target.classList.contains('handle');
    const panning = event.button !== 0 || (event.pointerType === 'touch' && !event.target.box && !resizing);
    drag = { from: pointOf(event), box: resizing ? chosen : event.target.box, resizing, panning, button: event.button };
    if (!event.button) chosen = drag.box ?? null;
    root.setPointerCapture(event.pointerId);
    draw();
  };

  root.onpointermove = (event) => {
    if (!drag) return;
    const { x, y } = pointOf(event);
    const [right, down] = [x - drag.from.x, y - drag.from.y];
    if (!drag.moved && Math.hypot(right, down) * scale() < 5) return;
    drag.moved = true;
    if (drag.panning) Object.assign(view, { x: view.x - right, y: view.y - down });
    else if (drag.box && !drag.resizing) drag.to = shifted(drag.box.box, right, down);
    else {
      const [left, top] = drag.box ? drag.box.box : [drag.from.x, drag.from.y];
      drag.to = [Math.min(left, x), Math.min(top, y), Math.max(left, x) + 1, Math.max(top, y) + 1];
    }
    draw();
  };

  root.onpointerup = () => {
    if (!drag) return;
    const { box, to, from, moved, button } = drag;
    drag = null;
    if (box && to) onMove(box, to);
    else if (!box && !button && (to || !moved)) onAdd(to ?? squareAt(from.x, from.y));
    draw();
  };
  root.onpointercancel = () => { drag = null; };

  return {
    open(next) {
      const [x1, y1, x2, y2] = next.window;
      const again = unit?.number === next.number;
      [unit, chosen] = [next, null];
      filled(image, { x: x1, y: y1, width: x2 - x1, height: y2 - y1 }, []);
      shade.replaceChildren();
      if (unit.outline) {
        const d = `M${x1},${y1}H${x2}V${y2}H${x1}Z${unit.outline.map((ring) => `M${ring.join(' ')}Z`).join('')}`;
        shade.append(svg('path', { d, 'fill-rule': 'evenodd', opacity: 0.55 }));
      }
      if (unit.line) {
        const [ax, ay, bx, by] = unit.line;
        shade.append(svg('line', { id: 'line', x1: ax, y1: ay, x2: bx, y2: by, 'stroke-width': 2 }));
      }
      if (again) draw();
      else fit();
    },
    // In video the line is bright only while crossings count.
    show(address, time = null) {
      now = time;
      image.setAttribute('href', address);
      byId('line')?.setAttribute('stroke', time >= unit.stamp && time < unit.stamp + unit.length ? '#ffe14d' : '#777');
      if (!drag) draw();
    },
    draw,
    fit,
    zoom,
    chosen: () => (chosen && !chosen.struck ? chosen : null),
    choose(box) {
      chosen = box;
      draw();
    },
    step(by) {
      const boxes = kept();
      chosen = boxes.at((boxes.indexOf(chosen) + by) % boxes.length) ?? null;
      if (chosen && view.width < unit.window[2] - unit.window[0]) Object.assign(view, { x: chosen.box[0], y: chosen.box[1] });
      draw();
    },
    add: () => onAdd(squareAt(view.x, view.y)),
    nudge(right, down) {
      if (chosen && !chosen.struck) return onMove(chosen, shifted(chosen.box, (right * 4) / scale(), (down * 4) / scale()));
      Object.assign(view, { x: view.x + (right * view.width) / 6, y: view.y + (down * view.height) / 6 });
      return draw();
    },
  };
}
