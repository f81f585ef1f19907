// Shows what the game drew, and knows nothing of its rules or its map. The turns are written by
// src/ui/export/page_turns.c.
"use strict";

const CELL = { width: 8, height: 16 }; // in CSS pixels
const MOST_PIXELS = 16e6; // of one canvas, on a phone
const TURN_MS = 500, BIG_EVENT_MS = 2500;
const BOLD = 1, DIM = 2, UNDERLINE = 4;

const byId = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];
const colour = (number) => "#" + (number & 0xffffff).toString(16).padStart(6, "0");
const turnIn = (link) => Number(/^#turn-(\d+)$/.exec(link.hash)?.[1]);
const placeOf = (link) => link?.dataset.at?.split(",").map(Number);

async function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

// Returns a function that puts a frame on the canvas. Each frame lists the cells that it changes.
function projector(canvas, film) {
  const { columns, rows } = film;
  const scale = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (columns * rows * CELL.width * CELL.height)));
  const width = Math.floor(CELL.width * scale), height = 2 * width;
  canvas.width = columns * width;
  canvas.height = rows * height;
  const pen = canvas.getContext("2d");
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  const fonts = ["", "bold "].map((weight) => `${weight}${width * 1.62}px ui-monospace, Menlo, Consolas, monospace`);
  let font;

  function drawCell(cell, change, wide) {
    const x = (cell % columns) * width, y = Math.floor(cell / columns) * height, span = wide ? 2 * width : width;
    pen.clearRect(x, y, span, height);
    if (change < 0) return;
    const glyph = film.glyphs[change], accent = Math.floor(glyph / 2 ** 21), attributes = film.inks[change] >> 24;
    pen.fillStyle = colour(film.papers[change]);
    pen.fillRect(x, y, span, height);
    if (glyph === 32 && !attributes) return;
    if (font !== fonts[attributes & BOLD]) pen.font = font = fonts[attributes & BOLD];
    pen.save();
    pen.beginPath();
    pen.rect(x, y, span, height);
    pen.clip();
    pen.fillStyle = colour(film.inks[change]);
    pen.globalAlpha = attributes & DIM ? 0.6 : 1;
    pen.fillText(String.fromCodePoint(glyph % 2 ** 21, ...(accent ? [accent] : [])), x + span / 2, y + height / 2, span);
    if (attributes & UNDERLINE) pen.fillRect(x, y + height - 2, span, 1);
    pen.restore();
  }

  // By cell, the change that it should show and the one that it does.
  const wanted = new Int32Array(columns * rows).fill(-1), drawn = wanted.slice();
  let frames = 0, changes = 0;
  return (frame) => {
    if (frame + 1 < frames) {
      wanted.fill(-1);
      frames = changes = 0;
    }
    for (; frames <= frame; frames++)
      for (let cell = 0, left = film.counts[frames]; left > 0; left--)
        wanted[(cell += film.gaps[changes])] = changes++;
    wanted.forEach((change, cell) => {
      // A glyph of 0 is the right half of a wide one.
      if (change !== drawn[cell] && film.glyphs[change] !== 0) drawCell(cell, change, film.glyphs[wanted[cell + 1]] === 0);
    });
    drawn.set(wanted);
  };
}

function start(game) {
  const last = game.first + game.turns.length - 1;
  const view = byId("window"), map = byId("map"), slider = byId("slider"), story = byId("story");
  const showMap = projector(map.firstChild, game.map);
  const showStandings = projector(byId("standings").firstChild, game.standings);
  const realms = all("#ranks tbody tr"), remarks = all("#story a");
  let turn = game.first, timer = null, whole = false, lookingAt;

  function lookAt(place, behavior) {
    lookingAt = place;
    view.scrollTo({
      left: (place[0] / game.map.columns) * map.offsetWidth - view.clientWidth / 2,
      top: (place[1] / game.map.rows) * map.offsetHeight - view.clientHeight / 2,
      behavior,
    });
  }

  function sizeMap() {
    const { columns, rows } = game.map;
    const fitted = Math.min(view.offsetWidth - 3, ((view.offsetHeight - 3) * columns) / (2 * rows));
    map.style.width = `${whole ? fitted : columns * CELL.width}px`;
    byId("zoom").textContent = whole ? "Zoom in" : "Zoom out";
    if (lookingAt) lookAt(lookingAt, "instant");
  }

  function showRing(place) {
    const ring = byId("ring");
    ring.hidden = !place;
    if (!place) return;
    ring.style.left = `${((place[0] + 0.5) / game.map.columns) * 100}%`;
    ring.style.top = `${((place[1] + 0.5) / game.map.rows) * 100}%`;
  }

  function showRanks(ranks) {
    for (const { realm, alive, figures } of ranks) {
      const row = realms[realm];
      figures.forEach((figure, i) => ((row.cells[i + 1] ?? row.insertCell()).textContent = figure));
      row.classList.toggle("out", !alive);
      row.parentNode.append(row);
    }
  }

  function showStory(scrolls) {
    for (const link of remarks) {
      link.parentNode.classList.toggle("now", turnIn(link) === turn);
      link.parentNode.classList.toggle("later", turnIn(link) > turn);
    }
    const latest = remarks.findLast((link) => turnIn(link) <= turn)?.parentNode;
    if (scrolls) story.scrollTop = latest ? latest.offsetTop + latest.offsetHeight - story.clientHeight * 0.8 : 0;
  }

  function markCharts() {
    for (const chart of all("#charts svg")) {
      const { x, width } = chart.querySelector("rect");
      const along = (turn - game.first) / Math.max(1, last - game.first);
      chart.querySelector(".now").setAttribute("transform", `translate(${x.baseVal.value + along * width.baseVal.value})`);
    }
  }

  const bigEvent = () => remarks.find((link) => turnIn(link) === turn && link.parentNode.classList.contains("big"));

  // `link` is the remark that was chosen, if any.
  function show(wanted, link) {
    turn = Math.max(game.first, Math.min(last, wanted));
    const frame = turn - game.first, place = placeOf(link ?? bigEvent());
    slider.value = turn;
    byId("turn").textContent = `Turn ${turn}`;
    showMap(frame);
    showStandings(frame);
    showRanks(game.turns[frame].ranks);
    showStory(!story.contains(link));
    markCharts();
    showRing(place);
    // While the director stays put, so does whatever the reader has scrolled to.
    const target = place ?? game.turns[frame].focus;
    if (link || String(target) !== String(lookingAt)) lookAt(target, timer ? "smooth" : "instant");
  }

  function pause() {
    clearTimeout(timer);
    timer = null;
    byId("play").textContent = "Play";
  }

  function playOn() {
    if (turn === last) return pause();
    byId("play").textContent = "Pause";
    timer = setTimeout(() => (show(turn + 1), playOn()), (bigEvent() ? BIG_EVENT_MS : TURN_MS) / byId("speed").value);
  }

  function playOrPause() {
    if (timer) return pause();
    if (turn === last) show(game.first);
    playOn();
  }

  function goTo(wanted, link) {
    pause();
    show(wanted, link);
  }

  function goToAndLook(wanted, link) {
    goTo(wanted, link);
    byId("stage").scrollIntoView({ block: "nearest" });
  }

  Object.assign(slider, { min: game.first, max: last, oninput: () => goTo(Number(slider.value)) });
  byId("play").onclick = playOrPause;
  byId("back").onclick = () => goTo(turn - 1);
  byId("on").onclick = () => goTo(turn + 1);
  byId("zoom").onclick = () => ((whole = !whole), sizeMap());
  for (const link of all("li a")) link.onclick = () => goToAndLook(turnIn(link), link);
  for (const plot of all("#charts rect"))
    plot.onclick = (event) => {
      const { left, width } = plot.getBoundingClientRect();
      goToAndLook(game.first + Math.round(((event.clientX - left) / width) * (last - game.first)));
    };
  onhashchange = () => turnIn(location) && turnIn(location) !== turn && goTo(turnIn(location));
  onresize = sizeMap;
  onkeydown = (event) => {
    const keys = { " ": playOrPause, ArrowLeft: () => goTo(turn - 1), ArrowRight: () => goTo(turn + 1) };
    const taken = event.target.matches(event.key === " " ? "button, select" : "input, select, #window");
    if (!keys[event.key] || taken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    keys[event.key]();
  };

  byId("standings").firstChild.style.width = `${game.standings.columns * CELL.width}px`;
  byId("notice").remove();
  map.hidden = false;
  sizeMap();
  show(turnIn(location) || game.first);
}

unpack(byId("turns").textContent).then(start);
