// The browser's objects that a script or a Go file uses. New syntax is esbuild's to rewrite.

import data from "@mdn/browser-compat-data" with { type: "json" };
import ts from "typescript";
import { byName, likeliest } from "./support.js";

const owners = { ...data.api, ...data.javascript.builtins };
const named = byName(owners);

/** Go names what it uses in strings, so only the name is known. */
export function goFeatures(text) {
  return text.split("\n").flatMap((code, i) =>
    [...code.matchAll(/\.(?:Call|Do|Get|Prop|Set)\("(\w+)"/g)].map(([, name]) => ({ name, entry: likeliest(named.get(name)), line: i + 1 })),
  );
}

/** In a script, the type checker tells which interface a name belongs to. */
export function scriptFeatures(paths) {
  const program = ts.createProgram(paths, { allowJs: true, lib: ["lib.esnext.d.ts", "lib.dom.d.ts", "lib.webworker.d.ts"], types: [] });
  const checker = program.getTypeChecker();
  return paths.flatMap((path) => {
    const file = program.getSourceFile(path);
    const found = [];
    const visit = (node) => {
      const declaration = ts.isIdentifier(node) && checker.getSymbolAtLocation(node)?.declarations?.[0];
      if (declaration && program.isSourceFileDefaultLibrary(declaration.getSourceFile())) {
        const owner = owners[(declaration.parent.name ?? declaration.parent.parent?.name)?.text.replace(/Constructor$/, "")];
        const entry = owner?.[node.text] ?? owner?.[`${node.text}_static`] ?? likeliest(named.get(node.text));
        found.push({ path, name: node.text, entry, line: file.getLineAndCharacterOfPosition(node.getStart()).line + 1 });
      }
      ts.forEachChild(node, visit);
    };
    visit(file);
    return found;
  });
}
