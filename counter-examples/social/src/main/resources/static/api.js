/** Calls the application's JSON API. A problem response is thrown, with its reason as the message. */
export async function api(method, path, body) {
  const response = await fetch(`api/${path}`, {
    method,
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  });
  const json = await response.json();
  if (!response.ok) throw new Error(json.detail ?? `The server answered ${response.status}`);
  return json;
}

export const pause = millis => new Promise(resolve => setTimeout(resolve, millis));

export const format = number => Math.round(number).toLocaleString('en-US');

let hiding;

/** Shows an error for a few seconds. */
export function report(error) {
  const problem = document.querySelector('#problem');
  problem.textContent = error.message;
  problem.hidden = false;
  clearTimeout(hiding);
  hiding = setTimeout(() => (problem.hidden = true), 5000);
}
