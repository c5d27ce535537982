import { api, format, pause, report } from './api.js';

const viewer = document.querySelector('#viewer');
const feed = document.querySelector('#feed');

// Clicks and refreshes take turns, so that a slow answer never paints over a newer one.
let turns = Promise.resolve();
const inTurn = task => (turns = turns.then(task).catch(report));

async function refresh() {
  const members = await api('GET', 'members');
  if (viewer.length === 0) viewer.append(...members.map(member => new Option(member.name, member.id)));
  const me = members.find(member => member.id === viewer.value);
  const posts = await api('GET', `members/${me.id}/feed`);

  document.querySelector('#profile').textContent = `Followers: ${format(me.followers)} · Following: ${format(me.following)}`;
  for (const post of posts.reverse()) {
    paint(document.getElementById(`post-${post.id}`) ?? addCard(post), post, me);
  }
  [...feed.children].slice(posts.length).forEach(card => card.remove());
}

// What members wrote reaches the page through textContent only, never as HTML.
function addCard(post) {
  const card = document.querySelector('#post').content.firstElementChild.cloneNode(true);
  card.id = `post-${post.id}`;
  card.querySelector('.avatar').textContent = [...post.author.name][0];
  card.querySelector('.author').textContent = post.author.name;
  card.querySelector('.text').textContent = post.text;
  for (const [relation, target] of [['likes', post.id], ['bookmarks', post.id], ['follows', post.author.id]]) {
    const button = card.querySelector(`.${relation}`);
    button.onclick = () => inTurn(async () => {
      await api(button.ariaPressed === 'true' ? 'DELETE' : 'PUT', `members/${viewer.value}/${relation}/${target}`);
      await refresh();
    });
  }
  feed.prepend(card);
  return card;
}

function paint(card, post, me) {
  for (const relation of ['likes', 'bookmarks', 'follows']) {
    card.querySelector(`.${relation}`).ariaPressed = post[relation].active;
  }
  card.querySelector('.likes span').textContent = format(post.likes.value);
  card.querySelector('.bookmarks span').textContent = format(post.bookmarks.value);
  card.querySelector('.followers').textContent = format(post.follows.value);
  card.querySelector('.follows').textContent = post.follows.active ? 'Following' : 'Follow';
  card.querySelector('.follows').hidden = post.author.id === me.id;
}

viewer.onchange = () => inTurn(refresh);
while (true) {
  await inTurn(refresh);
  await pause(1000);
}
