import { api, format, pause, report } from './api.js';

const LIKES = 10_000;
const COLOURS = ['#d6336c', '#64748b'];
const start = document.querySelector('#start');

Chart.defaults.font.family = getComputedStyle(document.body).fontFamily;
const chart = new Chart('chart', {
  type: 'line',
  options: {
    animation: false,
    maintainAspectRatio: false,
    locale: 'en-US',
    parsing: { xAxisKey: 'seconds', yAxisKey: 'likes' },
    elements: { point: { radius: 0 } },
    plugins: { legend: { align: 'end', labels: { boxHeight: 1 } } },
    scales: {
      x: { type: 'linear', min: 0, suggestedMax: 1, title: { display: true, text: 'Seconds' } },
      y: { min: 0, max: LIKES, ticks: { stepSize: 2500 }, title: { display: true, text: 'Committed likes' } },
    },
  },
});

function show(lanes) {
  chart.data.datasets = lanes.map((lane, i) => ({ label: lane.name, data: lane.progress, borderColor: COLOURS[i] }));
  chart.update();

  const table = document.querySelector('#standings');
  table.replaceChildren();
  for (const lane of lanes) {
    const { seconds, likes } = lane.progress.at(-1);
    const row = table.insertRow();
    for (const text of [lane.name, format(lane.stored.count), format(lane.stored.rows), seconds.toFixed(1), format(likes / seconds || 0)]) {
      row.insertCell().textContent = text;
    }
  }
}

async function race() {
  const result = api('POST', 'race', { likes: LIKES });
  while (!(await Promise.race([result, pause(500)]))) {
    show(await api('GET', 'race'));
  }
  show(await result);
}

start.onclick = async () => {
  start.disabled = true;
  await race().catch(report);
  start.disabled = false;
};
api('GET', 'race').then(show, report);
