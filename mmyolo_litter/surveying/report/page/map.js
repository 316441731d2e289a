// Where the items were: on the camera's line, or on a map. Each gives a function that redraws.

function riverView() {
  const [width, height] = data.size;
  const unit = Math.max(width, height) / 640;
  const margin = 14 * unit;
  const box = [-margin, -margin, width + 2 * margin, height + 2 * margin];
  const view = svg('svg', { viewBox: box.join(' '), role: 'img', 'aria-label': 'The first frame and the line' });
  view.append(svg('image', { href: jpeg(data.preview), width, height }));
  byId('view').append(view);
  if (summary.region) {
    const d = `M0,0H${width}V${height}H0Z M${summary.region.join(' ')}Z`;
    const banks = svg('path', { d, fill: '#000', opacity: 0.55, 'fill-rule': 'evenodd' });
    view.append(svg('svg', { width, height }, banks));
  }
  if (!summary.line) return () => {};
  const [x1, y1, x2, y2] = summary.line;
  const dots = svg('g', { 'stroke-width': 7 * unit, 'stroke-linecap': 'round' });
  view.append(svg('line', { x1, y1, x2, y2, stroke: '#ffe14d', 'stroke-width': 3 * unit }), dots);
  for (const [name, x, y] of [['A', x1, y1], ['B', x2, y2]]) {
    view.append(
      svg('circle', { cx: x, cy: y, r: 12 * unit, fill: '#ffe14d', stroke: '#000', 'stroke-width': unit }),
      svg('text', { x, y: y + 5 * unit, 'font-size': 15 * unit, 'text-anchor': 'middle' }, name),
    );
  }
  return (kept) => {
    const paths = new Map([...colours.keys()].map((name) => [name, new Set()]));
    for (const { class: name, across } of kept) {
      paths.get(name).add(`M${Math.round(x1 + across * (x2 - x1))},${Math.round(y1 + across * (y2 - y1))}h0`);
    }
    dots.replaceChildren(...[...paths].map(([name, d]) => svg('path', { d: [...d].join(''), stroke: colours.get(name) })));
  };
}

function groundView(onPick) {
  if (!data.cameras.length) return () => {};
  const canvas = document.querySelector('#map canvas');
  const pen = canvas.getContext('2d');
  let [shown, east, north, scale, travelled] = [[], 0, 0, 1, 0];
  const onScreen = ([x, y]) => [canvas.clientWidth / 2 + (x - east) * scale, canvas.clientHeight / 2 - (y - north) * scale];

  function draw() {
    const [width, height] = [canvas.clientWidth, canvas.clientHeight];
    [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
    pen.scale(devicePixelRatio, devicePixelRatio);
    const outlines = new Path2D();
    for (const outline of data.footprints) {
      outline.forEach((point, index) => outlines[index ? 'lineTo' : 'moveTo'](...onScreen(point)));
    }
    [pen.fillStyle, pen.strokeStyle] = ['#dcebf4', '#a3c3d8'];
    pen.fill(outlines);
    pen.stroke(outlines);
    pen.strokeStyle = '#566573';
    const crosses = data.cameras.map(onScreen).map(([x, y]) => `M${x - 4},${y}h8m-4,-4v8`);
    pen.stroke(new Path2D(crosses.join('')));
    const radius = Math.max(1.5, Math.min(4, (scale * 30) / Math.sqrt(shown.length)));
    pen.lineWidth = 2;
    for (const item of shown) {
      const onGround = item.position === 'ground';
      pen.fillStyle = pen.strokeStyle = colours.get(item.class);
      pen.beginPath();
      pen.arc(...onScreen(data.points[item.index]), onGround ? radius : 7, 0, 2 * Math.PI);
      pen[onGround ? 'fill' : 'stroke']();
    }
    const metres = roundDown(140 / scale);
    pen.fillStyle = '#ffffffd8';
    pen.fillRect(6, height - 40, metres * scale + 20, 34);
    pen.fillRect(width - 46, 6, 40, 24);
    pen.fillStyle = pen.strokeStyle = '#1c2733';
    pen.font = '13px system-ui, sans-serif';
    pen.stroke(new Path2D(`M16,${height - 18}v5h${metres * scale}v-5`));
    pen.fillText(metres < 1000 ? `${figure(metres)} m` : `${figure(metres / 1000)} km`, 20, height - 22);
    pen.fillText('N ↑', width - 38, 23);
  }

  function fit() {
    const points = data.cameras.concat(data.footprints.flat());
    const [[x1, x2], [y1, y2]] = [0, 1].map((axis) =>
      [Math.min, Math.max].map((pick) => points.reduce((best, point) => pick(best, point[axis]), points[0][axis])));
    [east, north] = [(x1 + x2) / 2, (y1 + y2) / 2];
    scale = 0.85 * Math.min(canvas.clientWidth / (x2 - x1 || 20), canvas.clientHeight / (y2 - y1 || 20));
    draw();
  }

  // About a point of the canvas, measured from its middle.
  function zoom(factor, x = 0, y = 0) {
    const next = Math.min(Math.max(scale * factor, 1e-6), 2000);
    east += x / scale - x / next;
    north -= y / scale - y / next;
    scale = next;
    draw();
  }

  byId('closer').onclick = () => zoom(2);
  byId('further').onclick = () => zoom(0.5);
  byId('fit').onclick = fit;
  canvas.onwheel = (event) => {
    event.preventDefault();
    zoom(event.deltaY < 0 ? 1.25 : 0.8, event.offsetX - canvas.clientWidth / 2, event.offsetY - canvas.clientHeight / 2);
  };
  canvas.onpointerdown = (event) => {
    travelled = 0;
    canvas.setPointerCapture(event.pointerId);
  };
  canvas.onpointermove = ({ buttons, movementX, movementY }) => {
    if (!buttons) return;
    travelled += Math.hypot(movementX, movementY);
    [east, north] = [east - movementX / scale, north + movementY / scale];
    draw();
  };
  canvas.onclick = ({ offsetX, offsetY }) => {
    let [nearest, least] = [null, 10];
    for (const item of shown) {
      const [x, y] = onScreen(data.points[item.index]);
      const distance = Math.hypot(x - offsetX, y - offsetY);
      if (distance < least) [nearest, least] = [item, distance];
    }
    if (nearest && travelled < 5) onPick(nearest);
  };
  addEventListener('resize', draw);
  fit();
  return (kept) => {
    shown = kept.filter((item) => data.points[item.index]);
    draw();
  };
}
