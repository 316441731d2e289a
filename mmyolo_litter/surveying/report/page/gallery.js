// The items' pictures, a page at a time. Gives a function that turns to an item.

function gallery(onStrike) {
  const PAGE = 96;
  const [filter, order, page] = ['filter', 'order', 'page'].map(byId);
  const filters = [
    ['All items', () => true],
    ['Struck out', (item) => item.struck],
    ...[...colours.keys()].map((name) => [name, (item) => item.class === name]),
  ];
  let listed = [];

  function card(item) {
    const facts = summary.kind === 'video'
      ? [item.time?.slice(11, 19) ?? elapsed(item.seconds), item.direction]
      : [item.size_cm === null ? 'no size' : `${figure(item.size_cm)} cm`, !item.position && 'no position'];
    const where = summary.kind === 'video' ? `${item.source}, frame ${item.frame}` : item.source;
    const button = html(
      'button',
      { id: `item-${item.id}`, 'aria-pressed': item.struck, title: `${item.class} in ${where}` },
      html('img', { src: jpeg(item.crop), alt: '' }),
      html('span', {}, key(item.class), item.class),
      html('span', { class: 'quiet' }, facts.filter(Boolean).join(' · ')),
      html('span', { class: 'quiet' }, `#${item.id} · score ${item.score.toFixed(2)}`),
    );
    button.onclick = () => {
      item.struck = !item.struck;
      button.setAttribute('aria-pressed', item.struck);
      onStrike();
    };
    return button;
  }

  function turnTo(number) {
    page.selectedIndex = number;
    byId('back').disabled = number === 0;
    byId('next').disabled = number === page.length - 1;
    const cards = listed.slice(number * PAGE, (number + 1) * PAGE).map(card);
    byId('gallery').replaceChildren(...(cards.length ? cards : ['None.']));
    if (byId('items').getBoundingClientRect().top < 0) byId('items').scrollIntoView();
  }

  function list() {
    listed = items.filter(filters[filter.selectedIndex][1]);
    if (order.selectedIndex) listed.sort((a, b) => a.score - b.score);
    const length = Math.ceil(listed.length / PAGE) || 1;
    page.replaceChildren(...Array.from({ length }, (_, index) => new Option(`Page ${index + 1} of ${length}`)));
    turnTo(0);
  }

  filter.append(...filters.map(([name]) => new Option(name)));
  filter.onchange = order.onchange = list;
  page.onchange = () => turnTo(page.selectedIndex);
  byId('back').onclick = () => turnTo(page.selectedIndex - 1);
  byId('next').onclick = () => turnTo(page.selectedIndex + 1);
  list();
  return (item) => {
    filter.selectedIndex = 0;
    list();
    turnTo(Math.floor(listed.indexOf(item) / PAGE));
    byId(`item-${item.id}`).focus();
  };
}
