// Speech, against a mock that like iOS drops everything until it has been called in a gesture.
import assert from "node:assert/strict";

const voice = (name, lang, more) => ({
  name,
  voiceURI: name,
  lang,
  localService: true,
  default: true,
  ...more,
});
let devices = 0;

function speechTest(name, voices, body) {
  Deno.test(name, async () => {
    const listeners = new Map();
    const device = { heard: [], dropped: [], voices };
    let [isGesture, isOpen] = [false, false];
    device.send = (type, counts = type !== "pointerdown") => {
      isGesture = counts;
      listeners.get(type)?.({ isTrusted: true, type });
      isGesture = false;
    };
    const { addEventListener } = globalThis;
    Object.assign(globalThis, {
      addEventListener: (type, listener) => listeners.set(type, listener),
      SpeechSynthesisUtterance: function (text) {
        this.text = text;
      },
      speechSynthesis: {
        getVoices: () => device.voices,
        cancel() {},
        speak({ text, voice, onend }) {
          isOpen ||= isGesture;
          if (text) device[isOpen ? "heard" : "dropped"].push(`${voice.name}: ${text}`);
          if (isOpen) onend();
        },
      },
    });
    try {
      body(await import(`../../../static/core/speech.ts?${devices++}`), device);
    } finally {
      globalThis.addEventListener = addEventListener;
      delete globalThis.speechSynthesis;
      delete globalThis.SpeechSynthesisUtterance;
    }
  });
}

const cat = [{ text: "cat", language: "en" }];

speechTest(
  "a tap opens the way for later speech, also after a scroll",
  [voice("Ann", "en-US")],
  (speech, device) => {
    speech.prepareSpeech();
    device.send("touchend", false);
    device.send("touchend");
    speech.say(cat);
    assert.deepEqual([device.heard, device.dropped], [["Ann: cat"], []]);
  },
);

speechTest(
  "the first tile that is tapped after a scroll is heard",
  [voice("Ann", "en-US")],
  (speech, device) => {
    speech.prepareSpeech();
    for (const type of ["pointerdown", "pointercancel", "touchend", "pointerdown"]) device.send(type, false);
    speech.say(cat);
    device.send("touchend");
    assert.deepEqual([device.heard, device.dropped], [["Ann: cat"], []]);
  },
);

speechTest("what is said before any gesture waits for one", [voice("Ann", "en-US")], (speech, device) => {
  speech.say(cat);
  device.send("pointerdown");
  assert.deepEqual(device.heard, []);
  device.send("touchend");
  device.send("click");
  assert.deepEqual([device.heard, device.dropped], [["Ann: cat"], []]);
});

speechTest(
  "only local voices count, a plain one first, and also when they come late",
  [],
  (speech, device) => {
    assert.equal(speech.hasVoice(), false);
    device.voices = [
      voice("Online", "en-US", { localService: false }),
      voice("En ligne", "fr-FR", { localService: false }),
      voice("Albert", "en-US"),
      voice("泡泡", "en-US", { voiceURI: "com.apple.speech.synthesis.voice.Bubbles" }),
      voice("Daniel", "en-GB", { default: false }),
      voice("Sinji", "zh-HK"),
    ];
    speechSynthesis.onvoiceschanged();
    assert.deepEqual(["en", "fr", "zh", "zh-HK"].map(speech.hasVoice), [true, false, false, true]);
    speech.say([{ text: "chat", language: "fr" }, ...cat]);
    device.send("click");
    assert.deepEqual(device.heard, ["Daniel: cat"]);
  },
);
