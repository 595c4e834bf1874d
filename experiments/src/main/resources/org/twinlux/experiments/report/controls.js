// What the plots and the viewer share. Text from the study only ever enters the page as text nodes.
"use strict";

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Buttons of which one is pressed, or plain text if there is nothing to choose. */
function choice(title, options, chosen, onPick) {
  if (options.length === 1) return element("span", {}, chosen);
  const buttons = options.map(option => element("button", {
    ariaPressed: String(option === chosen),
    onclick: event => {
      buttons.forEach(button => button.ariaPressed = String(button === event.currentTarget));
      onPick(option);
    },
  }, option));
  return element("div", {className: "choice", role: "group", ariaLabel: title}, ...buttons);
}

/** A label with a range input, whose `show` sets it to a value. */
function slider(title, min, max, step, format, onInput) {
  const input = element("input", {type: "range", min, max, step, ariaLabel: title});
  const output = element("output");
  const label = element("label", {}, title, input, output);
  label.show = value => {
    input.value = value;
    output.value = format(value);
  };
  input.oninput = () => {
    label.show(input.valueAsNumber);
    onInput(input.valueAsNumber);
  };
  label.show(0);
  return label;
}

function brief(value) {
  const size = Math.abs(value);
  const rounded = Number(value.toPrecision(3));
  return size !== 0 && (size < 1e-3 || size >= 1e6) ? rounded.toExponential().replace("+", "") : String(rounded);
}

function dataOf(holder) {
  return JSON.parse(holder.querySelector("script").textContent);
}

/** Calls `start` with each such element, once it is about to come into sight. */
function whenSeen(selector, start) {
  const observer = new IntersectionObserver(entries => {
    for (const {target} of entries.filter(entry => entry.isIntersecting)) {
      observer.unobserve(target);
      start(target);
    }
  }, {rootMargin: "300px"});
  document.querySelectorAll(selector).forEach(target => observer.observe(target));
}
