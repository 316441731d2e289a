// Bars with their intervals. A bin without exposure was not observed.

function chart({ title, unit, bins, binOf }, kept) {
  const [width, height, left, top, bottom] = [560, 230, 56, 8, 204];
  const counts = bins.map(() => 0);
  for (const item of kept) if (binOf[item.index] !== null) counts[binOf[item.index]] += 1;
  const rates = bins.map((bin, index) => (bin.exposure ? rate(counts[index], bin.exposure) : null));

  // A period that was hardly observed has a huge interval, which must not flatten the others.
  const fullest = Math.max(...bins.map((bin) => bin.exposure));
  const highest = Math.max(
    ...rates.map((x, index) => (x ? (bins[index].exposure > fullest / 3 ? x.high : x.value) : 0)),
  );
  const y = (value) => bottom - (Math.min(value, highest) / highest) * (bottom - top);
  const picture = svg('svg', { class: 'chart', viewBox: `0 0 ${width} ${height}`, role: 'img', 'aria-label': title });
  const step = roundDown(highest / 3);
  for (let value = 0; value <= highest; value += step) {
    picture.append(
      svg('line', { class: 'grid', x1: left, x2: width, y1: y(value), y2: y(value) }),
      svg('text', { x: left - 6, y: y(value) + 4, 'text-anchor': 'end' }, figure(value)),
    );
  }

  const slot = (width - left) / bins.length;
  const room = 7 * Math.max(...bins.map((bin) => bin.label.length)) + 8;
  bins.forEach((bin, index) => {
    const [x, middle, found] = [left + index * slot, left + (index + 0.5) * slot, rates[index]];
    const told = found ? `${counts[index]} counted, ${found.text} ${unit} (${found.interval})` : 'not observed';
    const shapes = found
      ? [
        svg('rect', { class: 'bar', x: x + slot * 0.08, width: slot * 0.84, y: y(found.value), height: bottom - y(found.value) }),
        svg('line', { class: 'whisker', x1: middle, x2: middle, y1: y(found.low), y2: y(found.high) }),
      ]
      : svg('rect', { class: 'unobserved', x, width: slot, y: top, height: bottom - top });
    picture.append(svg('g', {}, svg('title', {}, `${bin.label}: ${told}`), shapes));
    if (index % Math.ceil(room / slot) === 0 && middle + room / 2 < width + 8) {
      picture.append(svg('text', { x: middle, y: bottom + 17, 'text-anchor': 'middle' }, bin.label));
    }
  });
  const grey = rates.includes(null) ? ' Grey periods were not filmed.' : '';
  const caption = html('p', { class: 'quiet' }, `Items ${unit}, with 95% intervals.${grey}`);
  return html('section', {}, html('h2', {}, title), picture, caption);
}

function riverCharts() {
  const [periods, metres] = [summary.over_time, summary.width_m];
  const step = periods[0].seconds[1] - periods[0].seconds[0];
  const days = periods[0].start?.slice(0, 10) !== periods.at(-1).start?.slice(0, 10);
  const clock = (time) => time.slice(days ? 5 : 11, step < 60 ? 19 : step < 86400 ? 16 : 10).replace('T', ' ');
  return [
    {
      title: `Over time, in periods of ${duration(step)}`,
      unit: 'an hour',
      binOf: data.period_of,
      bins: periods.map((period) => ({
        label: period.start ? clock(period.start) : elapsed(period.seconds[0]),
        exposure: period.observed_seconds / 3600,
      })),
    },
    {
      title: `Across the line from A to B, in ${metres ? 'metres' : 'per cent'}`,
      unit: metres ? 'an hour a metre' : 'an hour',
      binOf: data.strip_of,
      bins: summary.across.map(({ across }) => ({
        label: across.map((share) => figure(share * (metres ?? 100))).join('–'),
        exposure: (summary.observed_seconds / 3600) * (metres ? metres / summary.across.length : 1),
      })),
    },
  ];
}

function groundCharts() {
  const sizes = summary.by_size.map((size) => size.from_cm);
  const bins = sizes.map((low, index) => ({
    label: index + 1 < sizes.length ? `${low}–${sizes[index + 1]}` : `${low}+`,
    exposure: 1,
  }));
  const sized = data.size_of.some((bin) => bin !== null);
  return sized ? [{ title: 'By size, in centimetres', unit: 'of that size', binOf: data.size_of, bins }] : [];
}
