document.body.checkVisibility(); // too new
Promise.withResolvers(); // too new
AbortSignal.any([]); // too new
Promise.any([]);
new Set().union(new Set()); // too new
requestIdleCallback(() => {}); // too new
document.body.append("");
