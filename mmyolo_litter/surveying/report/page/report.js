// The report's two moving parts: the gallery, and the map that turns it to an item.

const [data, items] = ['data', 'rows'].map((id) => JSON.parse(byId(id).textContent));
const colours = new Map(data.colours);
const pictures = gallery({ colours, address: (item) => `data:image/jpeg;base64,${item.crop}` });
pictures.show(items.filter((item) => item.crop));
if (byId('map')) groundMap({ ...data, colours, onPick: pictures.focus }).show(items);
addEventListener('beforeprint', () => {
  byId('count').textContent = document.querySelectorAll('#gallery .card').length;
  for (const details of document.querySelectorAll('details')) details.open = true;
});
