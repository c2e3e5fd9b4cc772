// Turns clicks, forms and fields marked data-do or data-input into events.

import { emit } from "./events.js";
import { app } from "./view.js";

/** @param {HTMLElement} element @param {Record<string, unknown>} [more] */
function act(element, more) {
  emit({ type: "do", action: element.dataset.do, arg: element.dataset.arg ?? null, ...more });
}

/** @param {HTMLInputElement} input */
function sendFile(input) {
  const file = input.files?.[0];
  if (!file) return;
  input.value = ""; // or choosing the same file again would go unnoticed
  /** @param {string | null} data */
  const send = (data) => act(input, { name: file.name, size: file.size, data });
  if (file.size > Number(input.dataset.maxBytes ?? Infinity)) return send(null);
  const reader = new FileReader();
  reader.onload = () => send(String(reader.result).split(";base64,")[1] ?? "");
  reader.onerror = () => send(null);
  reader.readAsDataURL(file);
}

app.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  const element = target.closest("[data-do]");
  if (element instanceof HTMLElement && !element.matches("form, input, select, textarea")) {
    act(element);
  }
});

app.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || !form.dataset.do) return;
  const entries = [...new FormData(form, event.submitter)];
  act(form, { fields: Object.fromEntries(entries.filter(([, value]) => typeof value === "string")) });
});

app.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLElement && "value" in target && target.hasAttribute("data-input")) {
    const name = target.dataset.input || target.getAttribute("name");
    emit({ type: "input", name, value: target.value });
  }
});

app.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLElement && "value" in target && target.dataset.do)) return;
  if (!(target instanceof HTMLInputElement)) act(target, { value: target.value });
  else if (target.type === "file") sendFile(target);
  else act(target, { value: target.type === "checkbox" ? target.checked : target.value });
});
