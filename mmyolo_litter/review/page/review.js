// The review page. The server holds every change, so any tab can be closed or reloaded.

const TASKS = {
  picture: 'Give every item one box. Click a missed item, or drag a box around it. Click a false box and delete it.',
  video: 'Give every item that crosses the line while it is yellow one box. Pause, and click a missed item as it crosses.',
};
const colours = new Map();
let [state, series, place, unit, name] = [null, 'sample', 0, null, null];
let [undoing, frames, playing, queue] = [[], [], null, Promise.resolve()];

function say(text) {
  byId('message').textContent = text;
  byId('message').hidden = !text;
}

async function ask(address, body) {
  const options = body && { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
  const response = await fetch(address, options).catch(() => {
    throw new Error('The review has stopped, and this was not saved. Start it again: all before this is safe.');
  });
  if (!response.ok) throw new Error((await response.json().catch(() => ({}))).error ?? response.statusText);
  return response.json();
}

// Requests go one at a time, in the order of the clicks. After a refusal the truth is fetched.
function inTurn(work) {
  const turn = queue.then(work).catch(async (error) => {
    say(error.message);
    if (unit && !byId('checking').hidden) await open(place).catch(() => {});
  });
  queue = turn;
  document.body.setAttribute('aria-busy', true);
  return turn.then(() => document.body.setAttribute('aria-busy', queue !== turn));
}

// The side panel

function showState(next) {
  const recounted = state && state.count !== next.count;
  state = next;
  document.title = `Review: ${state.title}`;
  byId('title').textContent = state.title;
  byId('figures').replaceChildren(...state.figures.map(([value, words, interval]) =>
    html('div', {}, html('b', {}, value), words, interval && html('small', {}, `95% interval ${interval}`))));
  byId('basis').textContent = state.basis;
  byId('needed').textContent = advice();
  state.colours.forEach(([each, colour]) => colours.set(each, colour));
  showClasses();
  const running = typeof state.progress?.share === 'number';
  byId('improve').disabled = running || !state.size;
  Object.assign(byId('bar'), { hidden: !running, value: state.progress?.share ?? 0 });
  byId('verdict').textContent = state.progress?.text ?? 'After about 30 pictures, let it learn from them. That takes a few minutes.';
  clearTimeout(showState.timer);
  if (running) showState.timer = setTimeout(() => inTurn(async () => showState(await ask('state'))), 700);
  if (recounted) inTurn(() => (byId('checking').hidden ? listItems() : open(place)));
}

function advice() {
  if (!state.size) return 'This survey holds no sample to check. Survey the footage again for a corrected count.';
  if (state.needed === null) return 'The first estimate comes after five checks.';
  if (!state.needed) return 'The count is within ±10%. More checks make it closer still.';
  return `About ${state.needed.toLocaleString('en')} more checks would reach ±10%.`;
}

function showClasses() {
  name ??= [...colours.keys()][0];
  byId('classes').replaceChildren(...[...colours].map(([each, colour], index) => {
    const key = html('i', { class: 'key', style: `background: ${colour}` });
    const button = html('button', { 'aria-pressed': each === name }, key, index < 9 ? `${index + 1} ${each}` : each);
    button.onclick = () => chooseClass(each);
    return button;
  }));
}

function chooseClass(next) {
  name = next;
  if (!colours.has(name)) colours.set(name, '#ffe14d');
  showClasses();
  if (byId('checking').hidden) return;
  if (editor.chosen()) edit(editor.chosen(), { name });
  byId('editor').focus({ preventScroll: true });
}

byId('new-class').onsubmit = (event) => {
  event.preventDefault();
  const typed = byId('new-name').value.trim().replace(/\s+/g, ' ');
  if (typed) chooseClass([...colours.keys()].find((each) => each.toLowerCase() === typed.toLowerCase()) ?? typed);
  byId('new-name').value = '';
};
byId('improve').onclick = () => inTurn(async () => showState(await ask('improve', {})));

// Checking

const editor = boxEditor({
  colourOf: (each) => colours.get(each),
  onMove: (box, to) => edit(box, { box: to }),
  onAdd(corners) {
    const stamp = frames[byId('time').value]?.[0] ?? null;
    if (unit.length && !(stamp >= unit.stamp && stamp < unit.stamp + unit.length)) return say('That crossing is checked elsewhere: the line is grey.');
    const id = `x${[...crypto.getRandomValues(new Uint8Array(8))].map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
    const box = { id, box: corners, name, stamp, struck: true };
    unit.boxes.push(box);
    edit(box, { box: corners, name, stamp, struck: false });
    return editor.choose(box);
  },
});

function edit(box, fields, undoable = true) {
  const change = { unit: unit.number, count: unit.count, key: box.id, ...fields };
  if (undoable) undoing.push([box, Object.fromEntries(Object.keys(fields).map((key) => [key, box[key]]))]);
  Object.assign(box, fields);
  editor.draw();
  showWhere();
  say('');
  inTurn(async () => showState(await ask('change', change)));
}

function showWhere() {
  const count = unit.boxes.filter((box) => !box.struck).length;
  const time = unit.time?.slice(0, 19).replace('T', ' ');
  const facts = [`Check ${place + 1}${unit.checked ? ', done' : ''}`, `${count} item${count === 1 ? '' : 's'}`, time ?? unit.source];
  byId('where').textContent = facts.join(' · ');
  byId('undo').disabled = !undoing.length;
}

async function open(next) {
  const wanted = Math.max(Math.min(next, state.size - 1), 0);
  const opened = await ask(`units/${series}/${wanted}`);
  const address = `units/${opened.number}/picture`;
  const loop = opened.length ? await ask(address) : [];
  if (!opened.length) await Object.assign(new Image(), { src: address }).decode();
  [place, unit, frames, undoing] = [wanted, opened, loop, []];
  editor.open(unit);
  byId('task').textContent = TASKS[unit.length ? 'video' : 'picture'] + (unit.outline ? ' Only the bright part counts.' : '');
  byId('previous').disabled = place === 0;
  byId('player').hidden = !unit.length;
  Object.assign(byId('time'), { max: frames.length - 1, value: 0 });
  if (unit.length) showFrame(0);
  else editor.show(address);
  play(unit.length > 0);
  showWhere();
  byId('editor').focus({ preventScroll: true });
}

function showFrame(by) {
  const index = (Number(byId('time').value) + by + frames.length) % frames.length;
  byId('time').value = index;
  editor.show(`data:image/jpeg;base64,${frames[index][1]}`, frames[index][0]);
}

function play(on) {
  clearInterval(playing);
  playing = on && frames.length ? setInterval(() => showFrame(1), Math.max(7000 / frames.length, 80)) : null;
  byId('play').textContent = `${playing ? 'Pause' : 'Play'} (Space)`;
}

function stepFrame(by) {
  play(false);
  if (frames.length) showFrame(by);
}

function finish() {
  const shown = unit;
  inTurn(async () => {
    if (shown !== unit) return; // a second press, before the next picture was there to be seen
    showState(await ask('change', { unit: unit.number, count: unit.count }));
    say(state.next[series] < state.size ? '' : 'Everything has been checked.');
    await open(place + 1);
  });
}

const ACTIONS = {
  done: finish,
  previous: () => inTurn(() => open(place - 1)),
  undo: () => undoing.length && edit(...undoing.pop(), false),
  remove: () => editor.chosen() && edit(editor.chosen(), { struck: true }),
  closer: () => editor.zoom(1.5),
  further: () => editor.zoom(1 / 1.5),
  play: () => play(!playing),
};
const KEYS = {
  enter: ACTIONS.done, z: ACTIONS.undo, delete: ACTIONS.remove, backspace: ACTIONS.remove, ' ': ACTIONS.play,
  '+': ACTIONS.closer, '=': ACTIONS.closer, '-': ACTIONS.further, 0: editor.fit,
  n: () => editor.step(1), p: () => editor.step(-1), a: editor.add, escape: () => editor.choose(null),
  h: () => byId('editor').classList.add('bare'), ',': () => stepFrame(-1), '.': () => stepFrame(1),
  arrowleft: () => editor.nudge(-1, 0), arrowright: () => editor.nudge(1, 0),
  arrowup: () => editor.nudge(0, -1), arrowdown: () => editor.nudge(0, 1),
};
for (const [id, action] of Object.entries(ACTIONS)) byId(id).onclick = () => unit && action();
byId('time').oninput = () => stepFrame(0);
addEventListener('keyup', () => byId('editor').classList.remove('bare'));

addEventListener('keydown', (event) => {
  const [key, target] = [event.key.toLowerCase(), event.target];
  const pressing = target.closest('button, a, summary') && ['enter', ' '].includes(key);
  if (pressing || target.closest('input, select') || event.altKey || ((event.ctrlKey || event.metaKey) && key !== 'z')) return;
  const numbered = /^[1-9]$/.test(key) && [...colours.keys()][key - 1];
  let action = null;
  if (byId('item').open) action = numbered ? () => changeItem({ name: numbered }) : ITEM_KEYS[key];
  else if (unit && !byId('checking').hidden) action = numbered ? () => chooseClass(numbered) : KEYS[key];
  if (!action) return;
  event.preventDefault();
  if (!(event.repeat && key === 'enter')) action();
});

// Going through the items

let [items, item, map] = [[], null, null];
const pictures = gallery({ colours, address: (each) => `items/${each.id}/small`, onOpen: openItem });

async function listItems() {
  const listed = await ask('items');
  ({ items } = listed);
  byId('map').hidden = !listed.cameras?.length;
  if (!byId('map').hidden) map ??= groundMap({ ...listed, colours, onPick: openItem });
  showItems();
}

function showItems() {
  pictures.show(items);
  map?.show(items);
}

function openItem(next) {
  if (!next) return;
  item = next;
  byId('large').src = `items/${item.id}/large`;
  byId('about').textContent = [item.struck ? 'Struck out' : item.name, ...item.lines].join(' · ');
  byId('strike').textContent = `${item.struck ? 'Bring back' : 'Strike out'} (Del)`;
  byId('rename').replaceChildren(...[...colours.keys()].map((each) => new Option(each, each, false, each === item.name)));
  byId('locate').hidden = !item.point;
  if (!byId('item').open) byId('item').showModal();
}

function changeItem(fields) {
  const changed = item;
  inTurn(async () => {
    showState(await ask('change', { key: changed.id, ...fields }));
    Object.assign(changed, fields);
    showItems();
    if (byId('item').open) openItem(item);
  });
}

const stepItem = (by) => openItem(pictures.listed()[pictures.listed().indexOf(item) + by]);
const strikeItem = () => changeItem({ struck: !item.struck });
const ITEM_KEYS = { arrowleft: () => stepItem(-1), arrowright: () => stepItem(1), delete: strikeItem, backspace: strikeItem };
byId('earlier').onclick = ITEM_KEYS.arrowleft;
byId('later').onclick = ITEM_KEYS.arrowright;
byId('strike').onclick = strikeItem;
byId('rename').onchange = () => changeItem({ name: byId('rename').value });
byId('close').onclick = () => byId('item').close();
byId('locate').onclick = () => byId('item').close('map');
byId('item').onclose = () => {
  if (byId('item').returnValue === 'map') {
    map.point(item);
    byId('map').focus();
  } else pictures.focus(item);
  byId('item').returnValue = '';
};

// The three parts

async function turnTo(part) {
  for (const each of ['sample', 'frames', 'items']) byId(`to-${each}`).setAttribute('aria-pressed', each === part);
  [byId('checking').hidden, byId('listing').hidden] = [part === 'items', part !== 'items'];
  play(false);
  say('');
  showState(await ask('state'));
  if (part === 'items') return listItems();
  series = part;
  return open(state.next[series]);
}

for (const part of ['sample', 'frames', 'items']) byId(`to-${part}`).onclick = () => inTurn(() => turnTo(part));
inTurn(async () => {
  showState(await ask('state'));
  byId('to-frames').hidden = state.kind !== 'video' || !state.size;
  byId('to-sample').hidden = !state.size;
  await turnTo(state.size ? 'sample' : 'items');
});
