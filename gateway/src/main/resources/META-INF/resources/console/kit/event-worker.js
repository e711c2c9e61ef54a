// Holds the one event stream that all tabs share. A browser gives a server six connections, and a stream keeps one.
// It tells the tabs only which subjects have changed, at most every 40 ms; they read the rest themselves.

const tabs = new BroadcastChannel("yendor-events");

/** @type {EventSource | undefined} */
let stream;

/** The latest turn of each subject that has changed. @type {Map<string, number | undefined>} */
let changed = new Map();

function connect() {
  // The browser retries a broken connection by itself, but not a refusal.
  if (stream && stream.readyState !== EventSource.CLOSED) return;
  stream = new EventSource("../../v1/events");
  stream.onopen = () => tell("*");
  stream.onmessage = (message) => {
    const { type, subject, data } = JSON.parse(message.data);
    tell(type === "yendor.events.gap" ? "*" : subject, type === "yendor.game.commanded" ? data.turn : undefined);
  };
}

/**
 * @param {string} subject Or "*", if events may have been missed.
 * @param {number} [turn]
 */
function tell(subject, turn) {
  if (!changed.size) setTimeout(flush, 40);
  changed.set(subject, turn);
}

function flush() {
  tabs.postMessage(changed);
  changed = new Map();
}

tabs.addEventListener("message", ({ data }) => (data === "open" ? connect() : stream?.close()));
connect();
