/** Opens Foundry's file browser at the `current` picture. */
export function pickImage(current: string, callback: (img: string) => void): void {
  const { FilePicker } = foundry.applications.apps;
  void new FilePicker.implementation({ type: "image", current, callback }).browse();
}
