// The image viewer (Viewer.java). All of its pictures share one moment, one window and one exposure.
"use strict";

const MOST_ZOOM = 32;
const PLAIN_TONES = toneTable(0);

function canvasFor({width, height, stride}) {
  return element("canvas", {width: Math.ceil(width / stride), height: Math.ceil(height / stride)});
}

class Viewer {
  moment = 0;
  stops = 0;
  tones = PLAIN_TONES;
  map = undefined;
  peeking = false;
  /** In fractions of the picture. */
  window = {left: 0, top: 0, zoom: 1};
  /** The figures in sight; only they are painted. */
  visible = new Set();

  constructor(root, data) {
    Object.assign(this, {root, data, chosen: data.references, maps: errorMaps(data.ramp)});
    this.stage = this.figure(() => this.peeking ? this.view(this.chosen).reference : this.chosen);
    this.tiles = data.names.map((_, index) => this.figure(() => index));
    root.querySelector(".stage").append(this.stage);
    root.querySelector(".tiles").append(...this.tiles);
    root.style.setProperty("--aspect", data.width / data.height);
    root.style.setProperty("--tile", data.names.length === 4 ? "420px" : data.names.length > 9 ? "260px" : "340px");
    this.addControls();
    this.listen();
    this.move(0, 0, 1);
    const observer = new IntersectionObserver(entries => {
      entries.forEach(({target, isIntersecting}) => isIntersecting ? this.visible.add(target) : this.visible.delete(target));
      this.draw();
    }, {rootMargin: "300px"});
    [this.stage, ...this.tiles].forEach(figure => observer.observe(figure));
  }

  view(index) {
    return this.data.moments[this.moment].views[index];
  }

  /** `index` tells which of the names it shows just now. */
  figure(index) {
    const canvas = canvasFor(this.data);
    const frame = element("div", {className: "frame"}, canvas);
    const caption = element("figcaption");
    const figure = element("figure", {index, canvas, caption}, frame, caption);
    frame.onpointerdown = event => {
      frame.setPointerCapture(event.pointerId);
      this.update({chosen: index()});
    };
    frame.onpointermove = event => {
      const {left, top, zoom} = this.window;
      if (frame.hasPointerCapture(event.pointerId)) {
        this.move(left - event.movementX / frame.clientWidth / zoom, top - event.movementY / frame.clientHeight / zoom, zoom);
      } else {
        this.readOut(figure, this.under(frame, event));
      }
    };
    frame.ondblclick = () => this.move(0, 0, 1);
    frame.addEventListener("wheel", event => {
      // Until the viewer is clicked, the wheel scrolls the page.
      if (event.ctrlKey || this.root.contains(document.activeElement)) {
        event.preventDefault();
        this.zoomAbout(this.under(frame, event), this.window.zoom * 2 ** (-Math.sign(event.deltaY) / 2));
      }
    }, {passive: false});
    return figure;
  }

  addControls() {
    const {moments, moving, flip} = this.data;
    const labels = moments.map(moment => moment.label);
    const arrange = layout => this.root.querySelector(".pictures").classList.toggle("side-by-side", layout !== "one at a time");
    const layout = moving ? "side by side" : "one at a time";
    const views = ["image", ...Object.keys(this.maps).filter(name => flip || name !== "FLIP")];
    this.zoom = slider("zoom", 0, Math.log2(MOST_ZOOM), 0.25, steps => brief(2 ** steps) + "x", steps => {
      const {left, top, zoom} = this.window;
      this.zoomAbout([left + 0.5 / zoom, top + 0.5 / zoom], 2 ** steps);
    });
    const time = moving
      ? this.player(labels)
      : [choice("Moment", labels, labels[0], label => this.update({moment: labels.indexOf(label)}))];
    this.root.querySelector(".controls").append(
      ...time,
      choice("View", views, "image", name => this.update({map: this.maps[name]})),
      choice("Layout", ["one at a time", "side by side"], layout, arrange),
      slider("exposure", -8, 8, 0.5, stops => (stops > 0 ? "+" : "") + stops,
        stops => this.update({stops, tones: toneTable(stops)})),
      this.zoom);
    arrange(layout);
  }

  player(labels) {
    this.frames = slider("", 0, labels.length - 1, 1, index => labels[index], moment => this.update({moment}));
    this.frames.querySelector("input").ariaLabel = "frame";
    this.rate = element("select", {ariaLabel: "Frames a second"},
      ...[2, 5, 15, 30, 60].map(rate => new Option(rate + " fps", rate, false, rate === (labels.length > 15 ? 15 : 2))));
    this.play = element("button", {ariaPressed: "false", onclick: () => this.toggle()}, "play");
    return [this.play, this.frames, this.rate];
  }

  toggle() {
    const turn = this.turn = this.turn ? undefined : {};
    this.play.ariaPressed = String(Boolean(turn));
    const advance = async () => {
      if (turn && turn === this.turn) {
        const due = performance.now() + 1000 / this.rate.value;
        await this.update({moment: (this.moment + 1) % this.data.moments.length});
        setTimeout(advance, due - performance.now());
      }
    };
    advance();
  }

  listen() {
    this.root.onkeydown = event => {
      const count = this.data.names.length;
      const step = {ArrowRight: 1, ArrowLeft: count - 1}[event.key];
      if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select")) return;
      if (step) this.update({chosen: (this.chosen + step) % count});
      else if (event.key.toLowerCase() === "r") this.update({peeking: true});
      else if (event.key === " " && this.play && event.target === this.root) this.toggle();
      else return;
      event.preventDefault();
    };
    this.root.onkeyup = this.root.onblur = () => this.update({peeking: false});
  }

  /** The point of the picture, in fractions of it. */
  under(frame, event) {
    const box = frame.getBoundingClientRect();
    const {left, top, zoom} = this.window;
    return [left + (event.clientX - box.left) / box.width / zoom, top + (event.clientY - box.top) / box.height / zoom];
  }

  zoomAbout([x, y], wanted) {
    const zoom = Math.min(Math.max(wanted, 1), MOST_ZOOM);
    const shrink = this.window.zoom / zoom;
    this.move(x - (x - this.window.left) * shrink, y - (y - this.window.top) * shrink, zoom);
  }

  move(left, top, zoom) {
    [left, top] = [left, top].map(edge => Math.min(Math.max(edge, 0), 1 - 1 / zoom));
    this.window = {left, top, zoom};
    this.root.style.setProperty("--zoom", zoom);
    this.root.style.setProperty("--left", -100 * left + "%");
    this.root.style.setProperty("--top", -100 * top + "%");
    this.zoom.show(Math.log2(zoom));
    this.say("");
  }

  async readOut(figure, [x, y]) {
    const {width, height, stride, references} = this.data;
    const [column, row] = [[x, figure.canvas.width], [y, figure.canvas.height]]
      .map(([at, count]) => Math.min(Math.max(Math.floor(at * count), 0), count - 1));
    const planes = await planesOf(this.view(figure.index()).shot);
    const pixel = describe(planes, row * figure.canvas.width + column, figure.index() >= references);
    this.say(`Pixel ${column * stride},${row * stride} of ${width}x${height}: ${pixel}.`);
  }

  say(text) {
    const {width, height, stride} = this.data;
    const {left, top, zoom} = this.window;
    const [x, y, w, h] = [left * width, top * height, width / zoom, height / zoom].map(Math.floor);
    this.root.querySelector(".readout").textContent = [
      text,
      zoom > 1 ? `To crop this window: twinlux report DIR --crop ${x},${y},${w || 1}x${h || 1} --exposure ${this.stops}` : "",
      stride > 1 ? `To keep the page small, it holds 1 pixel in ${stride} each way; images/ has them all.` : "",
    ].join(" ");
  }

  update(changes) {
    Object.assign(this, changes);
    this.frames?.show(this.moment);
    this.say("");
    const key = this.root.querySelector(".key");
    key.replaceChildren();
    if (this.map) {
      const [from, ramp, to] = this.map.key;
      const bar = element("i");
      bar.style.background = `linear-gradient(to right, ${ramp.map(rgb => "#" + rgb.toString(16).padStart(6, "0"))})`;
      key.append(from, bar, to);
    }
    return this.draw();
  }

  /** Waits for all the pictures before it paints any, so that they change frame together. */
  async draw() {
    const turn = this.drawing = {};
    const figures = [...this.visible];
    const all = await Promise.all(figures.map(figure => planesOf(this.view(figure.index()).shot)));
    if (turn !== this.drawing) return;
    figures.forEach((figure, i) => {
      const index = figure.index();
      const wanted = [all[i], this.tones, index < this.data.references ? undefined : this.map];
      if (!wanted.every((part, at) => part === figure.painted?.[at])) paint(figure.canvas, ...wanted);
      figure.painted = wanted;
      figure.caption.replaceChildren(
        element("b", {}, this.data.names[index]), element("span", {className: "quiet"}, this.view(index).caption));
    });
    this.tiles.forEach((tile, index) => tile.classList.toggle("chosen", index === this.chosen));
  }
}

whenSeen(".viewer", root => new Viewer(root, dataOf(root)));

whenSeen(".thumbnail", async link => {
  const data = dataOf(document.querySelector(link.hash + " .viewer"));
  const canvas = canvasFor(data);
  paint(canvas, await planesOf(data.moments[0].views[0].shot), PLAIN_TONES);
  link.append(canvas);
});
