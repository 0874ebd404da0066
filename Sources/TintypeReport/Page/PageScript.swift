/// The page's script, in parts that share one scope.
enum PageScript {
  /// The data, and the helpers that build elements from it. Text only ever becomes text nodes.
  static let basics: String = #"""
    const $ = (selector) => document.querySelector(selector);
    const data = JSON.parse($("#data").textContent);
    const items = data.items.map(({ result, ...rest }) => {
      const name = result.path.replace(/\.[^.]*$/, "");
      const cut = name.lastIndexOf("/");
      const axes = Object.fromEntries(result.variant.axes.map((axis) => [axis.name, axis.value]));
      const causes = (result.explanation?.causes ?? []).map((cause) => cause.text);
      const words = [name, result.preview?.module, result.preview?.file?.split("/").pop(), ...causes, ...(result.findings ?? []).flatMap((finding) => [finding.rule, finding.view])];
      return {
        ...result, ...rest, name, axes, causes, folder: name.slice(0, Math.max(cut, 0)), leaf: name.slice(cut + 1),
        words: words.join(" ").toLowerCase(),
      };
    });

    function el(tag, properties, ...children) {
      const node = document.createElement(tag);
      for (const [key, value] of Object.entries(properties)) {
        if (key === "vars") for (const name in value) node.style.setProperty("--" + name, value[name]);
        else if (key.startsWith("on")) node[key] = value;
        else if (value !== undefined) node.setAttribute(key, value);
      }
      return fill(node, children);
    }

    function fill(node, children) {
      node.replaceChildren();
      for (const child of children.flat(Infinity)) if (child) node.append(child);
      return node;
    }

    function groupBy(list, key) {
      const groups = new Map();
      for (const entry of list) (groups.get(key(entry)) ?? groups.set(key(entry), []).get(key(entry))).push(entry);
      return groups;
    }

    const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
    const address = (path) => path.split("/").map(encodeURIComponent).join("/");
    const tone = (item) => (item.isFailure ? "bad" : item.status === "passed" ? "good" : "note");
    const badge = (text, kind) => el("span", { class: "badge " + kind }, text);

    // Each colour in a sentence gets a sample of itself.
    const withSwatches = (text) =>
      text.split(/(#[0-9A-F]{6}(?:[0-9A-F]{2})?)\b/).map((part, index) =>
        index % 2 ? el("span", { style: "white-space: nowrap" }, el("span", { class: "swatch", style: "background: " + part }), part) : part);

    const textLines = (lines) =>
      el("div", { class: "lines" }, lines.map((line) => el("div", { class: { "+": "good", "-": "bad" }[line[0]] }, line)));
    """#

  /// The ticks, and the command that they make.
  static let approval: String = #"""
    const ticked = new Set();
    const approvable = items.filter((item) => item.isApprovable);
    const quoted = (word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

    function approveCommand() {
      const names = [...groupBy(approvable, (item) => item.folder)].flatMap(([folder, all]) => {
        const chosen = all.filter((item) => ticked.has(item));
        // A folder's name stands for its variants only if it can mean nothing else.
        const isWhole = chosen.length > 1 && chosen.length === all.length && all[0].variant.axes.length > 0;
        return isWhole ? [folder] : chosen.map((item) => item.name);
      });
      const isAll = ticked.size === approvable.length && names.length > 3;
      const words = isAll ? ["--all"] : names.map((name) => quoted(name.startsWith("-") ? "./" + name : name));
      const here = decodeURIComponent(location.pathname).replace(/\/[^/]*$/, "");
      if (!here.endsWith("/.build/tintype")) words.push("--from", location.protocol === "file:" ? quoted(here) : "FOLDER");
      return [data.program, "approve", ...words].join(" ");
    }

    function tick(list, isOn) {
      for (const item of list) if (item.isApprovable) isOn ? ticked.add(item) : ticked.delete(item);
      for (const node of document.querySelectorAll("[data-ticks]")) showTick(node);
      $("#approval").hidden = !ticked.size;
      $("#ticked").textContent = `${ticked.size} of ${count(approvable.length, "change")}`;
      $("#command").textContent = approveCommand();
      $("#copy").textContent = "Copy";
    }

    function showTick(node) {
      const on = node.items.filter((item) => ticked.has(item)).length;
      node.classList.toggle("ticked", on > 0);
      node.checked = on > 0 && on === node.items.length;
      node.indeterminate = on > 0 && !node.checked;
      return node;
    }

    // Makes a node show whether its items are ticked.
    function tracking(node, list) {
      node.items = list.filter((item) => item.isApprovable);
      node.dataset.ticks = "";
      return showTick(node);
    }

    function tickBox(list, label, description) {
      if (!list.some((item) => item.isApprovable)) return null;
      const box = el("input", { type: "checkbox", "aria-label": description, onchange: () => tick(list, box.checked) });
      return el("label", { class: "accept" }, tracking(box, list), el("span", {}, label));
    }

    $("#untick").onclick = () => tick(approvable, false);
    $("#copy").onclick = async () => {
      getSelection().selectAllChildren($("#command"));
      const copied = await navigator.clipboard?.writeText(approveCommand()).then(() => true, () => false);
      $("#copy").textContent = copied || document.execCommand("copy") ? "Copied" : "Selected";
    };
    """#
}
