// Draws each panel's plots (Plot.java) with ECharts.
"use strict";

const QUIET = "#5c6672";
const RULE = "#e4e7eb";
const FONT = "12px system-ui, sans-serif";
const ARROW = "path://M-5 0h10v1.6h-4.2v7h3.2L0 14-4 8.6h3.2v-7H-5z";
const MOST_MARKERS = 16;

/** A log axis spans at least a factor of 3, so that it has labels. */
function range(scale) {
  if (scale.log) {
    const ratio = scale.high / scale.low;
    const margin = Math.max(ratio ** 0.05, Math.sqrt(3 / ratio));
    return {type: "log", min: scale.low / margin, max: scale.high * margin};
  }
  const counts = Number.isInteger(scale.low) && Number.isInteger(scale.high) && scale.low < scale.high;
  return {type: "value", scale: true, minInterval: counts ? 1 : 0, boundaryGap: counts ? [0, 0] : ["5%", "5%"]};
}

function axis(scale, gap) {
  return {
    ...range(scale),
    name: scale.title,
    nameLocation: "middle",
    nameGap: gap,
    nameTextStyle: {color: "#1c2128", fontSize: 13},
    axisLine: {show: true, onZero: false, lineStyle: {color: "#aab2bc"}},
    axisLabel: {show: !scale.log, color: QUIET, formatter: brief},
    axisTick: {show: false},
    splitLine: {show: !scale.log, lineStyle: {color: RULE}},
  };
}

/** Something drawn by hand, with a point that the axes make room for. */
function drawing(x, y, render) {
  return {
    type: "custom",
    silent: true,
    clip: true,
    z: 1,
    data: [[x, y]],
    renderItem: (item, api) => render(api, item.coordSys),
  };
}

/** The grid and labels of log axes. ECharts labels only powers of ten, of which a narrow range has none. */
function logGrid(plot) {
  const lines = (api, area, along) => {
    const scale = [plot.x, plot.y][along];
    const place = value => api.coord(along ? [plot.x.low, value] : [value, plot.y.low])[along];
    const decade = Math.abs(place(10) - place(1)) / (along ? 20 : 50); // in labels
    const labelled = decade > 22 ? [1, 2, 3, 4, 5, 6, 7, 8, 9]
      : decade > 10 ? [1, 2, 3, 4, 6, 8] : decade > 4 ? [1, 2, 5] : [1];
    const [start, end] = along ? [area.y, area.y + area.height] : [area.x, area.x + area.width];
    const shapes = [];
    for (let power = Math.floor(Math.log10(scale.low)) - 2; power <= Math.log10(scale.high) + 2; power++) {
      for (let digit = 1; digit <= (decade > 2 ? 9 : 1); digit++) {
        const at = place(digit * 10 ** power);
        if (at < start || at > end) continue;
        const major = labelled.includes(digit) && power % Math.ceil(1 / decade) === 0;
        const shape = along
          ? {x1: area.x, x2: area.x + area.width, y1: at, y2: at}
          : {y1: area.y, y2: area.y + area.height, x1: at, x2: at};
        const where = along
          ? {x: area.x - 8, y: at, align: "right", verticalAlign: "middle"}
          : {x: at, y: shape.y2 + 8, align: "center"};
        shapes.push({type: "line", shape, style: {stroke: major ? RULE : "#f5f6f8"}});
        if (major) shapes.push({type: "text", style: {...where, text: brief(digit * 10 ** power), fill: QUIET, font: FONT}});
      }
    }
    return shapes;
  };
  const render = (api, area) => ({
    type: "group",
    $mergeChildren: false,
    children: [plot.x, plot.y].flatMap((scale, along) => scale.log ? lines(api, area, along) : []),
  });
  return {...drawing(plot.x.low, plot.y.low, render), clip: false, z: 0};
}

function floorSeries(plot) {
  const {label, value, fromAbove} = plot.floor;
  return drawing(plot.x.low, value, (api, area) => {
    const y = api.coord([plot.x.low, value])[1];
    const edge = fromAbove ? area.y : area.y + area.height;
    const shade = {x: area.x, y: Math.min(y, edge), width: area.width, height: Math.abs(edge - y)};
    const line = {x1: area.x, y1: y, x2: area.x + area.width, y2: y};
    return {type: "group", children: [
      {type: "rect", shape: shade, style: {fill: "#5c667224"}},
      {type: "line", shape: line, style: {stroke: QUIET, lineDash: [2, 3]}},
      {type: "text", style: {text: label, x: area.x + 8, y: y + (fromAbove ? 4 : -15), fill: QUIET, font: FONT}},
    ]};
  });
}

function bandSeries({pen, dots}) {
  return drawing(dots[0].x, dots[0].y, (api, area) => {
    const place = (x, y) => {
      const [across, down] = api.coord([x, y]);
      return [across, Math.min(Math.max(Number.isNaN(down) ? Infinity : down, -1e4), area.y + area.height + 1e4)];
    };
    const points = [...dots.map(dot => place(dot.x, dot.high)), ...dots.map(dot => place(dot.x, dot.low)).reverse()];
    const style = dots.length > 1 ? {fill: pen.color, opacity: 0.15} : {stroke: pen.color, lineWidth: 1.5};
    return {type: "polygon", shape: {points}, style};
  });
}

function curveSeries({pen, dots, bounds}) {
  const shared = {name: "pen " + pen.id, emphasis: {focus: "series"}};
  const data = own => own.map(dot => ({value: [dot.x, dot.y], who: pen.label, tip: dot.tip}));
  const line = {
    ...shared,
    type: "line",
    data: data(dots),
    symbol: "path://" + pen.marker,
    symbolKeepAspect: true,
    symbolSize: dots.length === 1 ? 12 : dots.length > MOST_MARKERS ? 4 : 8,
    showAllSymbol: true,
    itemStyle: {color: pen.dashed ? "#fff" : pen.color, borderColor: pen.color, borderWidth: 1.2},
    lineStyle: {color: pen.color, width: 2, type: pen.dashed ? "dashed" : "solid"},
  };
  const arrows = {
    ...shared,
    type: "scatter",
    data: data(bounds),
    symbol: ARROW,
    symbolSize: [10, 14],
    symbolOffset: [0, "50%"],
    itemStyle: {color: pen.color},
  };
  return [...(dots.length ? [bandSeries({pen, dots}), line] : []), ...(bounds.length ? [arrows] : [])];
}

function chartOption(plot, hidden) {
  const zoom = {filterMode: "none", title: {zoom: "Drag to zoom", back: "Zoom back"}};
  return {
    animation: false,
    textStyle: {fontFamily: "system-ui, sans-serif"},
    grid: {left: 72, right: 18, top: 28, bottom: 46},
    xAxis: axis(plot.x, 28),
    yAxis: axis(plot.y, 54),
    toolbox: {right: 14, top: -2, itemSize: 14, feature: {dataZoom: zoom}},
    tooltip: {
      confine: true,
      formatter: ({data}) => element("div", {}, element("b", {}, data.who), element("br"), data.tip),
    },
    series: [
      logGrid(plot),
      ...(plot.floor ? [floorSeries(plot)] : []),
      ...plot.series.filter(own => !hidden.has(own.pen.label)).flatMap(curveSeries),
    ],
  };
}

function penIcon(pen) {
  const node = (tag, attributes, ...children) => {
    const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
    Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, value));
    made.append(...children);
    return made;
  };
  return node("svg", {class: "pen", viewBox: "-15 -6 30 12", stroke: pen.color},
    node("path", {d: "M-14 0h28", "stroke-width": 1.6, "stroke-dasharray": pen.dashed ? "5 3" : "none"}),
    node("path", {d: pen.marker, fill: pen.dashed ? "#fff" : pen.color}));
}

whenSeen(".panel", panel => {
  const plots = dataOf(panel);
  const [controls, area, legend] = [".controls", ".chart", ".legend"].map(name => panel.querySelector(name));
  const chart = echarts.init(area);
  const hidden = new Set();
  let plot = plots[0];

  const draw = () => chart.setOption(chartOption(plot, hidden), true);
  const legendEntry = ({pen}) => element("button", {
    title: "Click to hide or show",
    ariaPressed: String(!hidden.has(pen.label)),
    onpointerenter: () => chart.dispatchAction({type: "highlight", seriesName: "pen " + pen.id}),
    onpointerleave: () => chart.dispatchAction({type: "downplay", seriesName: "pen " + pen.id}),
    onclick: event => {
      const shown = hidden.delete(pen.label) || !hidden.add(pen.label);
      event.currentTarget.ariaPressed = String(shown);
      draw();
    },
  }, penIcon(pen), pen.label);
  const pick = (shows, against) => {
    const wanted = plots.filter(own => own.shows === shows);
    plot = wanted.find(own => own.against === against) ?? wanted[0];
    controls.replaceChildren(
      controls.firstChild,
      "against",
      choice("Horizontal axis", wanted.map(own => own.against), plot.against, other => {
        plot = wanted.find(own => own.against === other);
        show();
      }));
    show();
  };
  const show = () => {
    legend.replaceChildren(...plot.series.map(legendEntry));
    draw();
  };

  const quantities = [...new Set(plots.map(own => own.shows))];
  controls.append(choice("Vertical axis", quantities, plot.shows, shows => pick(shows, plot.against)));
  pick(plot.shows, plot.against);
  new ResizeObserver(() => chart.resize()).observe(area);
});
