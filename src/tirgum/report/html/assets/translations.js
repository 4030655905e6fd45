// The side-by-side view. Text only ever enters the page as text nodes, never as markup.
"use strict";

const PAGE_SIZE = 10;
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("translation-data").textContent);
const noSpaceBefore = new Set(data.noSpaceBefore);
const noSpaceAfter = new Set(data.noSpaceAfter);
const homophone = new RegExp(`[${Object.keys(data.homophones).join("")}]`, "g");

const fold = (text) => text.toLowerCase().replace(homophone, (letter) => data.homophones[letter]);
const nativeSpace = (left, right) => (noSpaceAfter.has(left) || noSpaceBefore.has(right) ? "" : " ");
// `searched` is each word as a search sees it. In the transliteration, case changes the letter.
const scripts = {
  native: { words: data.native, searched: data.native.map(fold), fold, space: nativeSpace, language: data.language },
};
if (data.latin) {
  scripts.latin = { words: data.latin, searched: data.latin, fold: (text) => text, space: () => " ", language: `${data.language}-Latn` };
}

let test; // the chosen test set
let matches; // the numbers of its lines that the search finds
let first; // the place in `matches` where the page begins

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

const query = () => byId("search").value.normalize("NFC").replace(/\p{Cf}/gu, "").replace(/\s+/g, " ").trim();
const shownSystems = () => [0, ...[...byId("systems").querySelectorAll(":checked")].map((box) => +box.value)];
const spacesOf = (line, script) => line.map((word, at) => (at ? script.space(line[at - 1], word) : ""));

/** For each word, whether some occurrence of `wanted` in the whole line touches it. */
function touchedBy(wanted, words, spaces) {
  const touched = words.map(() => false);
  const starts = [];
  let text = "";
  words.forEach((word, at) => {
    starts.push(text.length + spaces[at].length);
    text += spaces[at] + word;
  });
  for (let hit = text.indexOf(wanted); wanted && hit >= 0; hit = text.indexOf(wanted, hit + wanted.length)) {
    starts.forEach((start, at) => {
      touched[at] ||= start < hit + wanted.length && hit < start + words[at].length;
    });
  }
  return touched;
}

function foundIn(line, wanted) {
  const inEach = Object.values(scripts).map((script) =>
    touchedBy(script.fold(wanted), line.map((word) => script.searched[word]), spacesOf(line, script)),
  );
  return line.map((_, at) => inEach.some((touched) => touched[at]));
}

/** For each word of `line`: "same" if in its longest common subsequence with `other`, else "moved" or "differs". */
function compare(line, other) {
  const common = Array.from({ length: line.length + 1 }, () => new Uint16Array(other.length + 1));
  for (let i = line.length - 1; i >= 0; i--) {
    for (let j = other.length - 1; j >= 0; j--) {
      common[i][j] = line[i] === other[j] ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);
    }
  }
  const kinds = [];
  const unused = [...other];
  for (let i = 0, j = 0; i < line.length && j < other.length; ) {
    if (line[i] === other[j]) {
      kinds[i++] = "same";
      unused[j++] = null;
    } else if (common[i + 1][j] >= common[i][j + 1]) i++;
    else j++;
  }
  return line.map((word, at) => {
    if (kinds[at]) return kinds[at];
    const place = unused.indexOf(word);
    if (place < 0) return "differs";
    unused[place] = null;
    return "moved";
  });
}

function row(name, language, words, spaces, found, kinds = []) {
  const text = element("dd", { lang: language, dir: "auto" });
  words.forEach((word, at) => {
    const node = element(kinds[at] === "differs" ? "mark" : "span", {}, word);
    node.classList.toggle("moved", kinds[at] === "moved");
    node.classList.toggle("found", found[at]);
    text.append(spaces[at], node);
  });
  return [element("dt", {}, name), text];
}

function card(number) {
  const wanted = query();
  const script = scripts[byId("script")?.value ?? "native"];
  const other = test.texts[byId("against").value]?.[number];
  const source = test.source[number].split(" ");
  const spaces = source.map((_, at) => (at ? " " : ""));
  const rows = row(data.source.name, data.source.language, source, spaces, touchedBy(fold(wanted), source.map(fold), spaces));
  for (const system of shownSystems()) {
    const line = test.texts[system][number];
    const words = line.map((word) => script.words[word]);
    const kinds = other && compare(line, other);
    rows.push(...row(test.systems[system], script.language, words, spacesOf(line, script), foundIn(line, wanted), kinds));
  }
  return element("article", { className: "line card" }, element("h3", {}, test.ids[number]), element("dl", {}, ...rows));
}

function show() {
  const page = matches.slice(first, first + PAGE_SIZE);
  const [from, to, all] = [first + 1, first + page.length, matches.length].map((n) => n.toLocaleString("en"));
  byId("lines").replaceChildren(...page.map(card));
  byId("count").textContent = page.length ? `${from}–${to} of ${all}` : "No line matches.";
  for (const button of document.querySelectorAll("[data-turn]")) {
    // Not `disabled`, which would take the keyboard's focus away on the last page.
    button.ariaDisabled = !(first + button.dataset.turn * PAGE_SIZE in matches);
  }
}

/** One system's lines in one script, as a search sees them. They are joined on first use. */
function searchedLines(system, name) {
  const script = scripts[name];
  test.searched ??= {};
  return (test.searched[`${system} ${name}`] ??= test.texts[system].map((line) =>
    spacesOf(line, script).map((space, at) => space + script.searched[line[at]]).join(""),
  ));
}

function search() {
  const wanted = query();
  matches = [...test.ids.keys()];
  if (wanted) {
    const places = [test.ids, test.source].map((lines) => [lines.map(fold), fold(wanted)]);
    for (const [name, script] of Object.entries(scripts)) {
      places.push(...shownSystems().map((system) => [searchedLines(system, name), script.fold(wanted)]));
    }
    matches = matches.filter((number) => places.some(([lines, text]) => lines[number].includes(text)));
  }
  first = 0;
  show();
}

function chooseTest() {
  test = data.tests[byId("test").value];
  const box = (name, system) => element("label", {}, element("input", { type: "checkbox", value: system, checked: true }), name);
  byId("systems").replaceChildren(...test.systems.map(box).slice(1));
  byId("against").replaceChildren(...test.systems.map((name, system) => new Option(name, system)), new Option("Nothing", "none"));
  search();
}

byId("test").addEventListener("change", chooseTest);
byId("search").addEventListener("input", search);
byId("systems").addEventListener("change", search);
byId("against").addEventListener("change", show);
byId("script")?.addEventListener("change", show);
for (const button of document.querySelectorAll("[data-turn]")) {
  button.addEventListener("click", () => {
    if (button.ariaDisabled === "true") return;
    first += button.dataset.turn * PAGE_SIZE;
    show();
    // From the foot of the list, reading goes on at its top.
    document.querySelector(`[data-turn="${button.dataset.turn}"]`).focus({ preventScroll: true });
    if (byId("count").getBoundingClientRect().top < 0) byId("count").scrollIntoView();
  });
}
byId("browser").hidden = false;
chooseTest();
