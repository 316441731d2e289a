// Items' pictures, a page at a time. Names reach the page only as text nodes and attributes.

const byId = (id) => document.getElementById(id);

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.flat().filter(Boolean));
  return node;
}

const html = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);

// Each item has a name, lines and a crop. With onOpen its card is a button.
function gallery({ colours, address, onOpen }) {
  const PAGE = 96;
  const [filter, page] = [byId('filter'), byId('page')];
  let [items, listed] = [[], []];

  function card(item) {
    const node = html(
      onOpen ? 'button' : 'div',
      { class: item.struck ? 'card struck' : 'card', 'data-id': item.id, tabindex: onOpen ? 0 : -1 },
      html('img', { src: address(item), alt: '' }),
      html('span', {}, html('i', { class: 'key', style: `background: ${colours.get(item.name)}` }), item.name),
      item.lines.map((line) => html('span', { class: 'quiet' }, line)),
    );
    if (onOpen) node.onclick = () => onOpen(item);
    return node;
  }

  function turnTo(number) {
    page.selectedIndex = number;
    byId('back').disabled = number === 0;
    byId('forward').disabled = number === page.length - 1;
    const cards = listed.slice(number * PAGE, (number + 1) * PAGE).map(card);
    byId('gallery').replaceChildren(...(cards.length ? cards : ['None.']));
  }

  function list(number = 0) {
    listed = items.filter((item) => !filter.selectedIndex || item.name === filter.value);
    const length = Math.ceil(listed.length / PAGE) || 1;
    page.replaceChildren(...Array.from({ length }, (_, index) => new Option(`Page ${index + 1} of ${length}`)));
    turnTo(Math.min(number, length - 1));
  }

  filter.onchange = () => list();
  page.onchange = () => turnTo(page.selectedIndex);
  byId('back').onclick = () => turnTo(page.selectedIndex - 1);
  byId('forward').onclick = () => turnTo(page.selectedIndex + 1);
  return {
    show(some) {
      const [chosen, names] = [filter.selectedIndex > 0 && filter.value, [...new Set(some.map((item) => item.name))]];
      items = some;
      filter.replaceChildren(new Option('All classes'), ...names.map((name) => new Option(name, name, false, name === chosen)));
      list(Math.max(page.selectedIndex, 0));
    },
    listed: () => listed,
    focus(item) {
      if (!listed.includes(item)) {
        filter.selectedIndex = 0;
        list();
      }
      const index = listed.indexOf(item);
      if (index < 0) return;
      turnTo(Math.floor(index / PAGE));
      byId('gallery').children[index % PAGE].focus();
    },
  };
}
