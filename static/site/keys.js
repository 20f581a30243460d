// Shortcuts that work on any keyboard layout.

/** Whether an input method has the key. Safari ends composing before the Enter that confirms a word. */
export const isComposing = (event) => event.isComposing || event.keyCode === 229;

/** The key as a shortcut names it: "n", "1", "escape". With a modifier, or while composing, "". */
export function keyOf(event) {
  const { key = "", code = "", ctrlKey, metaKey, altKey, shiftKey } = event;
  if (isComposing(event) || ctrlKey || metaKey || altKey || shiftKey) return "";
  // Digits go by their place, since some layouts have them only with Shift.
  const digit = code.match(/^Digit(\d)$/)?.[1];
  // So do letters, unless the layout has Latin ones of its own, as AZERTY and Dvorak do.
  const letter = !/^[ -~]$/.test(key) && code.match(/^Key([A-Z])$/)?.[1];
  return (digit || letter || key).toLowerCase();
}
