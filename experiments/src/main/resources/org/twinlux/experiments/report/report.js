const dialog = document.querySelector("dialog");
let images = [];
let shown = 0;

function show(index) {
  shown = (index + images.length) % images.length;
  dialog.querySelector("img").src = images[shown].src;
  dialog.querySelector("b").textContent = images[shown].alt;
}

dialog.addEventListener("click", () => dialog.close());
dialog.addEventListener("keydown", event => {
  if (event.key === "ArrowRight") show(shown + 1);
  if (event.key === "ArrowLeft") show(shown - 1);
});

for (const plot of document.querySelectorAll(".plot")) {
  const highlight = pen => {
    for (const drawn of plot.querySelectorAll("[data-pen]")) {
      drawn.classList.toggle("faded", pen !== undefined && drawn.dataset.pen !== pen);
    }
  };
  plot.addEventListener("pointerover", event => highlight(event.target.closest("[data-pen]")?.dataset.pen));
  plot.addEventListener("pointerleave", () => highlight(undefined));
}

for (const group of document.querySelectorAll(".group")) {
  const form = group.querySelector("form");
  const pickChart = () => {
    const choice = new FormData(form);
    for (const chart of group.querySelectorAll("[data-chart]")) {
      chart.hidden = chart.dataset.chart !== choice.get("metric") + " " + choice.get("against");
    }
  };
  form.addEventListener("change", pickChart);
  addEventListener("pageshow", pickChart); // a reload restores the form

  const own = [...group.querySelectorAll("figure img")];
  own.forEach((image, index) => image.parentElement.addEventListener("click", () => {
    images = own;
    show(index);
    dialog.showModal();
  }));
}
