// The totals, which follow what the reader strikes out, and the saving of that.

const video = summary.kind === 'video';
const exposure = video ? summary.observed_seconds / 3600 : summary.area_m2;
const inRate = (some) => (video ? some : some.filter((item) => item.position === 'ground')).length;
const charts = video ? riverCharts() : groundCharts();
const STORE = `litter-survey-${data.key}`;

function totals(kept) {
  const tile = (value, name, note) => html('div', {}, html('b', {}, value), name, html('small', {}, note));
  const rated = (name, over) => {
    const found = rate(inRate(kept), over);
    return tile(found.text, name, `95% interval ${found.interval}`);
  };
  const struck = items.length - kept.length;
  const note = struck ? `${figure(struck)} of the model's ${figure(items.length)} struck out` : 'as counted by the model';
  const tiles = [tile(figure(kept.length), kept.length === 1 ? 'item' : 'items', note)];
  if (video) {
    const gaps = summary.gap_seconds ? `${duration(summary.gap_seconds)} of gaps left out` : 'no gaps';
    tiles.push(rated('items an hour', exposure));
    if (summary.width_m) tiles.push(rated('items an hour a metre', exposure * summary.width_m));
    tiles.push(tile(duration(summary.observed_seconds), 'observed', gaps));
  } else {
    const photos = `${figure(summary.photos.length - summary.photos_without_area.length)} of ${figure(summary.photos.length)} photos`;
    tiles.push(exposure ? rated('items a square metre', exposure) : tile('–', 'items a square metre', 'no area is known'));
    if (exposure) tiles.push(tile(`${figure(exposure)} m²`, 'surveyed', `by ${photos}, with ${figure(inRate(kept))} items`));
  }
  return tiles;
}

function classRows(kept) {
  const directions = Object.keys(summary.by_direction ?? {});
  const heads = ['Class', 'Items', ...directions.map((way) => `Going ${way}`)];
  if (exposure) heads.push(video ? 'An hour' : 'A square metre');
  const rows = [...colours.keys()].map((name) => {
    const some = kept.filter((item) => item.class === name);
    const found = exposure && rate(inRate(some), exposure);
    const counts = [some, ...directions.map((way) => some.filter((item) => item.direction === way))];
    return html(
      'tr', {},
      html('td', {}, key(name), name),
      counts.map((x) => html('td', {}, figure(x.length))),
      found && html('td', {}, found.text, html('small', {}, found.interval)),
    );
  });
  return [html('tr', {}, heads.map((head) => html('th', {}, head))), ...rows];
}

function refresh() {
  const kept = items.filter((item) => !item.struck);
  byId('totals').replaceChildren(...totals(kept));
  byId('classes').replaceChildren(...classRows(kept));
  byId('charts').replaceChildren(...charts.map((each) => chart(each, kept)));
  drawView(kept);
}

// A browser may refuse storage to a local file. Strikes then last until the page is closed.
function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    onbeforeunload = (event) => items.some((item) => item.struck) && event.preventDefault();
  }
}

withStorage((store) => JSON.parse(store.getItem(STORE) ?? '[]').forEach((index) => { items[index].struck = true; }));
const turnToItem = gallery(() => {
  const struck = items.filter((item) => item.struck).map((item) => item.index);
  withStorage((store) => store.setItem(STORE, JSON.stringify(struck)));
  refresh();
});
const drawView = video ? riverView() : groundView(turnToItem);
byId('save').onclick = () => {
  const lines = items.filter((item) => !item.struck).map((item) => item.line);
  const href = URL.createObjectURL(new Blob([data.header, lines.join('')], { type: 'text/csv' }));
  html('a', { href, download: 'items-corrected.csv' }).click();
};
refresh();
