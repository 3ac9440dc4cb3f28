/**
 * Aborts the transactions that are open when the page is left. WebKit would keep them in its
 * cache of pages, where they hold up the storage of every later page. The stored record survives an abort at any stage.
 */
export function abortTransactionsOnLeaving() {
  if (!window.IDBDatabase) return;
  /** @type {Set<IDBTransaction>} */
  const open = new Set();
  const begin = IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (...args) {
    const transaction = begin.apply(this, args);
    open.add(transaction);
    transaction.oncomplete = transaction.onabort = () => open.delete(transaction);
    return transaction;
  };
  addEventListener("pagehide", () => {
    for (const transaction of open) {
      try {
        transaction.abort();
      } catch {
        // It is committing already.
      }
    }
  });
}
