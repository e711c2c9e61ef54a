/**
 * Plays a game from the keyboard until the page is left. A letter works in either case.
 * @param {Record<string, HTMLElement | false>} buttons By key, as are the commands.
 * @param {Record<string, string>} commands
 * @param {(command: string, isRepeat: boolean) => unknown} play
 * @param {AbortSignal} left
 */
export function listenToKeys(buttons, commands, play, left) {
  addEventListener(
    "keydown",
    (event) => {
      const { key, target } = event;
      const isControls =
        target instanceof HTMLSelectElement || (target instanceof HTMLInputElement && key.startsWith("Arrow"));
      const [button, command] = [buttons[key], commands[key] ?? commands[key.toLowerCase()]];
      if (event.metaKey || event.ctrlKey !== event.altKey || isControls || !(button || command)) return;
      event.preventDefault();
      if (button) button.click();
      else play(command, event.repeat);
    },
    { signal: left },
  );
}
