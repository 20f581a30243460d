// A reaction rises from its sender's seat, or from the foot of the page with their name.

import { on } from "../live/socket.js";
import { mayMove } from "../table/motion.js";
import { isOn } from "../table/switches.js";

const MOST_AT_ONCE = 24;
const layer = document.getElementById("bubbles");

function placeOf(member, seat) {
  const found = document.querySelectorAll(`li[data-member="${member}"] .face, #table [data-seat="${seat}"]`);
  return [...found]
    .filter((element) => getComputedStyle(element).visibility === "visible")
    .map((element) => (element.querySelector(".face") ?? element).getBoundingClientRect())
    .find(({ width, top, bottom }) => width && top > 0 && bottom < innerHeight);
}

on("reaction", ({ member, seat, name, colour, reaction, sentence }) => {
  if (!isOn("reactions") || document.hidden || layer.childElementCount >= MOST_AT_ONCE) return;
  const bubble = document.getElementById("bubble").content.firstElementChild.cloneNode(true);
  const box = placeOf(member, seat);
  Object.assign(bubble.dataset, { colour, reaction });
  bubble.querySelector("use").setAttribute("href", `${layer.dataset.sprite}#${reaction}`);
  bubble.querySelector("bdi").textContent = box ? "" : name;
  bubble.style.left = `${box ? box.x + box.width / 2 : innerWidth * (0.2 + 0.6 * Math.random())}px`;
  bubble.style.top = `${box ? box.y + box.height / 2 : innerHeight * 0.82}px`;
  layer.append(bubble);
  const drift = `translate(${Math.random() * 60 - 30}%, ${box ? -50 : -160}%)`;
  const motion = mayMove() ? ["scale(0.2)", "scale(1.25)", "scale(1)", drift] : Array(4).fill("");
  const keyframes = { transform: motion.map((move) => `translate(-50%, -50%) ${move}`), opacity: [1, 1, 1, 0], offset: [0, 0.08, 0.6, 1] };
  bubble.animate(keyframes, 2600).onfinish = () => bubble.remove();

  const line = Object.assign(document.createElement("p"), { textContent: sentence });
  document.getElementById("announcer").append(line);
  setTimeout(() => line.remove(), 10000);
});
