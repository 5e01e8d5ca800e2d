// The page's end of the worker. It sends one request at a time, and replaces a worker that does not answer.

const { gettext } = window.ygodoc;

// The engine stops a loop itself before these, and names its line. It cannot stop a slow string pattern.
const SECONDS = { run: 12, check: 6, look: 12 };
const OTHER_SECONDS = 20;

// The worker has no words of its own. It gives one of these kinds, and the values.
const FATAL = {
  refused: ({ file, status }) => gettext("The engine could not be loaded. {file}: the server answered {status}.", { file, status }),
  outdated: ({ file }) => gettext("The engine could not be loaded. {file} is not the file that this page was built with.", { file }),
  unloaded: ({ error }) => gettext("The engine could not be loaded. {error}", { error }),
  memory: ({ megabytes }) => gettext("It took more than {megabytes} MB of memory, and was stopped.", { megabytes }),
  depth: () => gettext("Its calls went deeper than the browser allows, and it was stopped."),
  failed: ({ error }) => gettext("The engine failed: {error}", { error }),
};

const queue = [];
let worker, timer;
let [isReady, isBusy] = [false, false];

const watchers = [];
let progress = null;

// `watcher` gets the share that has been downloaded, or null while the engine is not being loaded.
export function watchProgress(watcher) {
  watchers.push(watcher);
  watcher(progress);
}

function report(share) {
  progress = share;
  for (const watcher of watchers) watcher(share);
}

export function start() {
  if (worker) return;
  const query = new URLSearchParams({ files: window.ygodoc.playgroundFiles });
  worker = new Worker(new URL(`worker.js?${query}`, import.meta.url), { type: "module" });
  worker.onerror = () => abandon(gettext("The engine could not be loaded. Check your connection, and try again."));
  worker.onmessage = ({ data }) => {
    if (data.fatal) abandon(FATAL[data.fatal.kind](data.fatal));
    else if (data.answer) finish(JSON.parse(data.answer));
    else if (data.isReady) {
      isReady = true;
      report(null);
      sendNext();
    } else report(data.progress);
  };
  report(0);
}

// Never rejects: what went wrong is the answer's `problem`.
export function ask(kind, work, more = {}) {
  return new Promise((resolve) => {
    queue.push({ kind, text: JSON.stringify({ kind, work, ...more }), resolve });
    start();
    sendNext();
  });
}

export function stop() {
  const problem = gettext("You stopped it.");
  for (const { resolve } of queue.splice(isBusy ? 1 : 0)) resolve({ problem, marks: [] });
  if (isBusy) abandon(problem);
}

function sendNext() {
  if (!isReady || isBusy || !queue.length) return;
  const seconds = SECONDS[queue[0].kind] ?? OTHER_SECONDS;
  isBusy = true;
  const problem = gettext("It was still running after {seconds} s, and was stopped. Look for a slow string pattern.", { seconds });
  timer = setTimeout(() => abandon(problem), seconds * 1000);
  worker.postMessage(queue[0].text);
}

function finish(answer) {
  clearTimeout(timer);
  isBusy = false;
  queue.shift()?.resolve(answer);
  sendNext();
}

function abandon(problem) {
  const hadStarted = isReady;
  worker.onmessage = worker.onerror = null;
  worker.terminate();
  [worker, isReady] = [null, false];
  if (hadStarted) {
    finish({ problem, marks: [] });
    start();
  } else {
    report(null);
    for (const { resolve } of queue.splice(0)) resolve({ problem, marks: [] });
  }
}
