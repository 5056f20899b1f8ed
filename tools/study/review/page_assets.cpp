#include "tools/study/review/page_assets.h"

namespace pentad {

const std::string_view page_style = R"css(
:root { color-scheme: light dark; --page: #f5f2ec; --card: #fff; --ink: #22242a; --faint: #6b6d75;
  --rule: #e5e0d6; --wood: #e9c88b; --blacks: #33363e; --whites: #f3f0e9 }
@media (prefers-color-scheme: dark) {
  :root { --page: #16171b; --card: #22242a; --ink: #ebe9e4; --faint: #a0a2aa; --rule: #373a42;
    --wood: #d6b276; --blacks: #0e0f12; --whites: #cfccc4 }
}
.good { --tone: #15934f }
.inaccuracy { --tone: #2a7fd4 }
.mistake { --tone: #e06a00 }
.blunder { --tone: #e0302c }
.missed_win { --tone: #7552e6 }
.losing_move { --tone: #d4148c }

* { box-sizing: border-box }
[hidden] { display: none !important }
body { margin: 0; background: var(--page); color: var(--ink); overflow-wrap: anywhere;
  font: 16px/1.5 system-ui, -apple-system, "Segoe UI", Roboto, sans-serif }
main { max-width: 1160px; margin: auto; padding: 36px 20px }
p, h1, h2, h3, figure { margin: 0 }
h1 { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 .45em; margin: 4px 0;
  font-size: clamp(22px, 4vw, 34px); line-height: 1.25; letter-spacing: -.01em }
h1 small { color: var(--faint); font-size: .55em; font-weight: 400 }
h2, .eyebrow, .badge, th[scope=col] { color: var(--faint); font-size: 12px; font-weight: 700;
  letter-spacing: .07em; text-transform: uppercase }
h2.part { margin: 40px 0 14px; color: inherit; font-size: 22px; letter-spacing: 0; text-transform: none }
h3 { margin: 10px 0 2px; font-size: 26px }
.setting, .swing, footer, figcaption { color: var(--faint) }
.lead { margin: 12px 0 22px; font-size: 18px }
footer { margin-top: 28px; font-size: 13px }
button { border: 0; background: none; color: inherit; font: inherit; cursor: pointer }
blockquote { margin: 12px 0 0; padding-left: 12px; border-left: 3px solid var(--rule);
  color: var(--faint); white-space: pre-line }
.card { padding: 18px; border: 1px solid var(--rule); border-radius: 14px; background: var(--card) }
.disc, .dot { display: inline-block; width: .75em; height: .75em; margin-right: .4em; border-radius: 50% }
.disc { box-shadow: 0 0 0 1px #8889 }
.disc.black { background: radial-gradient(circle at 35% 30%, #55585f, #0e0f12) }
.disc.white { background: radial-gradient(circle at 35% 30%, #fff 30%, #d8d4ca) }
.dot { background: var(--tone) }

.overview { display: grid; grid-template-columns: minmax(0, 11fr) minmax(0, 9fr); gap: 16px; margin-bottom: 16px }
.side { display: grid; grid-template-columns: minmax(0, 1fr); grid-template-rows: 1fr auto; gap: 16px }
.graph { display: flex; flex-direction: column }
#controls { display: flex; gap: 12px; margin: 14px 0 8px }
#controls input { flex: 1; min-width: 0; accent-color: var(--ink) }
#controls button { width: 48px; height: 38px; border: 1px solid var(--rule); border-radius: 9px; font-size: 22px; line-height: 1 }
#caption { text-align: center; font-size: 15px }
table { width: 100%; margin: -6px 0; border-collapse: collapse }
th, td { padding: 5px 0; text-align: right; font-weight: 600 }
th[scope=row] { text-align: left; font-weight: 400 }
tr + tr { border-top: 1px solid var(--rule) }
td.none { color: var(--faint); font-weight: 400 }
.moves { display: grid; grid-template-columns: repeat(auto-fill, minmax(78px, 1fr)); gap: 3px;
  margin-top: 8px; font-size: 14px }
.moves button { padding: 3px 4px; border-radius: 6px; text-align: left; white-space: nowrap }
.moves small { display: inline-block; min-width: 1.3em; margin-right: .4em; font-size: 11px; text-align: right; opacity: .75 }
.moves button:not(.good, .given) { background: var(--tone); color: #fff; font-weight: 600 }
.moves .current { box-shadow: inset 0 0 0 2px var(--ink) }

.paints { position: absolute; width: 0; height: 0 }
.board { display: block; width: 100%; max-height: 88vh; border-radius: 9px; background: var(--wood) }
.board text { text-anchor: middle; dominant-baseline: central }
.grid { stroke: #6d5122; stroke-width: 1.1; stroke-linecap: square; opacity: .75 }
.labels { fill: #60461b; font-size: 17px }
.stone { font-size: 18px; font-weight: 600 }
.stone .long { font-size: 14px }
.stone.black { fill: #fff }
.stone.white { fill: #1b1c20 }
.stone.black circle { fill: url(#black) }
.stone.white circle { fill: url(#white); stroke: #0005 }
.board .stone .ring { fill: none; stroke: var(--tone); stroke-width: 5.5 }
.stone.later { display: none }
.foul { stroke: #c4201c; stroke-width: 3.5; stroke-linecap: round }

.plot { position: relative; flex: 1; min-height: 170px; margin: 18px 8px 22px 38px; color: var(--faint); font-size: 12px }
.plot > * { position: absolute; white-space: nowrap }
.plot svg { width: 100%; height: 100%; border-radius: 4px; background: var(--whites) }
.plot svg * { vector-effect: non-scaling-stroke }
.plot polygon { fill: var(--blacks) }
.plot polyline { fill: none; stroke: #8c8f98; stroke-width: 1.5; stroke-linejoin: round }
.plot path { stroke: #8c8f98; stroke-dasharray: 2 4; opacity: .7 }
.level { right: calc(100% + 8px); transform: translateY(-50%) }
.tick { top: calc(100% + 7px); transform: translateX(-50%) }
.mark { width: 14px; height: 14px; margin: -7px; border: 2px solid #fff; border-radius: 50%;
  background: var(--tone); box-shadow: 0 1px 3px #0007 }
.mark:hover { transform: scale(1.3) }
#cursor { width: 2px; height: 100%; margin-left: -1px; background: #d9a441 }

article.card { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 20px;
  margin-bottom: 16px; scroll-margin: 16px; break-inside: avoid }
article:target { outline: 2px solid var(--tone) }
.badge { padding: 4px 10px; border-radius: 99px; background: var(--tone); color: #fff }
.swing { margin-bottom: 10px }
.swing b, figcaption b { color: var(--ink) }
figcaption { margin-top: 8px; font-size: 14px }
figcaption b { margin-right: .3em }

@media (max-width: 860px) {
  .overview { grid-template-columns: minmax(0, 1fr) }
  article.card { grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 14px }
  article > div { grid-column: 1 / -1 }
}
@media (max-width: 520px) {
  main { padding: 22px 10px }
  header, h2.part, footer { padding: 0 6px }
  .card { padding: 12px }
  article.card { grid-template-columns: minmax(0, 1fr) }
}
@media print {
  * { print-color-adjust: exact }
  #controls { display: none }
}
)css";

const std::string_view page_script = R"js(
const part = id => document.getElementById(id);
const stones = document.querySelectorAll("#game .stone");
const moves = document.querySelectorAll(".moves button");
const slider = part("slider");

function show(wanted) {
  slider.value = wanted;
  const number = slider.valueAsNumber;
  const move = moves[number - 1];
  stones.forEach((stone, index) => stone.classList.toggle("later", index >= number));
  moves.forEach(other => other.classList.toggle("current", other === move));
  part("caption").textContent = move.title;
  part("comment").textContent = move.dataset.comment;
  part("comment").hidden = !move.dataset.comment;
  part("cursor").style.left = 100 * number / moves.length + "%";
}
const step = by => show(slider.valueAsNumber + by);

slider.oninput = () => step(0);
part("back").onclick = () => step(-1);
part("forward").onclick = () => step(1);
moves.forEach((move, index) => move.onclick = () => {
  show(index + 1);
  part("game").scrollIntoView({block: "nearest"});
});
document.onkeydown = event => {
  const by = {ArrowLeft: -1, ArrowRight: 1}[event.key];
  if (by && event.target !== slider && !event.altKey) step(by);
};
part("controls").hidden = part("cursor").hidden = false;
show(moves.length);
)js";

}  // namespace pentad
