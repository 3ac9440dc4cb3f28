// Notes each property that is animated, and each scroll that would glide.

window.animated = new Set();

addEventListener("transitionrun", ({ propertyName }) => window.animated.add(propertyName), true);

addEventListener("animationstart", ({ target }) => {
  for (const frame of target.getAnimations({ subtree: true }).flatMap(({ effect }) => effect.getKeyframes())) {
    for (const property of Object.keys(frame)) {
      if (!["offset", "computedOffset", "easing", "composite"].includes(property)) window.animated.add(property);
    }
  }
}, true);

addEventListener("scroll", () => {
  if (getComputedStyle(document.documentElement).scrollBehavior === "smooth") window.animated.add("scroll");
});
