'use strict';
// The survey's data, and small helpers. Names reach the page only as text nodes and attributes.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId('data').textContent);
const { summary } = data;
const items = JSON.parse(byId('rows').textContent).map(([cells, line, crop], index) => ({
  ...Object.fromEntries(data.columns.map((name, column) => [name, cells[column]])),
  index, line, crop, struck: false,
}));

const PALETTE = ['#e66100', '#1a85ff', '#009e73', '#d41159', '#7b4fc9', '#c9a400', '#00a6b8', '#70451f'];
const colours = new Map(
  Object.keys(summary.by_class).map((name, index) => [name, PALETTE[index % PALETTE.length]]),
);

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  for (const child of children.flat()) if (child) node.append(child);
  return node;
}

const html = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
const jpeg = (base64) => `data:image/jpeg;base64,${base64}`;
const key = (name) => html('i', { class: 'key', style: `background: ${colours.get(name)}` });

const WHOLE = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
const ROUGH = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
const figure = (value) => (value >= 100 ? WHOLE : ROUGH).format(value);

function duration(seconds) {
  if (seconds < 120) return `${figure(seconds)} s`;
  return seconds < 7200 ? `${figure(seconds / 60)} min` : `${figure(seconds / 3600)} h`;
}

function elapsed(seconds) {
  const two = (value) => String(Math.floor(value)).padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${two((seconds / 60) % 60)}:${two(seconds % 60)}`;
}

// The largest of 1, 2, 5, 10, 20, ... that is at most the value.
function roundDown(value) {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * ([5, 2].find((step) => step * power <= value) ?? 1);
}

function rate(count, exposure) {
  const [low, high] = data.limits[count].map((limit) => limit / exposure);
  const value = count / exposure;
  return { value, low, high, text: figure(value), interval: `${figure(low)} to ${figure(high)}` };
}
