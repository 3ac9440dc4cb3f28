// The features that a style sheet uses with no fallback.

import data from "@mdn/browser-compat-data" with { type: "json" };
import postcss from "postcss";
import { byName, lacking, likeliest } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = data.css;
const values = byName(types);

const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

function featuresOfDeclaration({ prop, value, parent }) {
  if (parent.type === "atrule" && atRules[parent.name]?.[prop]) return [[`@${parent.name} ${prop}`, atRules[parent.name][prop]]];
  const property = properties[prop];
  const bare = value.replace(/"[^"]*"|--[\w-]+/g, "");
  return [
    [prop, property],
    ...all(bare, /([a-z][\w-]*)/g).map((word) => [`${prop}: ${word}`, property?.[word]]),
    ...all(bare, /([\w-]+)\(/g).map((name) => [`${name}()`, likeliest(values.get(name))]),
    ...all(bare, /\d([a-z]+)\b/g).map((unit) => [`the unit ${unit}`, types.length[unit]]),
    ["a colour from another", /\(from /.test(bare) && types.color.rgb.relative_syntax],
    ["content with a text alternative", prop === "content" && bare.includes("/") && property.alt_text],
  ];
}

function featuresOf(node) {
  switch (node.type) {
    case "decl":
      return featuresOfDeclaration(node);
    case "rule":
      return all(node.selector, /:([a-z][\w-]*)/g).map((name) => [`:${name}`, selectors[name]]);
    case "atrule":
      return [[`@${node.name}`, atRules[node.name]], ...all(node.params, /\(([\w-]+)/g).map((name) => [`@${node.name} (${name})`, atRules[node.name]?.[name]])];
  }
  return [];
}

const isGuarded = (node) => node.parent && ((node.name === "supports" && !node.params.startsWith("not")) || isGuarded(node.parent));

/** A browser drops a value that it cannot read, and keeps the one before. One with var() is read too late for that. */
function hasFallback(node) {
  const before = node.prev();
  return node.type === "decl" && before?.prop === node.prop && !node.value.includes("var(") && featuresOf(before).every(([, entry]) => !lacking(entry).length);
}

export function styleFeatures(text) {
  const found = [];
  postcss.parse(text).walk((node) => {
    if (!isGuarded(node) && !hasFallback(node)) found.push(...featuresOf(node).map(([name, entry]) => ({ name, entry, line: node.source.start.line })));
  });
  return found;
}
