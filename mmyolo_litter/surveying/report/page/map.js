// Items on flat ground, in metres east and north. The page keeps the wheel and a single finger.

function groundMap({ outlines, cameras, colours, onPick }) {
  const place = ([east, north]) => [north, east];
  const map = L.map('map', {
    crs: L.CRS.Simple,
    preferCanvas: true,
    minZoom: -20,
    maxZoom: 10,
    zoomSnap: 0.25,
    zoomAnimation: false,
    scrollWheelZoom: false,
    dragging: !L.Browser.mobile,
    attributionControl: false,
  });
  const fit = () => map.fitBounds(cameras.concat(outlines.flat()).map(place), { padding: [24, 24], maxZoom: 5, animate: false });
  const ground = { color: '#7fa9c6', weight: 1, fillColor: '#dcebf4', fillOpacity: 1, interactive: false };
  fit();
  L.control.scale({ imperial: false }).addTo(map);
  if (outlines.length) L.polygon(outlines.map((ring) => ring.map(place)), ground).addTo(map);
  const dots = L.layerGroup().addTo(map);
  const ring = L.circleMarker([0, 0], { radius: 11, color: '#000', fill: false, interactive: false });
  let shown = [];

  map.getContainer().addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.target !== map.getContainer() || !shown.length) return;
    const distance = (item) => map.distance(map.getCenter(), place(item.point));
    event.preventDefault();
    onPick(shown.reduce((best, item) => (distance(item) < distance(best) ? item : best)));
  });
  matchMedia('print').addEventListener('change', () => map.invalidateSize({ animate: false }) && fit());
  return {
    show(items) {
      shown = items.filter((item) => item.point && !item.struck);
      const radius = shown.length > 2000 ? 2 : 4;
      dots.clearLayers();
      for (const item of shown) {
        const style = { radius, stroke: false, fillColor: colours.get(item.name), fillOpacity: 1 };
        L.circleMarker(place(item.point), style).on('click', () => onPick(item)).addTo(dots);
      }
    },
    point(item) {
      ring.setLatLng(place(item.point)).addTo(map);
      map.panTo(place(item.point), { animate: false });
    },
  };
}
