// Stands in for the device's speech, which the build machines lack, and records what it is given.
import type { Page } from "@playwright/test";

export interface Said {
  text: string;
  voice?: string;
  volume: number;
}

interface Tape {
  said: Said[];
  /** What was still being said, or was begun, while a bell was live. */
  overTheBell: string[];
  /** What was given while something else was still being said, and so would have had to wait. */
  queued: string[];
  bells: number;
  isSpeaking: boolean;
}

export const LOCAL = ["en-GB", "de-DE"].map((lang) => ({ name: `Local ${lang}`, lang, localService: true }));
export const REMOTE = ["en-GB", "es-ES"].map((lang) => ({
  name: `Remote ${lang}`,
  lang,
  localService: false,
  default: true,
}));

/** Each utterance lasts `msACharacter`, so that it is often cut off. It takes effect at the next load. */
export function listen(page: Page, voices: object[] = [...REMOTE, ...LOCAL], msACharacter = 15) {
  return page.addInitScript(
    ({ voices, msACharacter }) => {
      const tape: Tape = { said: [], overTheBell: [], queued: [], bells: 0, isSpeaking: false };
      let end: (() => void) | undefined;
      const speechSynthesis = Object.assign(new EventTarget(), {
        getVoices: () => voices,
        cancel: () => end?.(),
        speak(words: SpeechSynthesisUtterance) {
          if (tape.isSpeaking) tape.queued.push(words.text);
          tape.said.push({ text: words.text, voice: words.voice?.name, volume: words.volume });
          tape.isSpeaking = true;
          const timer = setTimeout(() => end?.(), words.text.length * msACharacter);
          end = () => {
            clearTimeout(timer);
            [end, tape.isSpeaking] = [undefined, false];
            words.onend?.({} as SpeechSynthesisEvent);
          };
        },
      });
      let wasLive = false;
      const watch = () => {
        const isLive = document.querySelector(".zone.live") !== null;
        if (isLive && tape.isSpeaking) tape.overTheBell.push(tape.said.at(-1)!.text);
        tape.bells += Number(isLive && !wasLive);
        wasLive = isLive;
        requestAnimationFrame(watch);
      };
      requestAnimationFrame(watch);
      Object.defineProperty(window, "speechSynthesis", { value: speechSynthesis });
      Object.assign(window, {
        tape,
        SpeechSynthesisUtterance: function (text: string) {
          return { text };
        },
      });
    },
    { voices, msACharacter },
  );
}

export const tape = (page: Page) => page.evaluate(() => Reflect.get(window, "tape") as Tape);
export const words = async (page: Page) => (await tape(page)).said.map(({ text }) => text);

const MEALS = /Cheeseburger|Chicken salad/gi;
const NEVER_PUBLIC =
  /\b(bun|tortilla|dough|croutons|rice|beef|chicken|cheese|lettuce|tomato|avocado|onion|pepper|mushroom|olives|substitute)\b|chef says|you have a meal|choose a (meal|player)/i;
const MIX_UPS = /Menu Swap|Restock|Ingredient Swap|Plate Drop|Chef’s Special|Health Inspection/g;

/** Whatever names a card that was not played face up, or says something of a hand. */
export function secrets(said: string[], played: string) {
  const isPlayed = (name: string) => played.includes(name.toLowerCase().replace("’", "").replace(" ", "-"));
  return said.filter(
    (text) => NEVER_PUBLIC.test(text.replace(MEALS, "")) || !(text.match(MIX_UPS) ?? []).every(isPlayed),
  );
}
