/**
 * Wraps a reload so that runs never overlap, and an older answer never replaces a newer one.
 * Calls that come while a run is waiting to start share it.
 * @type {(reload: () => Promise<void>) => () => Promise<void>}
 */
export function serialized(reload) {
  let last = Promise.resolve();
  let waiting = false;
  const run = () => {
    waiting = false;
    return reload();
  };
  return () => {
    if (!waiting) last = last.then(run, run);
    waiting = true;
    return last;
  };
}
