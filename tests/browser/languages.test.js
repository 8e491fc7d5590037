import assert from "node:assert/strict";
import { test } from "node:test";
import { packOf } from "./support/cli.js";
import { drop, Player } from "./support/player.js";
import { RemotePlayer, RemoteGame } from "./support/remote.js";

const FRENCH = packOf("French", { "words/fr.ftl": "language-name = Français\npage-retry = Réessayer" });

/** The page's language, and the words of two of its elements. */
const PAGE_TEXTS = `[document.documentElement.lang, retry.textContent, document.getElementById("status").textContent]`;

test("the page and the game speak the browser's language, then the chosen one, then a pack's", async (t) => {
  const player = await Player.create(t, { locale: "ru-UA", viewport: { width: 320, height: 568 } });
  await player.page.addInitScript(`addEventListener("DOMContentLoaded", () => (window.atLoad = ${PAGE_TEXTS}))`);
  await player.open();
  assert.deepEqual(await player.evaluate("atLoad"), ["ru", "Повторить", "Растите свой цвет, тесните чужой."]);
  assert.equal((await player.taps("Settings")).labels.LanguageName, "Авто: Русский");
  await player.screenshot("settings-ru");

  assert.equal((await player.taps("NextLanguage NextLanguage")).labels.LanguageName, "Deutsch");
  assert.deepEqual((await player.evaluate(PAGE_TEXTS)).slice(0, 2), ["de", "Erneut versuchen"]);
  await player.reload();
  assert.equal((await player.evaluate("atLoad"))[0], "de");

  await drop(player, "french.zip", FRENCH);
  assert.equal((await player.untilEntered("pack")).labels.PackContents, "Sprache: Français");
  await player.taps("Back Settings NextLanguage NextLanguage");
  assert.deepEqual((await player.evaluate(PAGE_TEXTS)).slice(0, 2), ["fr", "Réessayer"]);
});

test("remote play speaks the language of the player's browser", async (t) => {
  const player = await RemotePlayer.join(t, await RemoteGame.start(t, []), { locale: "es-MX" });
  await player.page.getByRole("button", { name: "Ajustes" }).waitFor();
  assert.deepEqual((await player.evaluate(PAGE_TEXTS)).slice(0, 2), ["es", "Jugar aquí"]);
});
