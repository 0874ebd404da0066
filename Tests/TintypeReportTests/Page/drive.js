// Uses the report of SampleRun as a reviewer would, and leaves the outcome in an attribute of <html>.
(async () => {
  const one = (selector) => document.querySelector(selector);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));
  const press = (key) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const shown = () => all("#stage img").map((image) => image.src.match(/(\w+)\.png$/)[1]).join();
  const topLayer = () => getComputedStyle(one("#stage .layer + .layer"));
  const failures = [];
  const expect = (name, actual, wanted) => actual === wanted || failures.push(`${name}: ${actual}, not ${wanted}`);
  addEventListener("error", (event) => failures.push(event.message));
  const choose = (control, value, event) => {
    control.value = value;
    control.dispatchEvent(new Event(event));
  };
  const loads = (path) => new Promise((resolve) => {
    Object.assign(new Image(), { onload: () => resolve(true), onerror: () => resolve(false), src: path });
  });

  try {
    expect("verdict", one("#verdict").textContent, "5 of 9 failed");
    expect("markup in a name", one("#injected"), null);
    expect("first cause", one("#causes h3").textContent.includes('<b id="injected">'), true);
    expect("scope", one("#causes .badge").textContent, "2 variants, only in dark mode");
    expect("grid", all("#gallery article:first-child tbody .thumb").length, 4);
    expect("waiver", one("#audit").textContent.includes("Waived: Brand colour"), true);
    for (const image of all("main img")) expect(image.src, await loads(image.src), true);

    one("#causes .thumb").click();
    expect("side by side", shown(), "reference,actual");
    expect("panes", all("#stage .pane").length, 2);
    for (let tries = 0; tries < 200 && !one("#inspector p"); tries++) await loads(one("#stage img").src + "?" + tries);
    press("v");
    expect("the view tree", one("#inspector").textContent.includes("colour: #8E8E93"), true);
    expect("the inspected view", all("#stage .inspected").length, 1);
    press("2");
    choose(one("#mixer input"), 25, "input");
    expect("slider", topLayer().clipPath.includes("75%"), true);
    press("3");
    expect("onion skin", topLayer().opacity, "0.25");
    press("4");
    await pause(700);
    expect("blink", topLayer().visibility, "hidden");
    press("5");
    expect("diff", shown(), "diff");
    press("z");
    expect("zoom", one("#stage img").getBoundingClientRect().width, 120 * 24);
    expect("sharp pixels", getComputedStyle(one("#stage img")).imageRendering, "pixelated");

    const command = () => one("#command").textContent.replace(/'\/.*\//, "'");
    press("x");
    expect("one tick", command(),
      "swift run tintype approve KitTests/CardTests/testCard/iPhone16.large.dark --from 'from CI'");
    press("j");
    press("x");
    expect("two ticks", command(), "swift run tintype approve KitTests/CardTests/testCard --from 'from CI'");
    expect("the cause's tick", one("#causes input").checked, true);
    one("#close").click();

    choose(one("#search"), "voiceover", "input");
    one("#gallery .thumb").click();
    expect("markers", all("#stage .marker").length, 1);
    expect("legend", all("#facts ol li").length, 1);
    expect("a long label is whole", one("#facts li").textContent.endsWith("W".repeat(300)), true);
    expect("a long label fits", one("aside").scrollWidth <= one("aside").clientWidth, true);
    one("#close").click();
    choose(one("#search"), "clock", "input");
    one("#gallery .thumb").click();
    expect("masks", all("#stage .mask").length, 1);
    expect("gallery picture", await loads(one("#stage img").src), true);
    one("#close").click();
    choose(one("#search"), "", "input");
    choose(one("select[aria-label='text size']"), "accessibility5", "change");
    expect("filter", one("#nothing").textContent, "Showing 2 of 9.");
    expect("markup in a label", one("#injected"), null);
  } catch (error) {
    failures.push(error.message);
  }
  document.documentElement.dataset.outcome = failures.join("; ") || "all checks passed";
})();
