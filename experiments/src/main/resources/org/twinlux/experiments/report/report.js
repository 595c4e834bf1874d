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

for (const scene of document.querySelectorAll(".scene")) {
  const form = scene.querySelector("form");
  const pickChart = () => {
    const choice = new FormData(form);
    for (const chart of scene.querySelectorAll("[data-chart]")) {
      chart.hidden = chart.dataset.chart !== choice.get("metric") + " " + choice.get("against");
    }
  };
  form.addEventListener("change", pickChart);
  addEventListener("pageshow", pickChart); // a reload restores the form

  scene.addEventListener("pointerover", event => {
    const pen = event.target.closest("[data-pen]")?.dataset.pen;
    for (const drawn of scene.querySelectorAll("[data-pen]")) {
      drawn.classList.toggle("faded", pen !== undefined && drawn.dataset.pen !== pen);
    }
  });

  const own = [...scene.querySelectorAll("figure img")];
  own.forEach((image, index) => image.parentElement.addEventListener("click", () => {
    images = own;
    show(index);
    dialog.showModal();
  }));
}
