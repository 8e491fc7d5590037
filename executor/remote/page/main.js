// Joins the page's parts to the game at the other end of the socket.

import { announce } from "#page/announcer";
import { watchInsets } from "#page/insets";
import { canFillScreen } from "#page/screen-filling";
import { ScreenReader } from "#page/screen-reader";
import { Sharing } from "#page/sharing";
import { speak } from "#page/words";
import { Connection } from "#remote/connection";
import * as controls from "#remote/controls";
import { canvas, draw, viewport } from "#remote/screen";
import * as speaker from "#remote/speaker";

/** @param {import("#protocol").Limits} limits */
export function play(limits) {
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const describePage = () => {
    send({ type: "canFillScreen", on: canFillScreen() });
    send({ type: "languages", tags: navigator.languages.slice(0, limits.languages) });
    send(viewport(limits));
    send({ type: "reduceMotion", on: calm.matches });
    send({ type: "visible", on: !document.hidden });
  };
  const sharing = new Sharing(() => ({
    file: (name, bytes) => send({ type: "file", name, text: new TextDecoder().decode(bytes) }),
    pasted: (text) => send({ type: "file", name: "", text }),
    tip: (text) => send({ type: "tip", text }),
  }));
  const screenReader = new ScreenReader(canvas, () => ({
    focus: (id) => send({ type: "focus", id }),
    activate: (id) => send({ type: "activate", id }),
  }));

  /** @param {import("#protocol").ToPage} words */
  function hear(words) {
    if (words.type === "announce") announce(words.text);
    else if (words.type === "reading") screenReader.show(words.reading);
    else if (words.type === "language") speak(words.tag);
    else if (words.type === "copy") sharing.copy(words.what, words.text);
    else if (words.type === "save") sharing.save(words.name, words.text);
    else if (words.type === "paste") sharing.paste();
    else if (words.type === "open") sharing.open();
    else if (words.type === "fullScreen") controls.setFullScreen(words.on);
    else if (words.type === "hand") canvas.style.cursor = words.on ? "pointer" : "";
    else if (words.type === "tone") speaker.learn(words);
    else if (words.type === "sound") speaker.play(words);
    else if (words.type === "stop") speaker.stop(words.channel);
  }

  const { send } = new Connection(limits, { open: describePage, close: speaker.stopAll, words: hear, frame: draw });
  controls.listen(send);
  watchInsets(describePage);
  addEventListener("resize", describePage);
  addEventListener("languagechange", describePage);
  calm.addEventListener("change", describePage);
  document.addEventListener("visibilitychange", describePage);
}
